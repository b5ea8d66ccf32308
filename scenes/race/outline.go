package race

import (
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	// An edge passes between the centres of a cell inside and a cell outside, this
	// far along. So the curve never lies about which cells can be driven on.
	nearestEdge, furthestEdge = 0.15, 0.92
	// Where road or wall is one cell thick, an edge stays near halfway, so that neither looks broken.
	thinSlack = 0.1

	smoothingRounds = 160
	smoothingWork   = 1_500_000 // posts times rounds, so that a huge maze opens quickly
	shortestSmooth  = 10        // posts; smoothing would shrink a smaller island away
)

// post is a point of an outline, on the way from a cell inside to its neighbour outside.
type post struct {
	along float32
	paint paint
	seen  bool
}

// gate names a post by those two cells.
type gate struct{ in, out circuit.Point }

// outline is a smooth curve round a set of cells: marching squares, with each
// post then slid along its own gate.
type outline struct {
	track  *circuit.Track
	inside func(circuit.Cell) bool
	posts  []post
}

func newOutline(track *circuit.Track, inside func(circuit.Cell) bool) *outline {
	o := &outline{track: track, inside: inside, posts: make([]post, 2*(track.Cols+1)*(track.Rows+1))}
	var loops [][]gate
	count := 0
	for at, cell := range track.All() {
		// Every loop has a stretch with the outside above it.
		if g := (gate{at, at.Add(circuit.Pt(0, -1))}); inside(cell) && !o.has(g.out) && !o.post(g).seen {
			loops = append(loops, o.trace(g))
			count += len(loops[len(loops)-1])
		}
	}
	for _, loop := range loops {
		if len(loop) >= shortestSmooth {
			o.smooth(loop, min(smoothingRounds, smoothingWork/count))
		}
		o.paintKerbs(loop)
	}
	return o
}

func (o *outline) has(at circuit.Point) bool { return o.inside(o.track.At(at)) }

func (o *outline) post(g gate) *post {
	x, y := max(g.in.X, g.out.X), max(g.in.Y, g.out.Y)
	i := 2 * (y*(o.track.Cols+1) + x)
	if g.in.X == g.out.X {
		i++
	}
	return &o.posts[i]
}

func (o *outline) point(g gate) gfx.Vec {
	return g.in.Vec().Lerp(g.out.Vec(), float64(o.post(g).along))
}

// next returns the gate that follows clockwise. Cells that meet at a corner are
// joined, as a car can slip through there.
func (o *outline) next(g gate) gate {
	way := g.out.Sub(g.in)
	ahead := circuit.Pt(-way.Y, way.X)
	switch {
	case o.has(g.out.Add(ahead)):
		return gate{g.out.Add(ahead), g.out}
	case o.has(g.in.Add(ahead)):
		return gate{g.in.Add(ahead), g.out.Add(ahead)}
	}
	return gate{g.in, g.in.Add(ahead)}
}

func (o *outline) trace(g gate) (loop []gate) {
	for ; !o.post(g).seen; g = o.next(g) {
		*o.post(g) = post{along: 0.5, seen: true}
		loop = append(loop, g)
	}
	return loop
}

func (o *outline) points(loop []gate) []gfx.Vec {
	points := make([]gfx.Vec, len(loop))
	for i, g := range loop {
		points[i] = o.point(g)
	}
	return points
}

// round returns an item of a loop by any index.
func round[T any](loop []T, i int) T { return loop[(i%len(loop)+len(loop))%len(loop)] }

// smooth first pulls the loop tight, which irons out stairs, and then evens out its curvature.
func (o *outline) smooth(loop []gate, rounds int) {
	points, limits := o.points(loop), make([][2]float64, len(loop))
	for i, g := range loop {
		limits[i] = o.limits(g)
	}
	for done := range rounds {
		for i, g := range loop {
			before, after := round(points, i-1), round(points, i+1)
			goal := before.Lerp(after, 0.5)
			if done > rounds/20 {
				goal = round(points, i-2).Lerp(round(points, i+2), 0.5).Lerp(goal, 4.0/3)
			}
			normal, p := after.Sub(before).Perp().Unit(), o.post(g)
			slide := goal.Sub(points[i]).Dot(normal) * g.out.Sub(g.in).Vec().Dot(normal)
			p.along = float32(physics.Clamp(float64(p.along)+slide, limits[i][0], limits[i][1]))
			points[i] = o.point(g)
		}
	}
}

// limits returns how far along its gate a post may slide. The tip of a thin wall counts as thin.
func (o *outline) limits(g gate) [2]float64 {
	thin := func(at circuit.Point) bool {
		flanked := func(step circuit.Point) bool {
			return o.has(at.Add(step)) != o.has(at) && o.has(at.Sub(step)) != o.has(at)
		}
		return flanked(circuit.Pt(1, 0)) || flanked(circuit.Pt(0, 1))
	}
	if thin(g.in) || thin(g.out) {
		return [2]float64{0.5 - thinSlack, 0.5 + thinSlack}
	}
	return [2]float64{nearestEdge, furthestEdge}
}

// square appends the part that is inside of the square between four cell centres,
// and calls leaving with the gate at which each edge across it begins.
func (o *outline) square(corner circuit.Point, part []gfx.Vec, leaving func(gate)) []gfx.Vec {
	corners := [4]circuit.Point{corner, corner.Add(circuit.Pt(1, 0)), corner.Add(circuit.Pt(1, 1)), corner.Add(circuit.Pt(0, 1))}
	for i, from := range corners {
		to := corners[(i+1)%4]
		switch here, there := o.has(from), o.has(to); {
		case here && there:
			part = append(part, from.Vec())
		case here:
			part = append(part, from.Vec(), o.point(gate{from, to}))
			leaving(gate{from, to})
		case there:
			part = append(part, o.point(gate{to, from}))
		}
	}
	return part
}

// fill paints the inside within some cells, and appends the gates of the edges there.
func (o *outline) fill(c *gfx.Canvas, lo, hi circuit.Point, colour gfx.Colour, edges []gate) []gate {
	part := make([]gfx.Vec, 0, 8)
	for y := lo.Y - 1; y <= hi.Y; y++ {
		run := 0 // whole squares, which are drawn as one
		for x := lo.X - 1; x <= hi.X+1; x++ {
			before := len(edges)
			part = o.square(circuit.Pt(x, y), part[:0], func(g gate) { edges = append(edges, g) })
			if len(part) > 0 && len(edges) == before && x <= hi.X {
				run++
				continue
			}
			if run > 0 {
				c.Rect(physics.RectAt(float64(x-run), float64(y), float64(run), 1).Grow(c.Pixel()), 0, colour)
			}
			run = 0
			c.Polygon(part, colour)
		}
	}
	return edges
}
