package samples

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/levels"
)

// Size is a match between hard bots that every interface is timed on.
type Size struct {
	Game, Level, Mode string
	Seats             int
}

// Sizes returns each game at its usual size, and then at a far larger one.
func Sizes() []Size {
	return []Size{
		{"arkanoid", "classic", "coop", 2}, {"arkanoid", "storm", "coop", 2},
		{"drones", "classic", "", 4}, {"drones", "legions", "", 4}, {"drones", "swarm-100k", "", 4},
		{"race", "kidney", "turns", 1}, {"race", "grand-prix", "turns", 8},
		{"regatta", "harbour", "", 1}, {"regatta", "melee", "", 6},
		{"battleship", "open-sea", "classic", 2}, {"battleship", "open-sea", "arsenal", 2},
	}
}

// Name names a benchmark.
func (s Size) Name() string {
	if s.Game == "battleship" {
		return s.Game + "/" + s.Mode
	}
	return s.Game + "/" + s.Level
}

// Args returns the command line of play or sim.
func (s Size) Args(command string) []string {
	args := []string{command, s.Game, "--level", s.Level, "--mode=" + s.Mode, "--seed", "7"}
	return append(args, slices.Repeat([]string{"--seat=hard"}, s.Seats)...)
}

// Setup returns the same match as Args.
func (s Size) Setup(t testing.TB, games entities.Catalog) entities.Setup {
	t.Helper()
	game, err := games.Find(s.Game)
	require.NoError(t, err)
	level, err := levels.Open(game, s.Level)
	require.NoError(t, err)
	return entities.Setup{Game: s.Game, Level: level, Mode: s.Mode, Seed: 7, Players: slices.Repeat(entities.Players(entities.Hard), s.Seats)}
}
