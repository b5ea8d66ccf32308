package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	arenaTop    gfx.Colour = 0x111c3cff
	arenaBottom gfx.Colour = 0x080d1eff
	glassPitch             = 50.0 // of the glass bricks in the back wall
)

func (v *view) drawArena(s *rules.State) {
	v.drawHall(1 - 0.85*v.darkness)
	v.drawPit(s)
}

func (v *view) drawHall(lit float64) {
	v.Gradient(field(), 4, gfx.Black.Mix(arenaTop, lit), gfx.Black.Mix(arenaBottom, lit))
	v.drawBackWall(lit)

	// Three walls of light, and a pit where the fourth would be.
	corners := field().Grow(2).Corners()
	for _, wall := range [][2]gfx.Vec{{corners[3], corners[0]}, {corners[0], corners[1]}, {corners[1], corners[2]}} {
		v.Beam(wall[0], wall[1], 14, gfx.Accent.Fade(0.22*lit))
		v.Line(wall[0], wall[1], 3, gfx.Edge.Mix(gfx.Accent, 0.55*lit))
	}
}

func (v *view) drawPit(s *rules.State) {
	pit := physics.RectAt(0, rules.FloorY, rules.FieldSize, rules.FieldSize-rules.FloorY)
	switch left := max(s.Paddles[rules.Red].Timers[rules.Floor], s.Paddles[rules.Blue].Timers[rules.Floor]); {
	case s.Stage().Floor:
		v.drawFloor(1)
	case left > 0:
		v.drawFloor(waning(left))
	default:
		v.Gradient(pit, 0, gfx.Clear, gfx.Danger.Fade(0.13).Light())
	}
}

// drawWings fills what a wide picture has beside the field with each player's light.
func (v *view) drawWings(area, arena gfx.Rect) {
	width := (area.Width() - arena.Width()) / 2
	for colour, wing := range []gfx.Rect{gfx.CutLeft(&area, width), gfx.CutRight(&area, width)} {
		tint := v.tint(rules.Colour(colour))
		v.Gradient(wing, 0, gfx.Ground.Mix(tint, 0.06), gfx.Ground.Mix(tint, 0.3))
		v.Glow(wing.Centre(), 0.9*width, tint.Fade(0.8))
		v.Emblem(gfx.Team(colour), wing.Centre(), 0.24*width, tint)
	}
}

// drawBackWall lays courses of faint bricks, which fade out towards the paddles.
func (v *view) drawBackWall(lit float64) {
	for course := 1; course*glassPitch < rules.PaddleTop; course++ {
		y := float64(course) * glassPitch
		mortar := gfx.Edge.Fade(0.3 * lit * (1 - y/rules.FieldSize))
		v.Line(physics.V(0, y), physics.V(rules.FieldSize, y), 1, mortar)
		for x := float64(1+course%2) * glassPitch; x < rules.FieldSize; x += 2 * glassPitch {
			v.Line(physics.V(x, y-glassPitch), physics.V(x, y), 1, mortar)
		}
	}
}

func (v *view) drawFloor(strength float64) {
	left, right := physics.V(0, rules.FloorY+2), physics.V(rules.FieldSize, rules.FloorY+2)
	v.Beam(left, right, 18, gfx.Good.Fade(0.45*strength))
	v.Line(left, right, 3, gfx.Good.Fade(strength))
}

// waning is 1 until an extra's last two seconds, in which it dims, to warn of its end.
func waning(ticksLeft int16) float64 { return min(1, 0.2+0.4*float64(ticksLeft)/rules.Second) }
