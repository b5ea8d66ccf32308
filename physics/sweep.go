package physics

import "math"

// Hit is the first contact of a moving disc with a shape.
type Hit struct {
	Time   float64 // the fraction of the move made before contact, from 0 to 1
	Normal Vec     // the unit vector out of the shape at the contact
}

// Sweep finds where a disc that starts at from and travels by move first
// touches s, however fast it goes. A radius of 0 casts a ray. A disc that
// already overlaps the outline hits at time 0 if it moves further in, and not
// at all if it is leaving.
func (s *Shape) Sweep(from, move Vec, radius float64) (Hit, bool) {
	if !s.bounds.Grow(radius).Overlaps(Rect{from, from}.Cover(from.Add(move))) {
		return Hit{}, false
	}
	if s.IsCircle() {
		return sweepPoint(from, move, radius+s.radius, s.centre)
	}
	first, found := Hit{Time: math.Inf(1)}, false
	for a, b := range s.Edges() {
		if hit, ok := sweepEdge(from, move, radius, a, b); ok && hit.Time < first.Time {
			first, found = hit, true
		}
		if hit, ok := sweepPoint(from, move, radius, b); ok && hit.Time < first.Time {
			first, found = hit, true
		}
	}
	return first, found
}

// Sweep is Shape.Sweep for a box along the axes, and several times as fast.
// A disc whose centre starts inside r leaves freely.
func (r Rect) Sweep(from, move Vec, radius float64) (Hit, bool) {
	enterX, leaveX := crossSlab(from.X, move.X, r.Min.X-radius, r.Max.X+radius)
	enterY, leaveY := crossSlab(from.Y, move.Y, r.Min.Y-radius, r.Max.Y+radius)
	time := max(0, enterX, enterY)
	if time > min(1, leaveX, leaveY) {
		return Hit{}, false
	}
	at := from.Add(move.Scale(time))
	nearest := r.Nearest(at)
	var normal Vec
	switch {
	case at.X != nearest.X && at.Y != nearest.Y && radius > 0:
		return sweepPoint(from, move, radius, nearest)
	case time == enterX:
		normal.X = -math.Copysign(1, move.X)
	case time == enterY:
		normal.Y = -math.Copysign(1, move.Y)
	default:
		normal = at.Sub(nearest).Unit()
	}
	return Hit{time, normal}, move.Dot(normal) < 0
}

// crossSlab returns the times between which a moving coordinate is from lo to hi.
func crossSlab(from, move, lo, hi float64) (enter, leave float64) {
	switch {
	case move > 0:
		return (lo - from) / move, (hi - from) / move
	case move < 0:
		return (hi - from) / move, (lo - from) / move
	case from < lo || from > hi:
		return math.Inf(1), math.Inf(-1)
	}
	return math.Inf(-1), math.Inf(1)
}

// sweepEdge meets the flat of an edge; its ends are sweepPoint's.
func sweepEdge(from, move Vec, radius float64, a, b Vec) (Hit, bool) {
	along := b.Sub(a)
	normal := along.Perp().Unit()
	gap := from.Sub(a).Dot(normal)
	if gap < 0 {
		normal, gap = normal.Scale(-1), -gap
	}
	closing := -move.Dot(normal)
	if closing <= 0 || gap-radius > closing {
		return Hit{}, false
	}
	time := max(0, (gap-radius)/closing)
	reach := from.Add(move.Scale(time)).Sub(a).Dot(along)
	return Hit{time, normal}, reach >= 0 && reach <= along.LenSq()
}

func sweepPoint(from, move Vec, radius float64, point Vec) (Hit, bool) {
	offset := from.Sub(point)
	closing := -offset.Dot(move)
	if closing <= 0 {
		return Hit{}, false
	}
	speedSq := move.LenSq()
	clearance := offset.LenSq() - float64(radius*radius)
	discriminant := float64(closing*closing) - float64(speedSq*clearance)
	if discriminant <= 0 {
		return Hit{}, false
	}
	time := max(0, (closing-math.Sqrt(discriminant))/speedSq)
	return Hit{time, offset.Add(move.Scale(time)).Unit()}, time <= 1
}
