package scenario

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/solarlune/resolv"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/physics"
)

// midBattle is the tick from which swarms are timed, and timedTicks how many are.
const (
	midBattle  = 20 * drones.TicksPerSecond
	timedTicks = 40
)

// melee mixes four armies over the whole field.
func melee(size int) entities.Level {
	side := sideFor(size)
	text := fmt.Sprintf("field %d %d\n", side, side)
	for team := range drones.Team(drones.Teams) {
		text += fmt.Sprintf("team %s drones %d castle 9 9 camp 0 0 %d %d\n", team, size/4, side, side)
	}
	return entities.Level{Name: "melee", Data: []byte(text)}
}

// apart leaves four armies in the corners of the largest field.
func apart(size int) entities.Level {
	side := sideFor(size / 4)
	text := fmt.Sprintf("field %d %d\n", 3*side, 3*side)
	for team := range drones.Team(drones.Teams) {
		text += fmt.Sprintf("team %s drones %d castle 9 9 camp %d %d %d %d\n", team, size/4, int(team&1)*2*side, int(team>>1)*2*side, side, side)
	}
	return entities.Level{Name: "apart", Data: []byte(text)}
}

// stragglers sends one whole army after three drones in the far corners.
func stragglers(size int) entities.Level {
	side := sideFor(size)
	far := side * 3 / 2
	text := fmt.Sprintf("field %d %d\nfocus-after 0\nteam red drones %d castle 9 9 camp 0 0 %d %d\n", far, far, size-3, side, side)
	for team := drones.Green; team <= drones.Blue; team++ {
		text += fmt.Sprintf("team %s drones 1 castle 9 9 camp %d %d 5 5\n", team, int(team&1)*(far-5), int(team>>1)*(far-5))
	}
	return entities.Level{Name: "stragglers", Data: []byte(text)}
}

func sideFor(size int) (side int) {
	for side*side < 25*size {
		side++
	}
	return side
}

// stopwatch times the same ticks of a battle again and again.
type stopwatch struct {
	match    *entities.Match
	snapshot []byte
	drones   int
}

func newStopwatch(b *testing.B, level entities.Level, from int) *stopwatch {
	runner := start(b, level, 1)
	for runner.Tick() < from {
		require.True(b, runner.StepNow(b.Context()))
	}
	return &stopwatch{runner.Match, runner.Save(nil), len(battleOf(runner).Drones)}
}

// tick returns the mean time of a tick, with events on.
func (s *stopwatch) tick(b *testing.B) time.Duration {
	require.NoError(b, s.match.Load(s.snapshot, 0))
	events := make(entities.Events, 0, 4096)
	began := time.Now()
	for range timedTicks {
		events = events[:0]
		s.match.Step(nil, &events)
	}
	return time.Since(began) / timedTicks
}

// best returns the least of several timings, which is the one that other work disturbed least.
func best(b *testing.B, timing func(*testing.B) time.Duration) float64 {
	least := time.Hour
	for range 5 {
		least = min(least, timing(b))
	}
	return float64(least)
}

// plainResolv moves circles of the swarms' size and density in a Space and tests them for overlap.
func plainResolv(count, cell int) func(*testing.B) time.Duration {
	side, dice := sideFor(count), physics.Rand(1)
	space := resolv.NewSpace(side, side, cell, cell)
	circles, steps := make([]*resolv.Circle, count), make([]physics.Vec, count)
	for i := range circles {
		circles[i] = resolv.NewCircle(dice.Between(5, float64(side-5)), dice.Between(5, float64(side-5)), drones.Radius)
		steps[i] = physics.Heading(dice.Between(0, 7)).Scale(0.5)
		space.Add(circles[i])
	}
	return func(b *testing.B) time.Duration {
		began, overlaps := time.Now(), 0
		for i, circle := range circles {
			circle.Move(steps[i].X, steps[i].Y)
		}
		for _, circle := range circles {
			circle.IntersectionTest(resolv.IntersectionTestSettings{
				TestAgainst: circle.SelectTouchingCells(0).FilterShapes(),
				OnIntersect: func(resolv.IntersectionSet) bool { overlaps++; return true },
			})
		}
		require.Positive(b, overlaps)
		return time.Since(began)
	}
}

// The peer is given the cell size that suits it best.
func BenchmarkFigureSwarmAgainstResolv(b *testing.B) {
	watch := newStopwatch(b, builtIn(b, "swarm-50k"), midBattle)
	for b.Loop() {
		ours, peer := best(b, watch.tick), float64(time.Hour)
		for _, cell := range []int{2, 4, 8, 16} {
			peer = min(peer, best(b, plainResolv(watch.drones, cell)))
		}
		b.ReportMetric(float64(watch.drones), "drones")
		b.ReportMetric(ours/1e6, "ms/tick")
		b.ReportMetric(peer/1e6, "resolv-ms/tick")
		b.ReportMetric(peer/ours, "times-resolv")
	}
}

func BenchmarkFigureSwarmScaling(b *testing.B) {
	for _, c := range []struct {
		name         string
		small, large entities.Level
		from         int
	}{
		{"fronts", builtIn(b, "swarm-10k"), builtIn(b, "swarm-100k"), midBattle},
		{"melee", melee(10_000), melee(100_000), 2 * drones.TicksPerSecond},
		{"apart", apart(10_000), apart(100_000), 2 * drones.TicksPerSecond},
		{"stragglers", stragglers(10_000), stragglers(100_000), 2 * drones.TicksPerSecond},
	} {
		b.Run(c.name, func(b *testing.B) {
			small, large := newStopwatch(b, c.small, c.from), newStopwatch(b, c.large, c.from)
			for b.Loop() {
				few, many := best(b, small.tick), best(b, large.tick)
				b.ReportMetric(few/float64(small.drones), "ns/drone-10k")
				b.ReportMetric(many/float64(large.drones), "ns/drone-100k")
				b.ReportMetric(many/float64(large.drones)/(few/float64(small.drones)), "growth")
				b.ReportMetric(float64(time.Second/drones.TicksPerSecond)/many, "times-real-time-100k")
			}
		})
	}
}

func BenchmarkFigureSwarmMemory(b *testing.B) {
	for name, level := range map[string]entities.Level{"fronts": builtIn(b, "swarm-100k"), "melee": melee(100_000)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before := liveBytes()
				runner := start(b, level, 1)
				for range 100 {
					runner.Step(nil, nil)
				}
				// AllocsPerRun would switch to one core.
				const ticks = 50
				var first, last runtime.MemStats
				runtime.ReadMemStats(&first)
				for range ticks {
					runner.Step(nil, nil)
				}
				runtime.ReadMemStats(&last)
				b.ReportMetric(float64(last.Mallocs-first.Mallocs)/ticks, "allocs/tick")
				runner.Checksum()
				b.ReportMetric(float64(liveBytes()-before)/100_000, "bytes/drone")
				runtime.KeepAlive(runner)
			}
		})
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func BenchmarkFigureSwarmSnapshot(b *testing.B) {
	watch := newStopwatch(b, builtIn(b, "swarm-50k"), midBattle)
	for b.Loop() {
		b.ReportMetric(float64(len(watch.snapshot))/float64(watch.drones), "bytes/drone")
		b.ReportMetric(best(b, timed(func() { watch.snapshot = watch.match.Save(watch.snapshot[:0]) }))/1e6, "ms/save")
		b.ReportMetric(best(b, timed(func() { require.NoError(b, watch.match.Load(watch.snapshot, 0)) }))/1e6, "ms/load")
	}
}

func timed(do func()) func(*testing.B) time.Duration {
	return func(*testing.B) time.Duration {
		began := time.Now()
		do()
		return time.Since(began)
	}
}

// BenchmarkTick is for profiling.
func BenchmarkTick(b *testing.B) {
	for _, level := range []entities.Level{builtIn(b, "swarm-50k"), melee(50_000), apart(50_000)} {
		b.Run(level.Name, func(b *testing.B) {
			from := 2 * drones.TicksPerSecond
			if strings.HasPrefix(level.Name, "swarm") {
				from = midBattle
			}
			watch, least := newStopwatch(b, level, from), time.Hour
			for b.Loop() {
				least = min(least, watch.tick(b))
			}
			b.ReportMetric(float64(least)/float64(watch.drones), "ns/drone")
		})
	}
}
