package arkanoid

import (
	"math"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

func (v *view) drawBalls(m stage.Moment) {
	s := stateOf(m)
	if len(s.Balls) > crowd {
		v.drawSwarm(s, m.Fraction)
		return
	}
	for i := range s.Balls {
		ball := &s.Balls[i]
		at := ball.Last.Lerp(ball.At, m.Fraction)
		if ball.Hold > 0 {
			at.X = ball.At.X + v.paddleX(m, ball.Colour) - s.Paddles[ball.Colour].X
			v.drawAim(at, ball)
		} else if t := v.tracks[ball.ID]; t != nil {
			at = at.Add(t.slip)
			v.drawTrail(s, ball, at, t.trail)
		}
		if at.Y < rules.FieldSize {
			v.drawAura(&s.Paddles[ball.Colour], at, s.Stage().Radius())
			v.drawBall(at, s.Stage().Radius(), ball.Colour, s.Paddles[ball.Colour].Has(rules.Prism), 1)
		}
	}
}

// drawSwarm spends one quad on each ball: square for red, round for blue.
func (v *view) drawSwarm(s *rules.State, fraction float64) {
	radius := s.Stage().Radius()
	tints, corners := [2]gfx.Colour{v.tint(rules.Red).Fade(0.75).Light(), v.tint(rules.Blue).Fade(0.75).Light()}, [2]float64{0, radius}
	sizes := [2]float64{0.8 * radius, 0.95 * radius}
	for i := range s.Balls {
		ball := &s.Balls[i]
		at := ball.Last.Lerp(ball.At, fraction)
		v.Rect(gfx.Rect{Min: at, Max: at}.Grow(sizes[ball.Colour]), corners[ball.Colour], tints[ball.Colour])
	}
}

// drawBall draws a red ball as a spinning triangle and a blue one as a disc. A prism ball is both.
func (v *view) drawBall(at gfx.Vec, radius float64, colour rules.Colour, prism bool, opacity float64) {
	v.Glow(at, 5*radius, v.tint(colour).Fade(0.8*opacity))
	points, disc := 1.65*radius, 1.1*radius
	if prism {
		points, disc = 2.3*radius, 0.95*radius
	}
	if colour == rules.Red || prism {
		var corners [3]gfx.Vec
		for i := range corners {
			corners[i] = at.Add(physics.Heading(5*v.clock + float64(i)*2*math.Pi/3).Scale(points))
		}
		v.Polygon(corners[:], v.tint(rules.Red).Fade(opacity))
	}
	if colour == rules.Blue || prism {
		v.Circle(at, disc, v.tint(rules.Blue).Fade(opacity))
	}
	v.Circle(at, 0.5*radius, gfx.White.Fade(0.9*opacity))
}

// drawAura shows what the extras of a ball's colour do to it.
func (v *view) drawAura(paddle *rules.Paddle, at gfx.Vec, radius float64) {
	if paddle.Has(rules.Energy) {
		v.Glow(at, 7*radius, gfx.White.Fade(0.7*waning(paddle.Timers[rules.Energy])))
	}
	if paddle.Has(rules.Explosive) {
		v.Ring(at, radius*(2.1+0.3*math.Sin(14*v.clock)), 2, gfx.Gold.Fade(waning(paddle.Timers[rules.Explosive])))
	}
	if paddle.Has(rules.Brush) {
		v.Ring(at, 2.5*radius, 1.2, gfx.Good.Fade(waning(paddle.Timers[rules.Brush])))
	}
	if paddle.Has(rules.Weak) {
		v.Circle(at, 2*radius, gfx.Muted.Fade(0.45))
	}
}

func (v *view) drawTrail(s *rules.State, ball *rules.Ball, head gfx.Vec, trail []gfx.Vec) {
	prism := s.Paddles[ball.Colour].Has(rules.Prism)
	for i := len(trail) - 1; i >= 0 && head.Y < rules.FieldSize; i-- {
		colour, fresh := ball.Colour, 1-float64(len(trail)-i)/(trailLength+1)
		if prism && i/2%2 == 0 {
			colour = colour.Other()
		}
		// Square ends meet without the beads that round ones would add up to.
		along := trail[i].Sub(head)
		size := physics.V(along.Len(), 1.9*s.Stage().Radius()*fresh)
		v.Box(head.Lerp(trail[i], 0.5), size, along.Angle(), 0, v.tint(colour).Fade(0.55*fresh).Light())
		head = trail[i]
	}
}

// drawAim dots the way that a held ball will leave.
func (v *view) drawAim(from gfx.Vec, ball *rules.Ball) {
	const dots, pitch = 6, 14
	for i := range dots {
		along := float64(i+1) + math.Mod(2*v.clock, 1)
		if at := from.Add(ball.Heading.Scale(pitch * along)); field().Contains(at) {
			v.Circle(at, 2, v.tint(ball.Colour).Fade(1-along/(dots+1)))
		}
	}
}

func (v *view) drawShots(m stage.Moment) {
	for _, shot := range stateOf(m).Shots {
		tip := shot.At.Add(gfx.Vec{Y: (1 - m.Fraction) * rules.ShotSpeed})
		tail := tip.Add(gfx.Vec{Y: 16})
		v.Beam(tip, tail, 12, v.tint(shot.Colour))
		v.Line(tip, tail, 2.5, v.tint(shot.Colour).Mix(gfx.White, 0.4))
		v.Emblem(gfx.Team(shot.Colour), tip, 4, gfx.White)
	}
}
