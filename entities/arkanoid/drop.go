package arkanoid

import (
	"slices"

	"quintet/physics"
)

// Drop is an extra on its way down.
type Drop struct {
	Extra Extra
	At    physics.Vec
}

// dropFrom lets a broken block drop its own extra, or else gold or a random one.
func (s *State) dropFrom(block Block, at physics.Vec) {
	switch {
	case block.Extra != NoExtra:
		s.drop(block.Extra, at)
	case s.Active(Gold):
		s.drop(Points1000, at)
	case s.stage.Drops > 0 && s.rand.IntN(100) < s.stage.Drops:
		s.drop(s.randomExtra(), at)
	}
}

func (s *State) drop(extra Extra, at physics.Vec) {
	if len(s.Drops) < maxDrops {
		s.Drops = append(s.Drops, Drop{extra, at})
		s.emit(ExtraDropped, Neither, 0, int(extra), at)
	}
}

func (s *State) moveDrops() {
	for i := range s.Drops {
		drop := &s.Drops[i]
		if drop.Extra == NoExtra {
			continue // A joker has just taken it.
		}
		drop.At = drop.At.Add(physics.V(s.pullOn(drop), DropSpeed))
		box := physics.RectAround(drop.At, DropWidth, DropHeight)
		touching := [2]bool{s.Paddles[Red].Box().Overlaps(box), s.Paddles[Blue].Box().Overlaps(box)}
		if catcher := s.taker(touching, drop.At.X, Colour(s.Clock%2)); catcher != Neither {
			s.collect(catcher, drop)
		}
	}
	s.Drops = slices.DeleteFunc(s.Drops, func(drop Drop) bool {
		return drop.Extra == NoExtra || drop.At.Y > FieldSize+DropHeight
	})
}

// pullOn returns how far the nearer magnet draws a drop sideways.
func (s *State) pullOn(drop *Drop) float64 {
	magnet := GoodMagnet
	if drop.Extra.Traits().Bad {
		magnet = BadMagnet
	}
	puller := s.taker([2]bool{s.Paddles[Red].Has(magnet), s.Paddles[Blue].Has(magnet)}, drop.At.X, Red)
	if puller == Neither {
		return 0
	}
	return physics.Clamp(s.Paddles[puller].X-drop.At.X, -magnetPull, magnetPull)
}

func (s *State) collect(colour Colour, drop *Drop) {
	extra := drop.Extra
	drop.Extra = NoExtra
	s.grant(colour, extra, drop.At)
}

func (s *State) collectGoodDrops(colour Colour) {
	for i := range s.Drops {
		switch drop := &s.Drops[i]; {
		case drop.Extra == Joker:
			drop.Extra = NoExtra
		case drop.Extra != NoExtra && drop.Extra != Surprise && !drop.Extra.Traits().Bad:
			s.collect(colour, drop)
		}
	}
}
