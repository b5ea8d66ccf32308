package physics

import (
	"iter"
	"sync"

	"github.com/solarlune/resolv"
)

// resolvLock guards resolv's package-level id counter, which every new shape bumps.
var resolvLock sync.Mutex //nolint:gochecknoglobals // The state it guards is resolv's own global.

// Shape is a solid resolv circle or polygon. A polygon may be concave, as long
// as its edges do not cross. Many goroutines may test against one Shape.
type Shape struct {
	body   resolv.IShape
	points []resolv.Vector // the polygon's own vertices; nil for a circle
	centre Vec
	radius float64
	bounds Rect
}

// NewCircle returns a disc.
func NewCircle(centre Vec, radius float64) *Shape {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	return &Shape{
		body:   resolv.NewCircle(centre.X, centre.Y, radius),
		centre: centre,
		radius: radius,
		bounds: Rect{centre, centre}.Grow(radius),
	}
}

// NewPolygon returns the polygon through three or more points, in either winding.
func NewPolygon(points ...Vec) *Shape {
	vertices := make([]resolv.Vector, len(points))
	for i, p := range points {
		vertices[i] = resolv.Vector(p)
	}
	resolvLock.Lock()
	defer resolvLock.Unlock()
	polygon := resolv.NewConvexPolygonVec(resolv.Vector{}, vertices)
	s := &Shape{body: polygon, points: polygon.Points}
	s.measure()
	return s
}

// NewBox returns the polygon that fills r.
func NewBox(r Rect) *Shape {
	corners := r.Corners()
	return NewPolygon(corners[:]...)
}

// Clone returns a copy that can be placed without moving s.
func (s *Shape) Clone() *Shape {
	if s.IsCircle() {
		return NewCircle(s.centre, s.radius)
	}
	return NewPolygon(s.Points()...)
}

// Place makes s, a clone of model, into model turned about the origin to the
// unit vector heading and then moved by offset. It allocates nothing.
func (s *Shape) Place(model *Shape, offset, heading Vec) {
	if s.IsCircle() {
		s.centre = model.centre.Turn(heading).Add(offset)
		s.bounds = Rect{s.centre, s.centre}.Grow(s.radius)
		return
	}
	for i, p := range model.points {
		s.points[i] = resolv.Vector(Vec(p).Turn(heading).Add(offset))
	}
	s.measure()
}

// IsCircle tells a circle from a polygon.
func (s *Shape) IsCircle() bool { return s.points == nil }

// Centre returns the middle of the bounds.
func (s *Shape) Centre() Vec { return s.centre }

// Radius returns a circle's radius, and 0 for a polygon.
func (s *Shape) Radius() float64 { return s.radius }

// Bounds returns the least rectangle that holds s.
func (s *Shape) Bounds() Rect { return s.bounds }

// Points returns a copy of a polygon's vertices.
func (s *Shape) Points() []Vec {
	points := make([]Vec, len(s.points))
	for i, p := range s.points {
		points[i] = Vec(p)
	}
	return points
}

// Edges yields the two ends of each edge of a polygon.
func (s *Shape) Edges() iter.Seq2[Vec, Vec] {
	return func(yield func(Vec, Vec) bool) {
		previous := len(s.points) - 1
		for i, p := range s.points {
			if !yield(Vec(s.points[previous]), Vec(p)) {
				return
			}
			previous = i
		}
	}
}

func (s *Shape) measure() {
	s.bounds = Rect{Vec(s.points[0]), Vec(s.points[0])}
	for _, p := range s.points[1:] {
		s.bounds = s.bounds.Cover(Vec(p))
	}
	s.centre = s.bounds.Centre()
}
