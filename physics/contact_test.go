package physics_test

import (
	"math"
	"testing"

	"github.com/solarlune/resolv"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/physics"
)

// outline is a circle or a convex polygon, of which both libraries can make a shape.
type outline struct {
	centre  physics.Vec
	radius  float64
	corners []float64 // their angles
}

func randomOutline(r *physics.Rand) outline {
	o := outline{centre: physics.V(r.Between(-300, 300), r.Between(-300, 300)), radius: r.Between(30, 300)}
	if sides := r.IntN(8); sides >= 3 {
		start, winding := r.Between(0, 7), float64(2*r.IntN(2)-1)
		for i := range sides {
			o.corners = append(o.corners, start+winding*(float64(i)+r.Between(0, 0.3))*2*math.Pi/float64(sides))
		}
	}
	return o
}

func (o outline) ours(scale float64) *physics.Shape {
	if o.corners == nil {
		return physics.NewCircle(o.centre, o.radius*scale)
	}
	var points []physics.Vec
	for _, angle := range o.corners {
		points = append(points, o.centre.Add(physics.Heading(angle).Scale(o.radius*scale)))
	}
	return physics.NewPolygon(points...)
}

func (o outline) theirs() resolv.IShape {
	if o.corners == nil {
		return resolv.NewCircle(o.centre.X, o.centre.Y, o.radius)
	}
	var points []resolv.Vector
	for _, p := range o.ours(1).Points() {
		points = append(points, resolv.Vector(p))
	}
	return resolv.NewConvexPolygonVec(resolv.Vector{}, points)
}

// holds is a reference that shares nothing with Contains: a convex shape is on one side of each of its edges.
func (o outline) holds(p physics.Vec) bool {
	if o.corners == nil {
		return p.Sub(o.centre).Len() <= o.radius
	}
	for a, b := range o.ours(1).Edges() {
		if b.Sub(a).Cross(p.Sub(a))*b.Sub(a).Cross(o.centre.Sub(a)) < 0 {
			return false
		}
	}
	return true
}

// resolv sees only edges that cross, so containment is added to its answer. It
// also has a tolerance, so pairs that merely graze are left out.
func TestTouchesAgreesWithResolv(t *testing.T) {
	r := physics.Rand(1)
	seen := map[string]int{}
	for range 5000 {
		a, b := randomOutline(&r), randomOutline(&r)
		if a.ours(0.97).Touches(b.ours(0.97)) != a.ours(1.03).Touches(b.ours(1.03)) {
			continue
		}
		want, kind := true, "crossing"
		if !a.theirs().IsIntersecting(b.theirs()) {
			if want, kind = a.holds(b.centre) || b.holds(a.centre), "apart"; want {
				kind = "inside"
			}
		}
		seen[kind]++
		require.Equal(t, want, a.ours(1).Touches(b.ours(1)), "%s: %v and %v", kind, a, b)
		require.Equal(t, want, b.ours(1).Touches(a.ours(1)), "%s: %v and %v", kind, b, a)
	}
	assert.Greater(t, min(seen["crossing"], seen["apart"], seen["inside"]), 50, seen)
}

func TestDistanceIsThatOfTheLargestCircleThatResolvFindsClear(t *testing.T) {
	r := physics.Rand(2)
	for range 3000 {
		o, p := randomOutline(&r), physics.V(r.Between(-500, 500), r.Between(-500, 500))
		distance := o.ours(1).Distance(p)
		require.Equal(t, o.holds(p), o.ours(1).Contains(p))
		require.Equal(t, o.holds(p), distance == 0)
		if distance > 1 {
			require.InDelta(t, distance, o.ours(1).NearestOnEdge(p).Sub(p).Len(), 1e-9)
			require.False(t, resolv.NewCircle(p.X, p.Y, distance-0.01).IsIntersecting(o.theirs()))
			require.True(t, resolv.NewCircle(p.X, p.Y, distance+0.01).IsIntersecting(o.theirs()))
		}
	}
}

func TestAConcavePolygonLeavesItsBayEmpty(t *testing.T) {
	v := physics.V
	cup := physics.NewPolygon(v(0, 0), v(9, 0), v(9, 9), v(6, 9), v(6, 3), v(3, 3), v(3, 9), v(0, 9))
	assert.False(t, cup.Contains(v(4, 6)))
	assert.True(t, cup.Contains(v(1, 3)), "level with a corner")
	assert.InDelta(t, 1, cup.Distance(v(4, 6)), 1e-15)
	assert.False(t, cup.Touches(physics.NewBox(physics.RectAt(4, 4, 1, 9))))
	assert.False(t, cup.TouchesSegment(v(4, 9), v(5, 9)), "in line with two edges")
	assert.True(t, cup.TouchesSegment(v(4, 6), v(7, 6)))
}

func TestShapesThatShareOnlyAnEdgeOrACornerTouch(t *testing.T) {
	box := physics.NewBox(physics.RectAt(0, 0, 2, 2))
	for x := -2.0; x <= 2; x += 2 {
		for y := -2.0; y <= 2; y += 2 {
			assert.True(t, box.Touches(physics.NewBox(physics.RectAt(x, y, 2, 2))), "%v, %v", x, y)
		}
	}
	assert.True(t, box.TouchesCircle(physics.V(5, 6), 5))
	assert.False(t, box.TouchesCircle(physics.V(5, 6), 4.999))
}

func TestPlacingACloneLeavesItsModel(t *testing.T) {
	model := physics.NewBox(physics.RectAt(0, 0, 4, 1))
	placed := model.Clone()
	assert.Zero(t, testing.AllocsPerRun(10, func() { placed.Place(model, physics.V(10, 10), physics.V(0, 1)) }))
	assert.Equal(t, physics.RectAt(9, 10, 1, 4), placed.Bounds())
	assert.Equal(t, physics.RectAt(0, 0, 4, 1), model.Bounds())
}
