package arkanoid

import "quintet/physics"

// Shot is a laser bolt. It obeys the colour rule as a ball does.
type Shot struct {
	At     physics.Vec
	Colour Colour
}

// fireLasers needs no key, so that a finger or a bot shoots as well as anyone.
func (s *State) fireLasers() {
	for _, colour := range Colours() {
		paddle := &s.Paddles[colour]
		if paddle.Has(Laser) && s.Clock%shotPeriod == 0 && len(s.Shots) < maxShots {
			shot := Shot{physics.V(paddle.X, PaddleTop), colour}
			s.Shots = append(s.Shots, shot)
			s.emit(ShotFired, colour, 0, 0, shot.At)
		}
	}
}

func (s *State) moveShots() {
	move := physics.V(0, -ShotSpeed)
	flying := s.Shots[:0]
	for _, shot := range s.Shots {
		switch id := s.firstBlock(shot.At, move, shotRadius).with; {
		case id == nothing || id == s.specialID():
			if shot.At = shot.At.Add(move); shot.At.Y > 0 {
				flying = append(flying, shot)
			}
		case s.Blocks[id].Kind.IsTarget() && s.Harms(shot.Colour, s.Blocks[id].Colour):
			s.damage(id, shot.Colour, 1)
		default:
			s.withstand(id)
		}
	}
	s.Shots = flying
}
