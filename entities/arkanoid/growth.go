package arkanoid

import "quintet/physics"

// A block never appears on top of a ball: it waits, stays away or moves the ball.

// sprout fills the free cells around one with blocks of one life.
func (s *State) sprout(id int) {
	s.stage.neighbours(id, func(neighbour int) {
		if s.Blocks[neighbour] == (Block{}) && !s.ballIn(neighbour) {
			s.Blocks[neighbour] = s.newBlock(Cell{Kind: Plain, Colour: s.randomColour(), Lives: 1})
			s.emitBlock(BlockGrown, neighbour)
		}
	})
}

func (s *State) ballIn(id int) bool {
	box := s.BlockBox(id)
	for i := range s.Balls {
		if touches(box, s.Balls[i].At, s.radius) {
			return true
		}
	}
	return false
}

func (s *State) regrowBlocks() {
	if s.stage.Regrow == 0 || s.Clock%regrowBeat != 0 {
		return
	}
	grown := false
	for id, cell := range s.stage.Cells {
		block := &s.Blocks[id]
		if block.Kind != Empty || block.Timer == 0 || !cell.Kind.IsTarget() {
			continue
		}
		if block.Timer -= regrowBeat; block.Timer <= 0 {
			cell.Colour, cell.Extra = block.Colour, NoExtra
			*block, grown = s.newBlock(cell), true
			s.emitBlock(BlockGrown, id)
		}
	}
	if grown {
		s.evictBalls()
	}
}

// evictBalls moves each ball that a block has closed on to the open field
// below. In a storm no cell is ever free, so waiting would not do.
func (s *State) evictBalls() {
	var near [16]int32
	open := s.BlockBox(s.specialID()).Max.Y + s.radius
	for i := range s.Balls {
		ball := &s.Balls[i]
		for _, id := range s.index.Near(physics.Rect{Min: ball.At, Max: ball.At}.Grow(s.radius), near[:]) {
			if s.Blocks[id].Kind != Empty && touches(s.BlockBox(int(id)), ball.At, s.radius-skin) {
				ball.At.Y = s.rand.Between(open, PaddleTop-s.radius)
				ball.Last = ball.At
				s.emitBall(BallEvicted, ball)
				break
			}
		}
	}
}
