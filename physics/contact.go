package physics

import "math"

// resolv finds only crossing edges, with a tolerance, through shared buffers.
// The tests that decide a rule are therefore these.

// Contains reports whether p is inside s.
func (s *Shape) Contains(p Vec) bool {
	if !s.bounds.Contains(p) {
		return false
	}
	if s.IsCircle() {
		return p.Sub(s.centre).LenSq() <= s.radius*s.radius
	}
	inside := false
	for a, b := range s.Edges() {
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// NearestOnEdge returns the point of the outline of s that is nearest to p.
func (s *Shape) NearestOnEdge(p Vec) Vec {
	if s.IsCircle() {
		if p == s.centre {
			return p.Add(Vec{X: s.radius})
		}
		return s.centre.Add(p.Sub(s.centre).Unit().Scale(s.radius))
	}
	nearest, least := p, math.Inf(1)
	for a, b := range s.Edges() {
		q := NearestOnSegment(p, a, b)
		if d := q.Sub(p).LenSq(); d < least {
			nearest, least = q, d
		}
	}
	return nearest
}

// Distance returns how far p is from s, and 0 inside it.
func (s *Shape) Distance(p Vec) float64 {
	if s.IsCircle() {
		return max(0, p.Sub(s.centre).Len()-s.radius)
	}
	if s.Contains(p) {
		return 0
	}
	return s.NearestOnEdge(p).Sub(p).Len()
}

// TouchesCircle reports whether s shares a point with the given disc.
func (s *Shape) TouchesCircle(centre Vec, radius float64) bool {
	return s.bounds.Grow(radius).Contains(centre) && s.Distance(centre) <= radius
}

// TouchesSegment reports whether s shares a point with the segment from a to b.
func (s *Shape) TouchesSegment(a, b Vec) bool {
	if !s.bounds.Overlaps(Rect{a, a}.Cover(b)) {
		return false
	}
	if s.IsCircle() {
		return s.Contains(NearestOnSegment(s.centre, a, b))
	}
	for c, d := range s.Edges() {
		if segmentsMeet(a, b, c, d) {
			return true
		}
	}
	return s.Contains(a)
}

// Touches reports whether s and t share a point, also when one is wholly inside the other.
func (s *Shape) Touches(t *Shape) bool {
	switch {
	case !s.bounds.Overlaps(t.bounds):
		return false
	case s.IsCircle():
		return t.TouchesCircle(s.centre, s.radius)
	case t.IsCircle():
		return s.TouchesCircle(t.centre, t.radius)
	}
	for a, b := range s.Edges() {
		if t.TouchesSegment(a, b) {
			return true
		}
	}
	return s.Contains(Vec(t.points[0]))
}

// NearestOnSegment returns the point from a to b that is nearest to p.
func NearestOnSegment(p, a, b Vec) Vec {
	along := b.Sub(a)
	lengthSq := along.LenSq()
	if lengthSq == 0 {
		return a
	}
	return a.Lerp(b, Clamp(p.Sub(a).Dot(along)/lengthSq, 0, 1))
}

func segmentsMeet(a, b, c, d Vec) bool {
	return straddles(a, b, c, d) && straddles(c, d, a, b) &&
		Rect{a, a}.Cover(b).Overlaps(Rect{c, c}.Cover(d))
}

// straddles reports whether c and d are not both strictly on one side of the line ab.
func straddles(a, b, c, d Vec) bool {
	along := b.Sub(a)
	return along.Cross(c.Sub(a))*along.Cross(d.Sub(a)) <= 0
}
