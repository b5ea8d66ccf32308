package circuit_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	. "quintet/entities/race/circuit" //nolint:revive // The tests read best in the package's own words.
	"quintet/levels/track"
)

func course(t *testing.T, text string, landing bool) *Course {
	t.Helper()
	c, err := track.Course(entities.Level{Name: "test", Data: []byte(text)}, 1, 0, landing)
	require.NoError(t, err)
	return c
}

func TestSegmentHoldsTheCellsWhoseInsideTheLineCrosses(t *testing.T) {
	const reach = 12
	for x := -reach; x <= reach; x++ {
		for y := -reach; y <= reach; y++ {
			// The line crosses borders only at even multiples of 1/steps, so odd ones sample every cell.
			steps := 4 * max(x, -x, 1) * max(y, -y, 1)
			cell := func(length, step int) int { return (2*length*step+steps+2*reach*steps)/(2*steps) - reach }
			want := []Point{{}}
			for step := 1; step < steps; step += 2 {
				want = append(want, Pt(cell(x, step), cell(y, step)))
			}
			got := slices.AppendSeq([]Point{{}}, Segment(Pt(x, y)))
			require.Equal(t, slices.Compact(want), got, "to %d, %d", x, y)
		}
	}
}

func TestMoveRule(t *testing.T) {
	for name, c := range map[string]struct {
		track    string
		landing  bool
		velocity Point
		result   Result
		to       Pose
	}{
		"velocity carries the car":            {"P---F", false, Pt(3, 0), Moved, Pose{At: Pt(3, 0), Velocity: Pt(3, 0)}},
		"off the grid is wall":                {"P---F", false, Pt(1, 1), Crashed, Pose{}},
		"a wall cannot be jumped":             {"PX--F", false, Pt(3, 0), Crashed, Pose{}},
		"landing jumps a wall":                {"PX--F", true, Pt(3, 0), Moved, Pose{At: Pt(3, 0), Velocity: Pt(3, 0)}},
		"landing jumps the finish too":        {"PF---", true, Pt(3, 0), Moved, Pose{At: Pt(3, 0), Velocity: Pt(3, 0)}},
		"a finish before a wall ends it":      {"P-FX-", false, Pt(9, 0), Finished, Pose{At: Pt(2, 0), Velocity: Pt(9, 0)}},
		"a corner is not entered":             {"PXF\nX--", false, Pt(1, 1), Moved, Pose{At: Pt(1, 1), Velocity: Pt(1, 1)}},
		"the finish is road till checkpoints": {"PF-1", false, Pt(2, 0), Moved, Pose{At: Pt(2, 0), Velocity: Pt(2, 0)}},
		"checkpoints count only in order":     {"P21-F", false, Pt(4, 0), Moved, Pose{Pt(4, 0), Pt(4, 0), 1}},
		"one move takes several checkpoints":  {"P13F", false, Pt(3, 0), Finished, Pose{Pt(3, 0), Pt(3, 0), 2}},
		"a crash takes no checkpoint":         {"P1XF", false, Pt(2, 0), Crashed, Pose{}},
		"an arrow finishes its own way":       {"P->-", false, Pt(3, 0), Finished, Pose{At: Pt(2, 0), Velocity: Pt(3, 0)}},
		"an arrow is a wall the other way":    {"P-<-1", false, Pt(3, 0), Crashed, Pose{}},
		"an arrow is road along its line":     {"P-^-", false, Pt(3, 0), Moved, Pose{At: Pt(3, 0), Velocity: Pt(3, 0)}},
	} {
		t.Run(name, func(t *testing.T) {
			move := course(t, c.track, c.landing).Drive(Pose{Velocity: c.velocity.Sub(Pt(1, 0))}, Pt(1, 0))
			assert.Equal(t, c.result, move.Result)
			assert.Equal(t, c.to, move.To)
			assert.Equal(t, map[bool]int{true: 25, false: 1}[c.result == Crashed], move.Cost())
		})
	}
}
