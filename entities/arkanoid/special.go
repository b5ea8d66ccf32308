package arkanoid

func (s *State) specialID() int { return len(s.stage.Cells) }

func (s *State) breakSpecial(by Colour) {
	id := s.specialID()
	s.Blocks[id] = Block{}
	s.scoreHit(by, specialPoints)
	s.emit(SpecialHit, by, id, 0, s.BlockBox(id).Centre())
}

// releaseSpecialBalls fans them upwards, which gives the players time to part.
func (s *State) releaseSpecialBalls() {
	at := s.BlockBox(s.specialID()).Centre()
	for i := range specialBalls {
		offset := float64(float64(i-1)*0.6) + s.rand.Between(-0.2, 0.2)
		s.addBall(Ball{At: at, Heading: aim(offset), Colour: s.randomColour()})
	}
}

func (s *State) renewSpecial() {
	id := s.specialID()
	if s.Clock%SpecialPeriod == 0 && s.Blocks[id].Kind == Empty {
		s.Blocks[id] = Block{Kind: Special, Colour: Neither}
		s.emitBlock(SpecialAppeared, id)
		s.evictBalls()
	}
}
