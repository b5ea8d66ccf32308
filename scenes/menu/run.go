package menu

import (
	"context"
	"slices"

	"quintet/internal/store"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// Opening makes the scene that the window opens on, over the menu.
type Opening func(app *shell.App) (shell.Scene, error)

// Run opens the window on the menu or, if opening is not nil, on its scene.
func Run(ctx context.Context, games stage.Games, probe shell.Probe, opening Opening) error {
	games = slices.DeleteFunc(slices.Clone(games), func(game stage.Game) bool { return game.NewView == nil })
	start := func(app *shell.App) error {
		app.Push(New(app, games))
		if opening == nil {
			return nil
		}
		scene, err := opening(app)
		if err == nil {
			app.Push(scene)
		}
		return err
	}
	return shell.Run(ctx, shell.Config{Store: store.Open(), Bindings: games.Bindings(), Start: start, Probe: probe})
}
