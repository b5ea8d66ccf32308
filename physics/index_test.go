package physics_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/physics"
)

func bruteForce(shapes []*physics.Shape, area physics.Rect) []int32 {
	var ids []int32
	for id, s := range shapes {
		if s.Bounds().Overlaps(area) {
			ids = append(ids, int32(id))
		}
	}
	return ids
}

// checkIndex asks about each shape's corners, where rounding decides the cell, and about random areas.
func checkIndex(t *testing.T, r *physics.Rand, shapes []*physics.Shape, cellSize float64) bool {
	t.Helper()
	index := physics.NewIndex(shapes, cellSize)
	areas := []physics.Rect{physics.RectAt(-1e15, -1e15, 2e15, 2e15)}
	for _, s := range shapes {
		for _, corner := range s.Bounds().Corners() {
			areas = append(areas, physics.Rect{Min: corner, Max: corner})
		}
		areas = append(areas, physics.RectAt(r.Between(-700, 700), r.Between(-700, 700), r.Between(0, 200), r.Between(0, 200)))
	}
	for _, area := range areas {
		if want, got := bruteForce(shapes, area), index.Near(area, nil); !slices.Equal(want, got) {
			return assert.Equal(t, want, got, "near %v, with cells of %v", area, cellSize)
		}
	}
	return true
}

func scattered(r *physics.Rand, n int) []*physics.Shape {
	shapes := make([]*physics.Shape, n)
	for i := range shapes {
		shapes[i] = randomOutline(r).ours(0.2)
	}
	return shapes
}

func TestIndexAgreesWithBruteForce(t *testing.T) {
	r := physics.Rand(1)
	for n := range 40 {
		checkIndex(t, &r, scattered(&r, n), r.Between(0, 200))
	}
}

func TestIndexFindsShapesThatStartOnACellsEdge(t *testing.T) {
	r := physics.Rand(2)
	for side := 1.0; side < 200; side++ {
		var shapes []*physics.Shape
		origin := float64(r.IntN(2)) * r.Float()
		for i := range 12 {
			at := origin + float64(i)*side
			shapes = append(shapes, physics.NewBox(physics.RectAt(at, at, side, side)), physics.NewCircle(physics.V(at+side, at+side), side))
		}
		if !checkIndex(t, &r, shapes, side) {
			return
		}
	}
}

func TestIndexFindsAShapeWhereItWasPlaced(t *testing.T) {
	r := physics.Rand(3)
	shapes := scattered(&r, 30)
	for i, model := range shapes {
		shapes[i] = model.Clone()
		shapes[i].Place(model, physics.V(100, -200), physics.Heading(2))
	}
	checkIndex(t, &r, shapes, 20)
}

func TestAPileOfVastShapesTakesLittleMemory(t *testing.T) {
	shapes := make([]*physics.Shape, 100)
	for i := range shapes {
		shapes[i] = physics.NewCircle(physics.V(float64(i), 0), 1e9)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	index := physics.NewIndex(shapes, 1)
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20))
	assert.Len(t, index.Near(physics.Rect{}, nil), len(shapes))
}

func TestManyGoroutinesBuildIndexesAtOnce(t *testing.T) {
	var builders sync.WaitGroup
	for seed := range physics.Rand(16) {
		builders.Go(func() { checkIndex(t, &seed, scattered(&seed, 20), 50) })
	}
	builders.Wait()
}
