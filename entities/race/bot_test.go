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
	const seeds = 40
	level, err := levels.Open(track.Game{}, "endless")
	require.NoError(b, err)
	for _, mode := range []string{"alone", track.ModeTurns, track.ModeRealTime} {
		b.Run(mode, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			ratios := map[entities.Who][]float64{}
			grids, setup := [][]entities.Who{fullGrid()}, entities.Setup{Level: level, Mode: mode}
			if mode == "alone" {
				grids, setup.Mode = [][]entities.Who{{entities.Easy}, {entities.Medium}, {entities.Hard}}, ""
			}
			for run := range seeds {
				setup.Seed = uint64(run)
				for _, grid := range grids {
					setup.Players = entities.Players(grid...)
					match, err := entities.Begin(track.Game{}, setup)
					require.NoError(b, err)
					w := world{match, match.State.(*race.State)}
					best, err := w.race.Solver.Best(b.Context(), solver.Full())
					require.NoError(b, err)
					for seat, car := range w.playOut(b.Context()) {
						ratios[grid[seat]] = append(ratios[grid[seat]], float64(car.Cost())/float64(best.Cost))
					}
				}
			}
			for who, all := range ratios {
				sum := 0.0
				for _, ratio := range all {
					sum += ratio
				}
				b.ReportMetric(sum/float64(len(all)), string(who)+"/optimum")
			}
		})
	}
}
