package battleship

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quintet/entities"
	"quintet/physics"
)

// mean averages a measure over the seeds from 0, on all cores.
func mean(seeds int, measure func(seed uint64) float64) float64 {
	values, workers := make([]float64, seeds), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for seed := worker; seed < seeds; seed += workers {
				values[seed] = measure(uint64(seed))
			}
		})
	}
	group.Wait()
	var sum float64
	for _, value := range values {
		sum += value
	}
	return sum / float64(seeds)
}

func BenchmarkFigureShotsToSinkARandomFleet(b *testing.B) {
	for _, strength := range entities.Strengths() {
		b.Run(string(strength), func(b *testing.B) {
			const fleets = 2000
			var hits atomic.Int64
			b.ReportMetric(mean(fleets, func(seed uint64) float64 {
				g, random := newGunner(strength, true), physics.Rand(seed)
				side := Side{Shots: sinkAll(&g, RandomFleet(&random), &random)}
				scored, _ := side.Score()
				hits.Add(int64(scored))
				return float64(len(side.Shots))
			}), "shots")
			b.ReportMetric(float64(hits.Load())/fleets, "hits")
		})
	}
	// This bot cheats: it finishes each vessel that a missile or blast has hit without a miss. What
	// is left is the hits and the search, which no deduction can spare.
	b.Run("shown-each-vessel-it-hits", func(b *testing.B) {
		b.ReportMetric(mean(500, func(seed uint64) float64 {
			g, random := newGunner(entities.Hard, true), physics.Rand(seed)
			sea := Sea{Fleet: RandomFleet(&random)}
			var shots []Shot
			for sea.Afloat() > 0 {
				var target Column
				if i := slices.IndexFunc(sea.Fleet[:], func(v Vessel) bool { return !sea.unharmed(v) && sea.Intact(v) > 0 }); i >= 0 {
					target = pick(sea.Fleet[i].Area().Grid().without(sea.Struck[sea.Fleet[i].Layer]), &random)
				} else {
					target = g.worth(NewChart(shots, nil), &random).Best()
				}
				answer, _ := sea.drop(target, true)
				shots = append(shots, Shot{target, answer})
			}
			return float64(len(shots))
		}), "shots")
	})
}

// wins returns the percentage of games that a hard bot wins outright, taking each seat in turn.
func wins(games int, mode string, rival entities.Who, tune func(ours, theirs *bot)) float64 {
	return 100 * mean(games, func(seed uint64) float64 {
		b, seat := New(setupOf(mode, seed), nil), entities.Seat(seed%2)
		bots := [2]entities.Bot{b.NewBot(seat, entities.Hard), b.NewBot(Enemy(seat), rival)}
		tune(bots[0].(*bot), bots[1].(*bot))
		return float64((finish(b, bots).Winners & entities.SeatsOf(seat)).Count())
	})
}

func BenchmarkFigureWinsAgainstARandomFleet(b *testing.B) {
	b.Run("density", func(b *testing.B) {
		b.ReportMetric(wins(400, ClassicMode, entities.Medium, func(_, _ *bot) {}), "%won")
	})
}

// BenchmarkFigureArsenal pits a bot that buys one thing against one that buys nothing.
func BenchmarkFigureArsenal(b *testing.B) {
	for i, buys := range []doctrine{{lances: true}, {clusters: true}, {shields: true}, {voyages: true}, doctrineOf(entities.Hard)} {
		b.Run([]string{"lances", "clusters", "shields", "voyages", "everything"}[i], func(b *testing.B) {
			b.ReportMetric(wins(150, ArsenalMode, entities.Hard, func(ours, theirs *bot) { ours.doctrine, theirs.doctrine = buys, doctrine{} }), "%won")
		})
	}
}

func BenchmarkFigureTimeToPickAShot(b *testing.B) {
	var times []time.Duration
	for seed := range uint64(20) {
		battle := New(setupOf(ClassicMode, seed), nil)
		bots := [2]entities.Bot{battle.NewBot(0, entities.Hard), battle.NewBot(1, entities.Hard)}
		for turn(battle, bots, nil); battle.Phase != Over; {
			start := time.Now()
			turn(battle, bots, nil)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}
