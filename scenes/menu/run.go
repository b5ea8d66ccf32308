package menu

import (
	"context"
	"io/fs"

	"quintet/scenes/editor"
	"quintet/scenes/launch"
	"quintet/scenes/lobby"
	"quintet/scenes/shell"
)

// Run opens the window on the menu, with config's Opening, if any, over it.
func Run(ctx context.Context, network lobby.Network, config shell.Config) error {
	games := network.Games
	config.Bindings = append(games.Bindings(), editor.Bindings()...)
	config.Home = func(app *shell.App) shell.Scene {
		app.OnDrop = func(files fs.FS) {
			app.Interrupt()
			launch.Show(app)(openDropped(app, games, files))
		}
		return New(app, network)
	}
	return shell.Run(ctx, config)
}
