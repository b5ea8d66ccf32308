package launch

import (
	"quintet/netplay/replay"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// Watch returns the scene of a replay.
func Watch(app *shell.App, games stage.Games, recorded *replay.Replay) (shell.Scene, error) {
	game, err := games.Find(recorded.Game)
	if err != nil {
		return nil, err
	}
	return watchFrom(app, game, recorded, 0, false)
}

func watchFrom(app *shell.App, game stage.Game, recorded *replay.Replay, tick int, frozen bool) (shell.Scene, error) {
	player, err := replay.NewPlayer(game.Rules, recorded)
	if err != nil {
		return nil, err
	}
	player.Seek(tick)
	again := func() {
		app.Pop()
		Show(app)(watchFrom(app, game, recorded, 0, false))
	}
	choices := func(over bool) []ui.Item {
		return []ui.Item{{Label: app.T("Watch again"), Do: again, Primary: over}, {Label: app.T("Leave"), Do: app.Pop}}
	}
	return stage.New(app, game, player, stage.Options{Choices: choices, Frozen: frozen}), nil
}
