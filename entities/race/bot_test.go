package race_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/race"
	"quintet/entities/race/solver"
	"quintet/levels"
	"quintet/levels/track"
)

func (w world) playOut(ctx context.Context) []race.Car {
	runner := entities.NewRunner(w.Match)
	defer runner.Close()
	for runner.StepNow(ctx) {
		continue
	}
	return w.race.Cars
}

func TestHardBotIsPerfectAloneAndTheOthersFollowInOrder(t *testing.T) {
	totals := map[entities.Who]int{}
	for _, level := range (track.Game{}).Levels() {
		for _, who := range entities.Strengths() {
			w := begin(t, string(level.Data), track.ModeTurns, who)
			car := w.playOut(t.Context())[0]
			require.Equal(t, race.Finished, car.Status, "%s on %s", who, level.Name)
			assert.Zero(t, car.Crashes, "%s on %s", who, level.Name)
			totals[who] += car.Cost()
			if who == entities.Hard {
				best, err := w.race.Solver.Best(t.Context(), solver.Full())
				require.NoError(t, err)
				assert.Equal(t, best.Cost, car.Cost(), level.Name)
			}
		}
	}
	assert.Less(t, totals[entities.Hard], totals[entities.Medium])
	assert.Less(t, totals[entities.Medium], totals[entities.Easy])
}

func fullGrid() []entities.Who {
	return []entities.Who{entities.Easy, entities.Medium, entities.Hard, entities.Hard, entities.Medium, entities.Easy, entities.Hard, entities.Medium}
}

func TestEightBotsAllFinish(t *testing.T) {
	level, err := levels.Open(track.Game{}, "kidney")
	require.NoError(t, err)
	for _, mode := range []string{track.ModeTurns, track.ModeRealTime} {
		for seat, car := range begin(t, string(level.Data), mode, fullGrid()...).playOut(t.Context()) {
			assert.Equal(t, race.Finished, car.Status, "%s, seat %d", mode, seat)
		}
	}
}

func TestBotsRetireWhenThereIsNoWay(t *testing.T) {
	w := begin(t, "P-X-F", track.ModeTurns, entities.Strengths()...)
	w.playOut(t.Context())
	assert.Equal(t, entities.Outcome{Over: true}, w.race.Outcome())
	assert.Equal(t, 3, w.Tick())
}

func TestABotLeavesAStartThatIsWalledIn(t *testing.T) {
	assert.Equal(t, race.Finished, begin(t, "PXP-F", track.ModeTurns, entities.Easy).playOut(t.Context())[0].Status)
}

func TestBotsThatMeetInACorridorStillEndTheRace(t *testing.T) {
	w := begin(t, "PF------------1", track.ModeTurns, fullGrid()...)
	w.playOut(t.Context())
	assert.NotZero(t, w.race.Outcome().Winners)
}

func TestALoneBotInRealTimeAlwaysSetsOff(t *testing.T) {
	for seed := range uint64(30) {
		w := begin(t, "P--------F", track.ModeRealTime, entities.Human)
		w.race.Seed = seed
		bot := w.race.NewBot(0, entities.Easy)
		bot.Look(w.race)
		require.NotZero(t, bot.Think(t.Context()).Held, "seed %d", seed)
	}
}

// BenchmarkFigureBots reports each strength's mean cost over the optimum on generated circuits.
func BenchmarkFigureBots(b *testing.B) {
	for _, c := range []struct {
		name, mode string
		grids      [][]entities.Who
	}{
		{"alone", track.ModeTurns, [][]entities.Who{{entities.Easy}, {entities.Medium}, {entities.Hard}}},
		{"eight", track.ModeTurns, [][]entities.Who{fullGrid()}},
		{"eight-realtime", track.ModeRealTime, [][]entities.Who{fullGrid()}},
	} {
		b.Run(c.name, func(b *testing.B) {
			costs, optima := map[entities.Who]int{}, map[entities.Who]int{}
			for b.Loop() {
				for seed := range uint64(40) {
					for _, grid := range c.grids {
						w := begin(b, string(track.Write(track.Generate(seed))), c.mode, grid...)
						best, err := w.race.Solver.Best(b.Context(), solver.Full())
						require.NoError(b, err)
						for seat, car := range w.playOut(b.Context()) {
							costs[grid[seat]] += car.Cost()
							optima[grid[seat]] += best.Cost
						}
					}
				}
			}
			for who, cost := range costs {
				b.ReportMetric(float64(cost)/float64(optima[who]), string(who)+"/optimum")
			}
		})
	}
}
