package regatta

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	rock    gfx.Colour = 0x1d3338ff
	shore   gfx.Colour = 0xe3cf9aff
	shoal   gfx.Colour = 0x1fa8a8ff
	current gfx.Colour = 0x5fb4ffff

	shoalWidth     = 30.0 // screen units, at the most
	chevronSpacing = 42.0 // screen units, at the least
	mostChevrons   = 4000 // tried in one frame, however many streams overlap

	// unseen is how far a thing out of sight sinks into the colour of the water.
	unseen = 0.6
)

// eachHazard visits the reefs or the streams on the screen, with how clearly each is seen.
func (v *view) eachHazard(m moment, l lens, kind regatta.EntityType, visit func(o *outline, thing *regatta.Entity, clarity float64)) {
	for i := range v.chart.entities {
		o, thing := &v.chart.entities[i], &m.Course.Entities[i]
		switch {
		case thing.Type != kind || !l.shows(o):
		case v.Demo || v.inSight(m, o.solid):
			visit(o, thing, 1)
		default:
			visit(o, thing, 1-unseen)
		}
	}
}

// drawReefs lays all the shallows first, so that reefs that overlap make one island.
func (v *view) drawReefs(m moment, l lens) {
	width := min(shoalWidth, 6+45*l.Scale) * (1 + 0.08*math.Sin(1.3*v.clock))
	v.eachHazard(m, l, regatta.Reef, func(o *outline, _ *regatta.Entity, clarity float64) {
		v.paint(o, l, coat{edge: deepWater.Mix(shoal, 0.05+0.13*clarity), width: width})
	})
	v.eachHazard(m, l, regatta.Reef, func(o *outline, _ *regatta.Entity, clarity float64) {
		v.paint(o, l, coat{edge: deepWater.Mix(shoal, 0.08+0.27*clarity), width: width * 0.45})
	})
	v.eachHazard(m, l, regatta.Reef, func(o *outline, _ *regatta.Entity, clarity float64) {
		v.paint(o, l, coat{edge: deepWater.Mix(shore, clarity), width: 3})
	})
	v.eachHazard(m, l, regatta.Reef, func(o *outline, _ *regatta.Entity, clarity float64) {
		v.paint(o, l, coat{fill: deepWater.Mix(rock, 0.4+0.6*clarity)})
		v.drawContours(o, l, deepWater.Mix(rock.Mix(shore, 0.16), 0.4+0.6*clarity))
	})
}

// drawContours raises a reef with smaller copies of its shore, if they stay inside it.
func (v *view) drawContours(o *outline, l lens, colour gfx.Colour) {
	const leastSize = 36 // screen units
	centre := o.bounds.Centre()
	if min(o.bounds.Width(), o.bounds.Height())*l.Scale < leastSize || !o.ringsItsCentre() {
		return
	}
	for _, size := range [...]float64{0.72, 0.46, 0.22} {
		shrunk := gfx.Transform{Scale: size, Offset: centre.Scale(1 - size)}
		v.paint(o, lens{Transform: shrunk.Then(l.Transform)}, coat{edge: colour, width: 1.2})
	}
}

// ringsItsCentre reports whether the whole shore can be seen from the middle of the bounds.
func (o *outline) ringsItsCentre() bool {
	centre, left := o.bounds.Centre(), 0
	for i, corner := range o.corners {
		if corner.Sub(centre).Cross(o.corners[(i+1)%len(o.corners)].Sub(centre)) > 0 {
			left++
		}
	}
	return left == 0 || left == len(o.corners)
}

func (v *view) drawStreams(m moment, l lens) {
	budget := mostChevrons
	v.eachHazard(m, l, regatta.Stream, func(o *outline, stream *regatta.Entity, clarity float64) {
		v.paint(o, l, coat{fill: current.Fade(0.1 * clarity), edge: current.Fade(0.25 * clarity), width: 1.2})
		if budget > 0 && stream.Strength != 0 {
			budget -= v.drawFlow(o, stream, l, clarity)
		}
	})
}

// drawFlow drifts chevrons down a stream, and returns how many places it tried.
func (v *view) drawFlow(o *outline, stream *regatta.Entity, l lens, clarity float64) (tried int) {
	const size = 6.0 // screen units
	flow, spacing := towards(stream.Position.Orientation).Scale(math.Copysign(1, stream.Strength)), l.spacing(chevronSpacing)
	origin := o.bounds.Centre().Add(flow.Scale(math.Mod(v.clock*math.Abs(stream.Strength), spacing)))

	// The grid lies along the flow, so the part on the screen is measured that way.
	back := physics.V(flow.X, -flow.Y)
	shown := l.visible.Clip(o.bounds)
	middle := shown.Centre().Sub(origin).Turn(back)
	along := gfx.Rect{Min: middle, Max: middle}
	for _, corner := range shown.Corners() {
		along = along.Cover(corner.Sub(origin).Turn(back))
	}
	lattice(along, spacing, func(p gfx.Vec) {
		tried++
		at := origin.Add(p.Turn(flow))
		if !shown.Contains(at) || !o.solid.Contains(charted(at)) {
			return
		}
		inside := o.solid.NearestOnEdge(charted(at)).Sub(charted(at)).Len() * l.Scale
		colour := current.Fade(0.55 * clarity * min(1, inside/(2*size)))
		tip := l.Point(at).Add(flow.Scale(size / 2))
		v.Line(tip, tip.Add(physics.V(-size, size).Turn(flow)), 1.6, colour)
		v.Line(tip, tip.Add(physics.V(-size, -size).Turn(flow)), 1.6, colour)
	})
	return tried
}
