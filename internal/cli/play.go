package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"quintet/entities"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
)

type playCommand struct {
	matchFlags
	cockpitFlags
	Host   bool   `help:"Also open a room and print its invitation. The match starts when its seats are full."`
	Listen string `placeholder:"ADDR" help:"Where --host listens; the default is port 7450 of every interface."`
}

func (*playCommand) Help() string {
	return `Examples:

  quintet play arkanoid
  quintet play race --seat human --seat hard
  quintet play regatta --seat human --cockpit "python3 bot.py"
  quintet play arkanoid --host`
}

func (c *playCommand) Run(ctx context.Context, env *environment) error {
	var programs *cockpits
	request, err := c.playRequest(env.games, func(r *request) (err error) {
		programs, err = c.enlist(r, env.stderr)
		return err
	})
	if err != nil {
		return err
	}
	game, err := env.scenes.Find(c.Game)
	if err != nil {
		return err
	}
	match := launch.Match{Game: game, Setup: request.setup, KeepSeed: c.Seed != nil, Bots: programs.forWindow()}
	if c.Host {
		return c.host(ctx, env, request, match)
	}
	if c.Listen != "" {
		return errors.New("--listen needs --host")
	}
	return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return launch.Play(app, match) })
}

func (c *playCommand) host(ctx context.Context, env *environment, asked request, match launch.Match) error {
	if slices.Equal(match.Setup.Players, entities.Players(asked.offer.PlaySeats...)) && len(c.Seat) == 0 {
		match.Setup.Players = entities.Players(openSeats(asked.offer)...)
	}
	network := env.network()
	network.Hosting.Eager, network.Hosting.Programs = true, match.Bots
	network.Hosting.Listen = cmp.Or(c.Listen, network.Hosting.Listen)
	return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return network.Host(app, match.Setup) })
}
