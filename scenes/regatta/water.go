package regatta

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	deepWater gfx.Colour = 0x06162bff

	gustSpacing = 170.0 // screen units, at the least
	gustSeconds = 2.6
	fullGale    = 100.0 // the strength of wind at which gusts stop growing
)

func (v *view) drawWater(m moment, l lens) {
	run := towards(m.Course.Wind.Orientation)
	v.Through(l.Transform, func() {
		v.Shade("sea", l.visible, gfx.White, [4]float32{float32(v.clock), float32(1 / l.Scale), float32(run.X), float32(run.Y)})
	})
}

// drawSight rings what the cockpit of the ship in focus is told of.
func (v *view) drawSight(m moment, l lens) {
	if v.Demo || v.ships[v.focus].progress.outcome != regatta.UnderWay {
		return
	}
	const dashes = 120
	at, radius := l.place(v.ships[v.focus].at(m.Fraction).Point()), m.Vessels[v.focus].Sight()*l.Scale
	v.Circle(at, radius, gfx.Accent.Fade(0.03).Light())
	for i := range dashes {
		rim := func(part float64) gfx.Vec {
			return at.Add(physics.Heading(2 * math.Pi * (float64(i) + part) / dashes).Scale(radius))
		}
		v.Line(rim(0), rim(0.45), 1.4, gfx.Accent.Fade(0.35))
	}
}

// drawWind blows one gust at a time through each square of the sea.
func (v *view) drawWind(m moment, l lens) {
	wind := m.Course.Wind
	if wind.Strength == 0 {
		return
	}
	run := towards(wind.Orientation).Scale(math.Copysign(40+80*min(1, math.Abs(wind.Strength)/fullGale), wind.Strength))
	square := l.spacing(gustSpacing)
	lattice(l.visible.Grow(square), square, func(corner gfx.Vec) {
		dice := physics.Rand(0).Fork(math.Float64bits(corner.X)).Fork(math.Float64bits(corner.Y))
		gust, t := math.Modf(v.clock/gustSeconds + dice.Float())
		dice = dice.Fork(uint64(gust))
		head := l.Point(corner.Add(physics.V(dice.Float(), dice.Float()).Scale(square))).Add(run.Scale(2 * t))
		strength := math.Sin(math.Pi * t)
		v.Line(head, head.Sub(run.Scale(0.6*strength)), 1.1, gfx.Ink.Fade(0.13*strength))
		v.Line(head, head.Sub(run.Scale(0.2*strength)), 1.3, gfx.Ink.Fade(0.2*strength))
	})
}

// spacing returns a power of two in sea units that is at least so wide on the
// screen, so that a pattern holds still while the view zooms.
func (l lens) spacing(least float64) float64 { return math.Exp2(math.Ceil(math.Log2(least / l.Scale))) }

// lattice visits the points of a square grid that lie in an area.
func lattice(area gfx.Rect, spacing float64, visit func(gfx.Vec)) {
	first := physics.V(math.Ceil(area.Min.X/spacing), math.Ceil(area.Min.Y/spacing)).Scale(spacing)
	for column := range int(math.Floor((area.Max.X-first.X)/spacing)) + 1 {
		for row := range int(math.Floor((area.Max.Y-first.Y)/spacing)) + 1 {
			visit(first.Add(physics.V(float64(column), float64(row)).Scale(spacing)))
		}
	}
}
