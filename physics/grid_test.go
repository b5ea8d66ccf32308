package physics

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// scatteredGrid returns a sorted grid of any size, the marks that it was given, and their places.
func scatteredGrid(t *rapid.T) (*Grid, []Mark, []int32) {
	corner := Spot{rapid.Int32Range(1, 200*Unit).Draw(t, "width"), rapid.Int32Range(1, 200*Unit).Draw(t, "height")}
	marks := make([]Mark, rapid.IntRange(0, 90).Draw(t, "marks"))
	dice := Rand(rapid.Uint64().Draw(t, "seed"))
	for i := range marks {
		marks[i] = Mark{Spot{int32(dice.IntN(int(corner.X) + 1)), int32(dice.IntN(int(corner.Y) + 1))}, 1 << dice.IntN(4) >> 1}
	}
	grid := NewGrid(corner, len(marks))
	grid.Sort(marks[:len(marks)/2])
	return grid, marks, grid.Sort(marks)
}

func spotIn(t *rapid.T, g *Grid) Spot {
	return Spot{rapid.Int32Range(0, g.corner.X).Draw(t, "x"), rapid.Int32Range(0, g.corner.Y).Draw(t, "y")}
}

func TestSortKeepsEveryMarkThatHasAGroup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, marks, places := scatteredGrid(t)
		kept := 0
		for i, mark := range marks {
			require.Equal(t, mark.Group == 0, places[i] < 0)
			if mark.Group != 0 {
				kept++
				cell := grid.Around(mark.At, 0)
				from, to := grid.Span(cell.Top, cell.Left, cell.Right)
				require.True(t, from <= places[i] && places[i] < to)
				require.Equal(t, mark, grid.Marks[places[i]])
			}
		}
		assert.Len(t, grid.Marks, kept)
	})
}

func TestSearchesAgreeWithLookingAtEveryMark(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, _, _ := scatteredGrid(t)
		ring := Ring{Centre: spotIn(t, grid), Least: rapid.Int32Range(0, 60).Draw(t, "least") * Unit, Groups: rapid.Uint8Range(1, 7).Draw(t, "groups")}
		ring.Most = ring.Least + rapid.Int32Range(0, 300).Draw(t, "width")*Unit
		distance := func(place int32) int64 {
			if place < 0 {
				return -1
			}
			return grid.Marks[place].At.Sub(ring.Centre).LenSq()
		}
		closest, furthest := int64(-1), int64(-1)
		for i, mark := range grid.Marks {
			if d := distance(int32(i)); mark.Group&ring.Groups != 0 && d >= int64(ring.Least)*int64(ring.Least) && d <= int64(ring.Most)*int64(ring.Most) {
				if furthest = max(furthest, d); closest < 0 || d < closest {
					closest = d
				}
			}
		}
		assert.Equal(t, closest, distance(grid.Closest(ring)))
		assert.Equal(t, furthest, distance(grid.Furthest(ring)))
	})
}

func TestFirstAlongAgreesWithShapes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, _, _ := scatteredGrid(t)
		step := rapid.Int32Range(-20*Unit, 20*Unit)
		from, move := spotIn(t, grid), Spot{step.Draw(t, "dx"), step.Draw(t, "dy")}
		touched := func(mark Mark, radius float64) bool {
			return mark.Group&3 != 0 && NewCircle(mark.At.Vec(), radius).TouchesSegment(from.Vec(), from.Add(move).Vec())
		}
		first := grid.FirstAlong(from, move, 3*Unit, 3)
		require.True(t, first < 0 || touched(grid.Marks[first], 3.001))
		for _, mark := range grid.Marks {
			if touched(mark, 2.999) {
				require.GreaterOrEqual(t, first, int32(0))
				require.GreaterOrEqual(t, mark.At.Sub(grid.Marks[first].At).Dot(move), int64(0))
			}
		}
	})
}
