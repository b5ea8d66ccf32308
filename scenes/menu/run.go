package menu

import (
	"context"
	"io/fs"
	"slices"

	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// Run opens the window on the menu, with config's Opening, if any, over it.
func Run(ctx context.Context, games stage.Games, config shell.Config) error {
	games = slices.DeleteFunc(slices.Clone(games), func(game stage.Game) bool { return game.NewView == nil })
	config.Bindings = games.Bindings()
	config.Home = func(app *shell.App) shell.Scene {
		app.OnDrop = func(files fs.FS) { launch.Show(app)(openDropped(app, games, files)) }
		return New(app, games)
	}
	return shell.Run(ctx, config)
}
