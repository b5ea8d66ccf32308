package scenario

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/drones"
)

func TestClassicHasTheArmiesOfTheRules(t *testing.T) {
	battle := battleOf(start(t, builtIn(t, "classic"), 1))
	var counts [drones.Teams][drones.Kinds]int
	for _, drone := range battle.Drones {
		counts[drone.Team][drone.Kind]++
	}
	assert.Equal(t, [drones.Teams][drones.Kinds]int{{13}, {14}, {15, 1}, {15}}, counts)
	assert.Equal(t, 150, battle.Sides[drones.Blue].Gold)
}

func TestEveryBuiltInBattleIsFoughtToTheLastTeam(t *testing.T) {
	for _, level := range (Game{}).Levels() {
		if runner := start(t, level, 1); len(battleOf(runner).Drones) <= 2000 {
			battle := play(t, runner, 400)
			assert.True(t, battle.Outcome().Winner != "" || len(battle.Drones) == 0, level.Name)
		}
	}
}

func TestEveryStockTreeFightsToTheEndOnClassic(t *testing.T) {
	for _, tree := range stockTrees() {
		options := map[string]string{}
		for team := range drones.Team(drones.Teams) {
			options[TreeOption(team)] = tree.Name
		}
		match, err := entities.Begin(Game{}, entities.Setup{Level: builtIn(t, "classic"), Options: options})
		require.NoError(t, err)
		battle := play(t, entities.NewRunner(match), 200)
		assert.True(t, battle.Outcome().Winner != "" || len(battle.Drones) == 0, tree.Name)
	}
}

func TestASwarmFightsAtOnceAndLosesATenthInHalfAMinute(t *testing.T) {
	runner := start(t, builtIn(t, "swarm-10k"), 1)
	assert.Less(t, len(play(t, runner, 5).Drones), 10_000)
	assert.Less(t, len(play(t, runner, 30).Drones), 9000)
	assert.False(t, runner.State.Outcome().Over)
}

func TestASwarmHasNoLongTail(t *testing.T) {
	runner := start(t, builtIn(t, "swarm-10k"), 7, entities.Hard, entities.Hard, entities.Hard, entities.Hard)
	battle, thinned := battleOf(runner), 0
	for runner.StepNow(t.Context()) {
		if len(battle.Drones) > battle.Scenario.Size()/10 {
			thinned = battle.Tick
		}
	}
	assert.Less(t, battle.Tick-thinned, thinned, "the last tenth of the drones outlasted the rest")
}

func TestDronesRarelyOverlapInBattle(t *testing.T) {
	runner := start(t, builtIn(t, "crossroads"), 1)
	seen, overlapping := 0, 0
	for second := 1; !runner.State.Outcome().Over; second++ {
		all := play(t, runner, second).Drones
		seen += len(all)
		for i := range all {
			if slices.ContainsFunc(all[:i], func(other drones.Drone) bool {
				return other.At.Sub(all[i].At).Vec().Len() < 2.4*drones.Radius // Rotors reach beyond the radius.
			}) {
				overlapping++
			}
		}
	}
	t.Log(float64(overlapping) / float64(seen))
	assert.Less(t, float64(overlapping)/float64(seen), 0.02)
}

func TestOptionsSetArmySizesAndTrees(t *testing.T) {
	match, err := entities.Begin(Game{}, entities.Setup{Level: builtIn(t, "classic"), Options: map[string]string{"red-army": "200", "blue-tree": "pack"}})
	require.NoError(t, err)
	battle := match.State.(*drones.Battle)
	assert.Equal(t, 200, battle.Sides[drones.Red].Alive())
	assert.Equal(t, 14, battle.Sides[drones.Green].Alive())
	assert.Equal(t, "pack", battle.Scenario.Armies[drones.Blue].Tree)

	_, err = entities.Begin(Game{}, entities.Setup{Level: builtIn(t, "classic"), Options: map[string]string{"red-army": "5000"}})
	assert.Error(t, err, "the camp is too small")
}

// series plays seeds from 1, and returns the wins by name and the median seconds.
func series(t testing.TB, level string, runs int, players ...entities.Who) (map[string]int, float64) {
	wins, ticks := map[string]int{}, make([]int, runs)
	for i := range ticks {
		battle := play(t, start(t, builtIn(t, level), uint64(i+1), players...), 1000)
		wins[battle.Outcome().Winner]++
		ticks[i] = battle.Tick
	}
	slices.Sort(ticks)
	return wins, float64(ticks[runs/2]) / drones.TicksPerSecond
}

func TestClassicBattlesLastAboutAsLongAsTheOriginals(t *testing.T) {
	_, median := series(t, "classic", 21)
	assert.True(t, median >= 39 && median <= 60, "median %v s", median)
}

func BenchmarkFigureWinRates(b *testing.B) {
	for level, runs := range map[string]int{"classic": 200, "fair": 1000, "forest": 200, "siege": 200, "rivals": 200} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				wins, median := series(b, level, runs)
				b.ReportMetric(median, "median-s")
				for team := range drones.Team(drones.Teams) {
					b.ReportMetric(100*float64(wins[team.String()])/float64(runs), "%"+team.String())
				}
			}
		})
	}
}

func BenchmarkFigureCommanders(b *testing.B) {
	for b.Loop() {
		for _, strength := range []entities.Who{entities.Easy, entities.Hard} {
			wins, _ := series(b, "fair", 400, strength)
			b.ReportMetric(float64(wins["red"])/4, "%"+string(strength))
		}
	}
}

func BenchmarkFigureSwarmLosses(b *testing.B) {
	for b.Loop() {
		for _, name := range []string{"swarm-10k", "swarm-50k", "swarm-100k"} {
			battle := play(b, start(b, builtIn(b, name), 1), 30)
			b.ReportMetric(100-100*float64(len(battle.Drones))/float64(battle.Scenario.Size()), "%dead-"+name)
		}
	}
}
