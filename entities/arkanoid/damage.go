package arkanoid

import (
	"math"

	"quintet/physics"
)

const allLives = math.MaxInt16

// strikeBlock is the colour rule: a ball takes one life from a block of its
// own colour, and bounces harmlessly off the other.
func (s *State) strikeBlock(ball *Ball, id int, normal physics.Vec) {
	block, paddle := &s.Blocks[id], &s.Paddles[ball.Colour]
	scatter := block.Kind == Rubble || s.Active(Chaos)
	harms := block.Kind.IsTarget() && s.Harms(ball.Colour, block.Colour)
	switch {
	case paddle.Has(Energy) && (harms || block.Kind == Stone || block.Kind == Rubble):
		ball.Idle = 0
		s.damage(id, ball.Colour, allLives)
		return
	case harms && paddle.Has(Explosive):
		ball.Idle = 0
		s.blast(id)
		s.damage(id, ball.Colour, allLives)
	case harms && (!paddle.Has(Weak) || !s.rand.Chance(weakChance)):
		ball.Idle = 0
		s.damage(id, ball.Colour, 1)
	case !harms && block.Kind.IsTarget() && paddle.Has(Brush):
		block.Colour = ball.Colour
		s.emitBlock(BlockPainted, id)
	default:
		s.withstand(id)
	}
	s.bounce(ball, normal, scatter)
}

// withstand is a hit that does no harm.
func (s *State) withstand(id int) {
	if block := &s.Blocks[id]; block.Kind == Hidden {
		block.Kind = Plain
	}
	s.emitBlock(BlockWithstood, id)
}

// damage takes lives from a block, and scores them for a colour.
func (s *State) damage(id int, by Colour, lives int16) {
	block := &s.Blocks[id]
	block.Lives = max(block.Lives-lives, 0)
	if block.Kind.IsTarget() {
		s.scoreHit(by, hitPoints)
		s.emitBlock(BlockHit, id)
	}
	switch {
	case block.Lives == 0:
		s.breakBlock(id, by)
	case block.Kind == Healing:
		block.Timer = healPeriod
		return // The damage may not last, so it is no progress.
	case block.Kind == Hidden:
		block.Kind = Plain
	case block.Kind == Turncoat:
		block.Colour = block.Colour.Other()
		s.emitBlock(BlockPainted, id)
	}
	s.Stall = 0
}

func (s *State) breakBlock(id int, by Colour) {
	s.emitBlock(BlockBroken, id)
	block := s.Blocks[id]
	s.Blocks[id] = Block{}
	s.dropFrom(block, s.BlockBox(id).Centre())
	if !block.Kind.IsTarget() {
		return
	}
	s.Scores[by] += breakPoints
	if s.stage.Regrow > 0 && s.stage.Cells[id].Kind.IsTarget() {
		s.Blocks[id] = Block{Colour: block.Colour, Timer: int16(s.stage.Regrow * Second)}
	}
	switch block.Kind {
	case Bomb:
		s.blast(id)
	case Sprout:
		s.sprout(id)
	}
}

// blast lights the fuses of a cell's neighbours, of both colours.
func (s *State) blast(id int) {
	s.emit(Exploded, Neither, id, 0, s.BlockBox(id).Centre())
	s.stage.neighbours(id, func(neighbour int) {
		if block := &s.Blocks[neighbour]; block.Kind.IsTarget() && block.Fuse == 0 {
			block.Fuse = fuseLength
		}
	})
}
