package bricks_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/solarlune/resolv"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels/bricks"
	"quintet/netplay/toy"
)

// inPlay returns a built-in level some ticks after the serve, and a function that steps it with events.
func inPlay(t testing.TB, name string, ticks int) (match *entities.Match, step func()) {
	t.Helper()
	match, err := entities.Begin(bricks.Game{}, entities.Setup{Level: builtin(t, name), Seed: 1})
	require.NoError(t, err)
	events := make(entities.Events, 0, 20000)
	step = func() {
		events = events[:0]
		match.Step(nil, &events)
	}
	for range arkanoid.StageCountdown + ticks {
		step()
	}
	return match, step
}

// allocatingTicks warms the storm up, plays on, and returns the ticks during which anything was allocated.
func allocatingTicks(t *testing.T) (match *entities.Match, ticks []int) {
	t.Helper()
	const span = 6 * arkanoid.Second
	match, step := inPlay(t, "storm", 1)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for range span {
		step()
	}
	for range span {
		if toy.Allocated(step) > 0 {
			ticks = append(ticks, match.Tick())
		}
	}
	return match, ticks
}

func TestStormKeepsTenThousandBallsInPlayWithoutAllocating(t *testing.T) {
	// The count is the whole process's, so the runtime's own work can add to it.
	// What a tick allocates, it allocates every time that the match is played.
	match, suspects := allocatingTicks(t)
	for again := 0; again < 3 && len(suspects) > 0; again++ {
		_, ticks := allocatingTicks(t)
		suspects = slices.DeleteFunc(suspects, func(tick int) bool { return !slices.Contains(ticks, tick) })
	}
	assert.Empty(t, suspects, "these ticks allocate")
	s := match.State.(*arkanoid.State)
	assert.GreaterOrEqual(t, len(s.Balls), 10000)
	assert.Equal(t, arkanoid.Playing, s.Phase)
}

// plainSpace holds the same balls and blocks in a resolv Space. Its step moves
// each ball and tests it against the blocks in the cells that it touches.
func plainSpace(s *arkanoid.State) (step func()) {
	const cell = 16
	space, blockTag := resolv.NewSpace(arkanoid.FieldSize+cell, arkanoid.FieldSize+cell, cell, cell), resolv.Tags(1)
	for id, block := range s.Blocks {
		if box := s.BlockBox(id); block.Kind != arkanoid.Empty {
			shape := resolv.NewRectangleFromTopLeft(box.Min.X, box.Min.Y, box.Width(), box.Height())
			shape.Tags().Set(blockTag)
			space.Add(shape)
		}
	}
	circles, moves := make([]*resolv.Circle, len(s.Balls)), make([]resolv.Vector, len(s.Balls))
	for i, ball := range s.Balls {
		circles[i], moves[i] = resolv.NewCircle(ball.At.X, ball.At.Y, s.Stage().Radius()), resolv.Vector(ball.Heading.Scale(s.Speed()))
		space.Add(circles[i])
	}
	return func() {
		for i, circle := range circles {
			move := &moves[i]
			next := circle.Position().Add(*move)
			if next.X < 0 || next.X > arkanoid.FieldSize {
				move.X = -move.X
			}
			if next.Y < 0 || next.Y > arkanoid.FloorY {
				move.Y = -move.Y
			}
			circle.MoveVec(*move)
			circle.IntersectionTest(resolv.IntersectionTestSettings{
				TestAgainst: circle.SelectTouchingCells(0).FilterShapes().ByTags(blockTag),
				OnIntersect: func(resolv.IntersectionSet) bool { return false },
			})
		}
	}
}

func timePerCall(calls int, call func()) time.Duration {
	start := time.Now()
	for range calls {
		call()
	}
	return time.Since(start) / time.Duration(calls)
}

func BenchmarkFigureStormTick(b *testing.B) {
	const rounds, ourTicks, theirTicks = 10, 5 * arkanoid.Second, 5
	for b.Loop() {
		match, step := inPlay(b, "storm", 1)
		var ours, theirs time.Duration
		for range rounds { // By turns, so that both meet the same walls and the same load.
			theirs += timePerCall(theirTicks, plainSpace(match.State.(*arkanoid.State))) / rounds
			ours += timePerCall(ourTicks, step) / rounds
		}
		b.ReportMetric(float64(ours.Microseconds()), "µs/tick")
		b.ReportMetric(float64(theirs.Microseconds()), "µs/resolv-tick")
		b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
		b.ReportMetric(testing.AllocsPerRun(100, step), "allocs/tick")
		require.False(b, match.State.Outcome().Over)
	}
}

func BenchmarkFigureSaveAndLoad(b *testing.B) {
	for _, name := range []string{"classic", "storm"} {
		b.Run(name, func(b *testing.B) {
			match, _ := inPlay(b, name, arkanoid.Second)
			var snapshot []byte
			for b.Loop() {
				snapshot = match.Save(snapshot[:0])
				if err := match.Load(snapshot, 1); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(snapshot)), "bytes")
		})
	}
}

func BenchmarkFigureClassicTick(b *testing.B) {
	ticks := 0
	for seed := uint64(0); b.Loop(); seed++ {
		ticks += playMatch(b, entities.Setup{Level: builtin(b, "classic"), Seed: seed}).Clock
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(ticks), "ns/tick")
}
