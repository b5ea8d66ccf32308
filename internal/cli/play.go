package cli

import (
	"context"

	"quintet/scenes/launch"
	"quintet/scenes/shell"
)

type playCommand struct {
	matchFlags
}

func (*playCommand) Help() string {
	return `Examples:

  quintet play arkanoid
  quintet play race --seat human --seat hard`
}

func (c *playCommand) Run(ctx context.Context, env *environment) error {
	request, err := c.playRequest(env.games)
	if err != nil {
		return err
	}
	game, err := env.scenes.Find(c.Game)
	if err != nil {
		return err
	}
	match := launch.Match{Game: game, Setup: request.setup, KeepSeed: c.Seed != nil}
	return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return launch.Play(app, match) })
}
