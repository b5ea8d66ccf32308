package arkanoid

import (
	"maps"
	"math"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

// When the room corrects a client's guess, things glide to their true places.
const (
	glideHalfLife = 0.05  // seconds
	longestGlide  = 220.0 // field units; anything further jumps
	trailLength   = 12    // ticks
)

// paddleMotion is how a paddle is shown.
type paddleMotion struct {
	x, lastX float64
	slip     float64 // what is left to glide
	width    float64
	recoil   float64 // from 1 at a hit down to 0
}

// track is how a ball is shown.
type track struct {
	at    gfx.Vec // as of the last Update
	slip  gfx.Vec
	trail []gfx.Vec // oldest first
	seen  int       // the tick of the last Update that it was in
}

// ownPaddle returns a paddle as its player should see it: moved on, by the
// rules' own routine, through the inputs that the match has yet to reach.
func ownPaddle(m stage.Moment, colour rules.Colour) rules.Paddle {
	paddle := stateOf(m).Paddles[colour]
	if m.Mine.First() == colour.Seat() && stateOf(m).Phase != rules.Over {
		for _, held := range m.Ahead {
			paddle.Move(held)
		}
	}
	return paddle
}

func (v *view) followPaddles(m stage.Moment, jumped bool) {
	reach := rules.PaddleSpeed * max(1, math.Round(m.Seconds*rules.Second))
	for _, colour := range rules.Colours() {
		paddle, shown := ownPaddle(m, colour), &v.paddles[colour]
		if jumped {
			*shown = paddleMotion{x: paddle.X, width: paddle.Width()}
		}
		// No paddle outruns its speed, so anything more is a correction.
		step := paddle.X - shown.x
		shown.slip -= step - physics.Clamp(step, -reach, reach)
		shown.slip -= shown.slip * effects.Chase(m.Seconds, glideHalfLife)
		shown.x, shown.lastX = paddle.X, paddle.LastX
		shown.width += (paddle.Width() - shown.width) * effects.Chase(m.Seconds, 0.04)
		shown.recoil = max(0, shown.recoil-5*m.Seconds)
	}
}

// paddleX returns where to draw a paddle. The player's own is half a tick
// ahead of the rest, so that a key shows in the very next frame.
func (v *view) paddleX(m stage.Moment, colour rules.Colour) float64 {
	shown, fraction := &v.paddles[colour], m.Fraction
	if m.Mine.Has(colour.Seat()) {
		fraction = (1 + fraction) / 2
	}
	return physics.Lerp(shown.lastX, shown.x, fraction) + shown.slip
}

func (v *view) followBalls(m stage.Moment) {
	s, tick := stateOf(m), m.Match.Tick()
	if len(s.Balls) > crowd {
		clear(v.tracks)
		return
	}
	for i := range s.Balls {
		ball := &s.Balls[i]
		t := v.tracks[ball.ID]
		if t == nil {
			t = &track{at: ball.At, seen: tick}
			v.tracks[ball.ID] = t
		}
		if m.Corrected {
			t.correct(ball, s.Speed(), tick-t.seen)
		}
		t.slip = t.slip.Scale(1 - effects.Chase(m.Seconds, glideHalfLife))
		t.extend(ball, s.Speed(), tick-t.seen)
		t.at, t.seen = ball.At, tick
	}
	maps.DeleteFunc(v.tracks, func(_ int32, t *track) bool { return t.seen != tick })
}

// correct compares where the ball was shown with where it now turns out to have been, some ticks ago.
func (t *track) correct(ball *rules.Ball, speed float64, ticks int) {
	was := ball.At
	if ticks > 0 {
		was = ball.Last.Sub(ball.Heading.Scale(speed * float64(ticks-1)))
	}
	if t.slip = t.slip.Add(t.at.Sub(was)); t.slip.Len() > longestGlide || ball.Hold > 0 {
		t.slip = gfx.Vec{}
	}
}

func (t *track) extend(ball *rules.Ball, speed float64, ticks int) {
	if ticks == 0 {
		return
	}
	point := ball.Last.Add(t.slip)
	if n := len(t.trail); ball.Hold > 0 || n > 0 && t.trail[n-1].Sub(point).Len() > 8*speed {
		t.trail = t.trail[:0]
	}
	if len(t.trail) == trailLength {
		t.trail = append(t.trail[:0], t.trail[1:]...)
	}
	t.trail = append(t.trail, point)
}
