package menu

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/internal/store"
	"quintet/netplay/replay"
	"quintet/physics"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

func drop(t *testing.T, data []byte) (shell.Scene, error) {
	t.Helper()
	app := &shell.App{Kit: ui.NewKit(), Store: store.At(t.TempDir()), Screen: physics.RectAt(0, 0, 1280, 720)}
	scene, err := openDropped(app, games.All(), fstest.MapFS{"dropped": {Data: data}})
	if err == nil {
		t.Cleanup(scene.Close)
	}
	return scene, err
}

func gameOf(t *testing.T, scene shell.Scene) string {
	t.Helper()
	require.IsType(t, &stage.Stage{}, scene)
	setup, _ := scene.(*stage.Stage).Snapshot()
	return setup.Game
}

func TestADroppedLevelOrReplayOpensInItsOwnGame(t *testing.T) {
	for _, game := range games.All() {
		levels := game.Rules.Levels()
		for _, level := range levels {
			for _, other := range games.All() {
				_, err := other.Rules.Offer(level)
				assert.Equal(t, other.Name() == game.Name(), err == nil, "%s reads %s of %s: %v", other.Name(), level.Name, game.Name(), err)
			}
		}
		scene, err := drop(t, levels[0].Data)
		require.NoError(t, err)
		require.Equal(t, game.Name(), gameOf(t, scene))

		setup, _ := scene.(*stage.Stage).Snapshot()
		match, err := entities.Begin(game.Rules, setup)
		require.NoError(t, err)
		file := replay.File(replay.NewRecorder(match).Replay())
		scene, err = drop(t, file)
		require.NoError(t, err)
		assert.Equal(t, game.Name(), gameOf(t, scene))

		_, err = drop(t, file[:len(file)-1])
		assert.ErrorContains(t, err, "dropped: ")
	}
}

func TestADroppedLevelWithAFaultTellsItsLine(t *testing.T) {
	for _, data := range []string{"", "shopping list\nmilk\n", "XXXX\nXP-X\nX?FX\nXXXX\n"} {
		scene, err := drop(t, []byte(data))
		require.NoError(t, err)
		require.IsType(t, &shell.Question{}, scene)
		question := scene.(*shell.Question)
		question.Answers[2].Do()
		assert.Regexp(t, `^dropped:\d+: `, question.Text)
	}
}
