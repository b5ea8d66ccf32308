package arkanoid

import (
	"math"

	"quintet/entities"
	"quintet/physics"
)

// Paddle is a player's bat and the extras that it has caught.
type Paddle struct {
	X     float64 // of its centre
	LastX float64 // a tick ago, for drawing; not saved
	Size  int     // in width steps from normal
	Still int     // ticks since it moved, up to ghostLinger
	// Timers has the ticks left of each lasting extra.
	Timers [ExtraCount]int16
}

// Move takes one tick of an input. A client that predicts only its own paddle
// calls this on a copy.
func (p *Paddle) Move(held entities.Held) {
	p.LastX = p.X
	if !p.Has(Freeze) {
		p.X += stride(held, p.X)
	}
	p.keepOnField()
	if p.X != p.LastX {
		p.Still = 0
	} else {
		p.Still = min(p.Still+1, ghostLinger)
	}
}

// Has reports whether a lasting extra is active.
func (p *Paddle) Has(extra Extra) bool { return p.Timers[extra] > 0 }

// Width returns the paddle's length.
func (p *Paddle) Width() float64 { return PaddleWidth + float64(float64(p.Size)*widthStep) }

// Box returns the paddle's place on the field.
func (p *Paddle) Box() physics.Rect {
	return physics.RectAt(p.X-p.half(), PaddleTop, p.Width(), PaddleHeight)
}

// Solid is false for a ghost paddle at rest, which touches nothing.
func (p *Paddle) Solid() bool { return !p.Has(Ghost) || p.Still < ghostLinger }

func (p *Paddle) half() float64 { return float64(p.Width() / 2) }

func (p *Paddle) place(x float64) { p.X, p.LastX = math.Round(x), math.Round(x) }

func (p *Paddle) keepOnField() { p.X = physics.Clamp(p.X, p.half(), FieldSize-p.half()) }

func (p *Paddle) resize(steps int) {
	p.Size = physics.Clamp(p.Size+steps, narrowest, widest)
	p.keepOnField()
}

func (s *State) movePaddles(held []entities.Held) {
	for _, colour := range Colours() {
		s.Paddles[colour].Move(held[colour])
	}
}

// Active reports whether either paddle has a lasting extra.
func (s *State) Active(extra Extra) bool {
	return s.Paddles[Red].Has(extra) || s.Paddles[Blue].Has(extra)
}

// reach returns all that a paddle returns balls with: itself, and its half of a bridge.
func (s *State) reach(colour Colour) physics.Rect {
	box := s.Paddles[colour].Box()
	if s.Active(Bridge) {
		box = box.Cover(physics.V(physics.Lerp(s.Paddles[Red].X, s.Paddles[Blue].X, 0.5), PaddleTop))
	}
	return box
}

// taker returns the solid paddle that touches, or the one whose centre is
// nearer to x if both do. An exact tie goes to favoured.
func (s *State) taker(touches [2]bool, x float64, favoured Colour) Colour {
	other := favoured.Other()
	first := touches[favoured] && s.Paddles[favoured].Solid()
	second := touches[other] && s.Paddles[other].Solid()
	switch {
	case second && (!first || math.Abs(s.Paddles[other].X-x) < math.Abs(s.Paddles[favoured].X-x)):
		return other
	case first:
		return favoured
	}
	return Neither
}

// aim returns the direction off a paddle, for an offset from -1 at its left
// end to 1 at its right end.
func aim(offset float64) physics.Vec {
	x := float64(physics.Clamp(offset, -1, 1) * widestAim)
	x = math.Copysign(max(math.Abs(x), leastDrift), x)
	return physics.V(x, -complement(x))
}

// complement returns the other part of a unit vector.
func complement(part float64) float64 { return math.Sqrt(1 - float64(part*part)) }
