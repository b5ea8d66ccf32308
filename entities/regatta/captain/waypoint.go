package captain

import (
	"cmp"
	"math"
	"slices"

	"quintet/physics"
)

const (
	maxWaypoints = 220
	// berth is the room left between a ship's side and a reef at a waypoint.
	berth = 1.0
	// A stream weaker than this share of the ship's speed is not worth a detour.
	faintStream = 0.1
	// streamStep is the distance between waypoints along a stream's edge.
	streamStep = 300.0
)

// mark is a checkpoint, or some other place to go to.
type mark struct{ *physics.Shape }

// entries returns places at which a ship could touch the mark. north turns
// them with the course, so that a turned course is sailed alike.
func (m mark) entries(north physics.Vec) []physics.Vec {
	const points = 20
	if m.IsCircle() {
		return append(ring(m.Centre(), m.Radius(), points, north), m.Centre())
	}
	corners := newOutline(m.Shape).corners
	entries := along(corners, perimeter(corners)/points)
	return append(entries, m.Centre())
}

// waypoints returns the places at which a best route may bend, nearest first.
func (w *waters) waypoints(here, north physics.Vec) []physics.Vec {
	var points []physics.Vec
	margin := w.clearance + berth
	for _, reef := range w.reefs {
		points = append(points, reef.skirt(margin, north)...)
	}
	for _, stream := range w.streams {
		if stream.flow.Len() < faintStream*w.oars {
			continue
		}
		points = append(points, stream.skirt(margin, north)...)
		if inside := stream.skirt(-berth, north); stream.IsCircle() {
			points = append(points, inside...)
		} else if len(inside) > 0 {
			points = append(points, along(inside, max(streamStep, perimeter(inside)/16))...)
		}
	}
	points = slices.DeleteFunc(points, w.aground)
	slices.SortStableFunc(points, func(a, b physics.Vec) int { return cmp.Compare(a.Sub(here).LenSq(), b.Sub(here).LenSq()) })
	return points
}

func (w *waters) aground(p physics.Vec) bool {
	return slices.ContainsFunc(w.reefs, func(reef outline) bool { return reef.TouchesCircle(p, w.clearance) })
}

// skirt returns points at a margin outside each outward corner, or round a circle.
func (o *outline) skirt(margin float64, north physics.Vec) []physics.Vec {
	if o.IsCircle() {
		n := 2 * physics.Clamp(int(math.Sqrt(o.Radius())/3), 3, 10)
		return ring(o.Centre(), (o.Radius()+margin)/physics.Heading(math.Pi/float64(n)).X, n, north)
	}
	winding, n := 0.0, len(o.corners)
	for i, corner := range o.corners {
		winding += corner.Sub(o.Centre()).Cross(o.corners[(i+1)%n].Sub(o.Centre()))
	}
	winding = math.Copysign(1, winding)
	var points []physics.Vec
	for i, corner := range o.corners {
		in, out := corner.Sub(o.corners[(i+n-1)%n]).Unit(), o.corners[(i+1)%n].Sub(corner).Unit()
		before, after := in.Perp().Scale(-winding), out.Perp().Scale(-winding)
		const sharp = -0.3 // the cosine of a bend that one point cannot round
		switch bend := in.Dot(out); {
		case in.Cross(out)*winding < 0:
		case bend > sharp:
			points = append(points, corner.Add(before.Add(after).Scale(margin/(1+bend))))
		default:
			points = append(points, corner.Add(before.Add(in).Scale(margin)), corner.Add(after.Sub(out).Scale(margin)))
		}
	}
	return points
}

func ring(centre physics.Vec, radius float64, n int, north physics.Vec) []physics.Vec {
	points := make([]physics.Vec, n)
	for i := range points {
		points[i] = centre.Add(physics.Heading(2 * math.Pi * float64(i) / float64(n)).Turn(north).Scale(radius))
	}
	return points
}

// along returns a polygon's corners, with points about a step apart between them.
func along(corners []physics.Vec, step float64) []physics.Vec {
	var points []physics.Vec
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		parts := max(1, int(b.Sub(a).Len()/max(step, 1)+0.5))
		for part := range parts {
			points = append(points, a.Lerp(b, float64(part)/float64(parts)))
		}
	}
	return points
}

func perimeter(corners []physics.Vec) float64 {
	length := 0.0
	for i, a := range corners {
		length += corners[(i+1)%len(corners)].Sub(a).Len()
	}
	return length
}
