package solver_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/levels"
	"quintet/levels/track"
	"quintet/physics"
)

const sharedTracks = "../../../../shared/race/tracks"

func course(t *testing.T, text string) *circuit.Course {
	t.Helper()
	c, err := track.Course(entities.Level{Name: "test", Data: []byte(text)}, 1, 0, false)
	require.NoError(t, err)
	return c
}

// replayed drives a route through the game, as commands, and returns what it cost there.
func replayed(t require.TestingT, course *circuit.Course, route solver.Route) int {
	state := race.New(race.Config{Course: course, Seats: 1})
	start := slices.Index(course.Starts, route.Moves[0].From.At) + 1
	for _, move := range route.Moves {
		require.Equal(t, race.Racing, state.Cars[0].Status)
		order := race.Order{Acceleration: move.Acceleration, Start: start}
		state.Step(entities.Inputs{Commands: []entities.Input{order.Input(0)}}, nil)
	}
	require.Equal(t, race.Finished, state.Cars[0].Status)
	return state.Cars[0].Cost()
}

func TestSharedTracksLoadAndCostWhatIsExpected(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(sharedTracks, "expected.tsv"))
	if err != nil {
		t.Skip("no shared tracks")
	}
	expected := map[string][]string{}
	for row := range strings.Lines(string(table)) {
		fields := strings.Fields(row)
		expected[fields[0]] = fields[1:]
	}
	files, err := filepath.Glob(filepath.Join(sharedTracks, "*-*"))
	require.NoError(t, err)
	matched := 0
	for _, file := range files {
		level, err := levels.ReadFile(file)
		require.NoError(t, err)
		for rule, landing := range []bool{false, true} {
			c, err := track.Course(level, 1, 0, landing)
			require.NoError(t, err)
			route, err := solver.New(c).Best(t.Context(), solver.Full())
			require.NoError(t, err, file)
			assert.Equal(t, route.Cost, replayed(t, c, route), file)
			if costs, listed := expected[filepath.Base(file)]; listed {
				assert.Equal(t, costs[rule], strconv.Itoa(route.Cost), "%s, landing %v", file, landing)
				matched++
			} else {
				assert.Equal(t, plainDijkstra(c, c.Grid()), route.Cost, "%s, landing %v", file, landing)
			}
		}
	}
	assert.Equal(t, 2*(len(expected)-1), matched)
	t.Logf("%d files load, %d costs match", len(files), matched)
}

func randomCourse(t *rapid.T) *circuit.Course {
	random := physics.Rand(rapid.Uint64().Draw(t, "seed"))
	grid := circuit.NewTrack(2+random.IntN(26), 1+random.IntN(18))
	walls := max(0, random.Between(-0.1, 0.6))
	for at := range grid.All() {
		if !random.Chance(walls) {
			grid.Set(at, circuit.Road)
		}
	}
	scatter := func(cell circuit.Cell) {
		for range 1 + random.IntN(3) {
			grid.Cells[random.IntN(len(grid.Cells))] = cell
		}
	}
	for n := range random.IntN(4) {
		scatter(circuit.Numbered(2*n + 1))
	}
	scatter(circuit.Finish + circuit.Cell(random.IntN(5)))
	scatter(circuit.Start)
	return circuit.NewCourse(grid, random.Chance(0.3))
}

func TestSolverAgreesWithPlainDijkstra(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomCourse(t)
		from := c.Grid()
		moving := rapid.Bool().Draw(t, "moving")
		if moving {
			from[0].Velocity = circuit.Pt(rapid.IntRange(-9, 9).Draw(t, "vx"), rapid.IntRange(-9, 9).Draw(t, "vy"))
		}
		want := plainDijkstra(c, from)
		s := solver.New(c)
		if rapid.Bool().Draw(t, "shadows") {
			s.AlwaysUseShadows()
		}
		route, err := s.Solve(t.Context(), solver.Query{From: from, Budget: solver.Full()})
		if want == 0 {
			require.ErrorIs(t, err, solver.ErrUnsolvable)
			return
		}
		require.NoError(t, err)
		require.Equal(t, want, route.Cost)
		if !moving {
			require.Equal(t, want, replayed(t, c, route))
		}
	})
}

func TestACrashCanBeTheCheapestWayToStop(t *testing.T) {
	// Braking from a speed of 30 and driving back would cost far more than a crash.
	c := course(t, "P"+strings.Repeat("-", 498)+"1\n"+strings.Repeat("X", 499)+"-\n"+strings.Repeat("X", 499)+"F")
	from := []circuit.Pose{{At: circuit.Pt(469, 0), Velocity: circuit.Pt(30, 0)}}
	s := solver.New(c)
	s.AlwaysUseShadows()
	route, err := s.Solve(t.Context(), solver.Query{From: from, Budget: solver.Full()})
	require.NoError(t, err)
	assert.Equal(t, plainDijkstra(c, from), route.Cost)
	assert.Equal(t, circuit.Crashed, route.Moves[1].Result)
}

func TestWindingTrackIsSolvedExactly(t *testing.T) {
	c := circuit.NewCourse(winding(100), false)
	route, err := solver.New(c).Best(t.Context(), solver.Full())
	require.NoError(t, err)
	assert.Equal(t, plainDijkstra(c, c.Grid()), route.Cost)
}

func TestWalledOffFinishNeedsNoSearch(t *testing.T) {
	_, err := solver.New(course(t, "P-1-X-F")).Best(t.Context(), solver.Budget{})
	assert.ErrorIs(t, err, solver.ErrUnsolvable)
}

func TestFirstMoveKeepsOffOtherCars(t *testing.T) {
	c := course(t, "P--F\n----")
	route, err := solver.New(c).Solve(t.Context(), solver.Query{From: c.Grid(), Avoid: []circuit.Point{{X: 1}}, Budget: solver.Full()})
	require.NoError(t, err)
	assert.Equal(t, circuit.Pt(1, 1), route.Moves[0].End)
}

func TestSearchStopsAtItsBudgetOrWhenCancelled(t *testing.T) {
	s := solver.New(circuit.NewCourse(winding(250), false))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := s.Best(cancelled, solver.Full())
	require.ErrorIs(t, err, context.Canceled)
	_, err = s.Best(t.Context(), solver.Budget{Bytes: 1 << 30, Steps: 1000})
	require.ErrorIs(t, err, solver.ErrTooHard)
	_, err = s.Best(t.Context(), solver.Budget{Bytes: 1000, Steps: 1 << 40})
	require.ErrorIs(t, err, solver.ErrTooHard)
	_, err = s.Best(t.Context(), solver.Full())
	require.NoError(t, err)
}

func TestDoomedMovesAreThoseNoBrakingCanSave(t *testing.T) {
	// At speed 3 on column 5, braking lands on 7 and 8; coasting reaches 8, then 10, which is wall.
	doomed, err := solver.New(course(t, "P---------XF")).Doomed(t.Context(), circuit.Pose{At: circuit.Pt(5, 0), Velocity: circuit.Pt(3, 0)})
	require.NoError(t, err)
	assert.Equal(t, [9]bool{4: true, 5: true}, doomed)

	doomed, err = solver.New(course(t, "P---------F")).Doomed(t.Context(), circuit.Pose{At: circuit.Pt(5, 0), Velocity: circuit.Pt(3, 0)})
	require.NoError(t, err)
	assert.Equal(t, [9]bool{}, doomed, "the finish saves the car")
}
