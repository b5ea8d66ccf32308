package arkanoid

import (
	"math"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

const ice gfx.Colour = 0xd8f4ffff

func (v *view) drawPaddles(m stage.Moment) {
	s := stateOf(m)
	var boxes [2]gfx.Rect
	for _, colour := range rules.Colours() {
		shown := &v.paddles[colour]
		top := rules.PaddleTop + 4*shown.recoil*shown.recoil
		boxes[colour] = physics.RectAt(v.paddleX(m, colour)-shown.width/2, top, shown.width, rules.PaddleHeight)
	}
	if left := max(s.Paddles[rules.Red].Timers[rules.Bridge], s.Paddles[rules.Blue].Timers[rules.Bridge]); left > 0 {
		v.drawBridge(boxes, waning(left))
	}
	for _, colour := range rules.Colours() {
		if len(s.Balls) > crowd {
			v.Halo(boxes[colour].Grow(4), rules.PaddleHeight, 30, gfx.Ground) // Sets it off from the swarm.
		}
		v.drawPaddle(&s.Paddles[colour], colour, boxes[colour], boxes[colour])
	}
	// Where they overlap, each shows the side on which it takes the ball.
	if red, blue := boxes[rules.Red], boxes[rules.Blue]; red.Overlaps(blue) {
		border := (red.Centre().X + blue.Centre().X) / 2
		part := red
		if red.Centre().X < blue.Centre().X {
			part.Max.X = min(part.Max.X, border)
		} else {
			part.Min.X = max(part.Min.X, border)
		}
		if part.Width() > 0 {
			v.drawPaddle(&s.Paddles[rules.Red], rules.Red, red, part)
		}
	}
	for _, colour := range rules.Colours() {
		v.Emblem(gfx.Team(colour), physics.V(boxes[colour].Centre().X, rules.FloorY+12), 5.5, v.tint(colour))
	}
}

// drawPaddle draws a part of a paddle whose whole is box.
func (v *view) drawPaddle(paddle *rules.Paddle, colour rules.Colour, box, part gfx.Rect) {
	const corner = rules.PaddleHeight / 2
	tint := v.tint(colour)
	if !paddle.Solid() {
		v.Frame(box, corner, 1.2, tint.Fade(0.45))
		return
	}
	if paddle.Has(rules.Freeze) {
		tint = tint.Mix(ice, 0.75)
	}
	if part == box {
		v.Halo(box, corner, 22, tint.Fade(0.4+0.5*v.paddles[colour].recoil).Light())
		v.drawFittings(paddle, box, tint)
	}
	v.Gradient(part, corner, tint.Mix(gfx.White, 0.15+0.6*v.paddles[colour].recoil), gfx.Ground.Mix(tint, 0.8))
	for step := -1.0; step <= 1; step++ {
		if at := box.Centre().Add(gfx.Vec{X: step * 14}); part.Grow(-4).Contains(at) {
			v.Emblem(gfx.Team(colour), at, 4-1.4*math.Abs(step), gfx.White.Fade(0.9))
		}
	}
}

func (v *view) drawFittings(paddle *rules.Paddle, box gfx.Rect, tint gfx.Colour) {
	top := physics.V(box.Centre().X, box.Min.Y)
	if paddle.Has(rules.Laser) {
		v.Rect(physics.RectAround(top, 8, 16), 2, tint.Mix(gfx.White, 0.5))
	}
	if paddle.Has(rules.Sticky) {
		half := gfx.Vec{X: box.Width()/2 - 6}
		v.Line(top.Sub(half), top.Add(half), 6, gfx.Good.Fade(waning(paddle.Timers[rules.Sticky])))
	}
	for magnet, colour := range [...]gfx.Colour{gfx.Good, hazard} {
		if paddle.Has(rules.GoodMagnet + rules.Extra(magnet)) {
			wave := math.Mod(v.clock, 1)
			v.Arc(top, 50-30*wave, -0.75*math.Pi, math.Pi/2, 1.5, colour.Fade(0.6*wave))
		}
	}
}

func (v *view) drawBridge(boxes [2]gfx.Rect, strength float64) {
	middle := physics.V((boxes[rules.Red].Centre().X+boxes[rules.Blue].Centre().X)/2, rules.PaddleTop+3)
	for _, colour := range rules.Colours() {
		end := physics.V(boxes[colour].Centre().X, middle.Y)
		v.Beam(end, middle, 18, v.tint(colour).Fade(0.7*strength))
		v.Line(end, middle, 4, v.tint(colour).Mix(gfx.White, 0.3).Fade(strength))
	}
}
