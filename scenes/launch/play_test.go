package launch

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/internal/store"
	"quintet/physics"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

func TestAnInterruptionPausesOnlyAMatchThatPeoplePlay(t *testing.T) {
	game, err := games.All().Find("arkanoid")
	require.NoError(t, err)
	for who, pauses := range map[entities.Who]bool{entities.Human: true, entities.Easy: false} {
		app := &shell.App{Kit: ui.NewKit(), Store: store.At(t.TempDir()), Screen: physics.RectAt(0, 0, 1280, 720)}
		scene, err := Play(app, Match{Game: game, Setup: entities.Setup{Level: game.Rules.Levels()[0], Players: entities.Players(who, who)}})
		require.NoError(t, err)
		app.Push(scene)
		require.False(t, scene.(*stage.Stage).Still())
		app.Interrupt()
		assert.Equal(t, pauses, scene.Still(), who)
		app.Quit()
	}
}

func TestTheTempoSplitsRecordsOnlyInRealTime(t *testing.T) {
	game, err := games.All().Find("race")
	require.NoError(t, err)
	key := func(mode, tempo string) string {
		return RecordKey(game, entities.Setup{Level: game.Rules.Levels()[0], Mode: mode, Options: map[string]string{"tempo": tempo}})
	}
	assert.Equal(t, key("turns", "60"), key("turns", "90"))
	assert.NotEqual(t, key("realtime", "60"), key("realtime", "90"))
}
