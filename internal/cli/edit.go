package cli

import (
	"context"
	"fmt"

	"quintet/scenes/editor"
	"quintet/scenes/shell"
)

type editCommand struct {
	Game string `arg:"" help:"The game whose level to edit."`
	File string `arg:"" optional:"" help:"A level file, which is made if it does not exist, or a built-in level to start from."`
}

func (*editCommand) Help() string {
	return `Examples:

  quintet edit arkanoid
  quintet edit race my-track.txt
  quintet edit regatta harbour`
}

func (c *editCommand) Run(ctx context.Context, env *environment) error {
	game, err := env.scenes.Find(c.Game)
	if err != nil {
		return err
	}
	if game.Editor == nil {
		return fmt.Errorf("%s has no levels to edit", game.Name())
	}
	return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return editor.File(app, game, c.File) })
}
