package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"quintet/internal/version"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/scenes/lobby"
	"quintet/scenes/menu"
	"quintet/scenes/shell"
)

type menuCommand struct{}

func (*menuCommand) Help() string { return "Example:\n\n  quintet" }

func (*menuCommand) Run(ctx context.Context, env *environment) error { return env.openWindow(ctx, nil) }

func (env *environment) network() lobby.Network {
	return lobby.Network{
		Games:   env.scenes,
		Hosting: host.Options{Listen: env.probe.Listen, Version: version.Number, OnCrash: keepCrash(slog.New(slog.NewTextHandler(env.stderr, nil)))},
		OnHost:  func(invitation invite.Address) { fmt.Fprintln(env.stdout, "hosting at", invitation.Link()) },
	}
}

func (env *environment) openWindow(ctx context.Context, opening shell.Opening) error {
	err := menu.Run(ctx, env.network(), shell.Config{Version: version.String(), Opening: opening, Probe: env.probe})
	if errors.Is(err, shell.ErrNoDisplay) {
		return fmt.Errorf("%w; sim and serve need none", err)
	}
	return err
}
