package regatta

import (
	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
)

// finestEdge is in screen units. A shorter edge of an outline is left out.
const finestEdge = 2.5

// charted turns a vector of the rules, where X is north and Y west, so that
// north is up on the screen. It is its own inverse.
func charted(p physics.Vec) gfx.Vec { return physics.V(-p.Y, -p.X) }

func chartedArea(r physics.Rect) gfx.Rect { return gfx.Rect{Min: charted(r.Max), Max: charted(r.Min)} }

// towards returns the screen's unit vector for a heading.
func towards(heading float64) gfx.Vec { return charted(physics.Heading(heading)) }

// chart is what never changes in a course, in sea units with north up.
type chart struct {
	bounds      gfx.Rect
	entities    []outline // reefs and streams, in the sea's order
	checkpoints []outline
}

// outline is a circle if it has no corners.
type outline struct {
	solid   *physics.Shape // as the rules see it
	bounds  gfx.Rect
	corners []gfx.Vec
}

func newChart(course *regatta.Course) *chart {
	start := charted(course.Starts[0].Point())
	c := &chart{bounds: gfx.Rect{Min: start, Max: start}}
	for _, start := range course.Starts {
		c.bounds = c.bounds.Cover(charted(start.Point()))
	}
	for _, entity := range course.Entities {
		c.entities = append(c.entities, c.trace(entity.Shape, entity.Position))
	}
	for _, checkpoint := range course.Goal.Checkpoints {
		c.checkpoints = append(c.checkpoints, c.trace(checkpoint.Shape, checkpoint.Position))
	}
	return c
}

func (c *chart) trace(shape regatta.Shape, at regatta.Position) outline {
	o := outline{solid: shape.Solid(at)}
	o.bounds = chartedArea(o.solid.Bounds())
	for _, corner := range o.solid.Points() {
		o.corners = append(o.corners, charted(corner))
	}
	c.bounds = c.bounds.Cover(o.bounds.Min).Cover(o.bounds.Max)
	return o
}

// lens leads from the chart to the screen.
type lens struct {
	gfx.Transform
	visible gfx.Rect // of the chart
}

func newLens(transform gfx.Transform, area gfx.Rect) lens {
	return lens{transform, transform.Inverse().Rect(area)}
}

// place returns where a point of the rules is on the screen.
func (l lens) place(p physics.Vec) gfx.Vec { return l.Point(charted(p)) }

func (l lens) shows(o *outline) bool { return l.visible.Overlaps(o.bounds.Grow(shoalWidth / l.Scale)) }

// coat is how an outline is painted. A colour of Clear is left out.
type coat struct {
	fill, edge gfx.Colour
	width      float64
}

func (v *view) paint(o *outline, l lens, c coat) {
	if o.corners == nil {
		at, radius := l.Point(o.bounds.Centre()), max(1, o.solid.Radius()*l.Scale)
		if c.fill != gfx.Clear {
			v.Circle(at, radius, c.fill)
		}
		if c.edge != gfx.Clear {
			v.Ring(at, radius, c.width, c.edge)
		}
		return
	}
	corners := v.project(o, l)
	if c.fill != gfx.Clear {
		v.Polygon(corners, c.fill)
	}
	if c.edge != gfx.Clear {
		v.Outline(corners, c.width, c.edge)
	}
}

// project returns a polygon's corners on the screen, until its next call.
func (v *view) project(o *outline, l lens) []gfx.Vec {
	const alwaysKept = 16 // corners; thinning so few saves nothing, and would lose a narrow reef
	v.points = v.points[:0]
	for i, corner := range o.corners {
		at := l.Point(corner)
		if i == 0 || len(o.corners) <= alwaysKept || at.Sub(v.points[len(v.points)-1]).Len() >= finestEdge {
			v.points = append(v.points, at)
		}
	}
	return v.points
}
