package solver_test

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/physics"
)

// winding returns a square track with one road, a twenty-fifth of the side
// wide, that crosses it six times between hairpins and has a few obstacles.
func winding(side int) *circuit.Track {
	const crossings, obstaclesEach = 6, 3
	grid := circuit.NewTrack(side, side)
	fill := func(x, y, cols, rows int, cell circuit.Cell) {
		for i := range cols * rows {
			grid.Set(circuit.Pt(x+i%cols, y+i/cols), cell)
		}
	}
	random := physics.Rand(side)
	width := side / 25
	gap := (side - 2 - width) / (crossings - 1)
	for i := range crossings {
		top := 1 + i*gap
		fill(1, top, side-2, width, circuit.Road)
		if i < crossings-1 {
			fill(1+(1-i%2)*(side-2-width), top, width, gap, circuit.Road)
		}
		for range obstaclesEach {
			size := max(1, width/5)
			fill(2*width+random.IntN(side-4*width), top+random.IntN(width-size), size, size, circuit.Wall)
		}
	}
	grid.Set(circuit.Pt(1, 1+width/2), circuit.Start)
	fill(1, 1+(crossings-1)*gap, 1, width, circuit.Finish)
	return grid
}

func timedSolve(b *testing.B, grid *circuit.Track) (cost int, each time.Duration) {
	for b.Loop() {
		route, err := solver.New(circuit.NewCourse(grid, false)).Best(b.Context(), solver.Full())
		require.NoError(b, err)
		cost = route.Cost
	}
	b.ReportMetric(float64(cost), "cost")
	return cost, b.Elapsed() / time.Duration(b.N)
}

func BenchmarkFigureAgainstDijkstra(b *testing.B) {
	for _, side := range []int{250, 500} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			grid := winding(side)
			cost, ours := timedSolve(b, grid)
			c := circuit.NewCourse(grid, false)
			began := time.Now()
			require.Equal(b, plainDijkstra(c, c.Grid()), cost)
			theirs := time.Since(began)
			b.ReportMetric(theirs.Seconds(), "dijkstra-s")
			b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
		})
	}
}

// The memory is all that a solve allocates, freed or not, so the peak is lower.
func BenchmarkFigureThousandSquare(b *testing.B) {
	open := circuit.NewTrack(1000, 1000)
	for at := range open.All() {
		open.Set(at, circuit.Road)
	}
	open.Cells[0], open.Cells[len(open.Cells)-1] = circuit.Start, circuit.Finish
	for i, grid := range []*circuit.Track{winding(1000), open} {
		b.Run([]string{"winding", "open"}[i], func(b *testing.B) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			timedSolve(b, grid)
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/1e6, "MB")
		})
	}
}
