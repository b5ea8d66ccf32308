package scenario

import (
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/levels"
)

func builtIn(t testing.TB, name string) entities.Level {
	t.Helper()
	level, err := levels.Open(Game{}, name)
	require.NoError(t, err)
	return level
}

func start(t testing.TB, level entities.Level, seed uint64, players ...entities.Who) *entities.Runner {
	t.Helper()
	match, err := entities.Begin(Game{}, entities.Setup{Level: level, Seed: seed, Players: entities.Players(players...)})
	require.NoError(t, err)
	runner := entities.NewRunner(match)
	runner.Quiet = true
	return runner
}

func battleOf(runner *entities.Runner) *drones.Battle { return runner.State.(*drones.Battle) }

// play takes ticks until the battle is over or has lasted so many seconds.
func play(t testing.TB, runner *entities.Runner, seconds int) *drones.Battle {
	for runner.Tick() < seconds*drones.TicksPerSecond && !runner.State.Outcome().Over {
		runner.StepNow(t.Context())
	}
	return battleOf(runner)
}
