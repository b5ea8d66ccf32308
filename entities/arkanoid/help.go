package arkanoid

import "quintet/physics"

// helpStalledStage sees to it that no stage holds its players for ever, be its
// last blocks hard to hit, invisible or walled in. judge takes the last step.
func (s *State) helpStalledStage() {
	if !s.stage.Help {
		return
	}
	s.Stall++
	if s.Stall%giftPeriod == 0 {
		s.revealBlocks()
		s.dropGift()
	}
	if s.Stall == crumbleAfter {
		s.crumbleWalls()
	}
}

func (s *State) revealBlocks() {
	for i := range s.Blocks {
		if block := &s.Blocks[i]; block.Kind == Hidden {
			block.Kind = Plain
		}
	}
}

// dropGift sends lasers and energy by turns, over the paddle with more to do.
func (s *State) dropGift() {
	left, needy := s.LivesLeft(), Red
	if left[Blue] > left[Red] {
		needy = Blue
	}
	gift := Laser
	if s.Stall/giftPeriod%2 == 0 {
		gift = Energy
	}
	s.drop(gift, physics.V(s.Paddles[needy].X, FieldSize/2))
}

func (s *State) crumbleWalls() {
	for id := range s.Blocks {
		if block := &s.Blocks[id]; block.Kind.IsWall() {
			block.Fuse = uint8(1 + id/s.stage.Columns*2)
		}
	}
}
