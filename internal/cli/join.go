package cli

import (
	"context"

	"quintet/netplay/invite"
	"quintet/scenes/shell"
)

type joinCommand struct {
	Address string `arg:"" help:"An invitation link, or the host or host:port of a server with an open room."`
	Watch   bool   `help:"Watch, and take no seat."`
}

func (*joinCommand) Help() string {
	return `Examples:

  quintet join http://example.org:7450/room/K7M2Q9XD
  quintet join localhost --watch`
}

func (c *joinCommand) Run(ctx context.Context, env *environment) error {
	address, err := invite.Parse(c.Address)
	if err != nil {
		return err
	}
	return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return env.network().Join(app, address, c.Watch), nil })
}
