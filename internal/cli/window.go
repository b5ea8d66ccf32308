package cli

import (
	"context"
	"errors"
	"fmt"

	"quintet/internal/version"
	"quintet/scenes/menu"
	"quintet/scenes/shell"
)

type menuCommand struct{}

func (*menuCommand) Help() string { return "Example:\n\n  quintet" }

func (*menuCommand) Run(ctx context.Context, env *environment) error { return env.openWindow(ctx, nil) }

func (env *environment) openWindow(ctx context.Context, opening shell.Opening) error {
	err := menu.Run(ctx, env.scenes, shell.Config{Version: version.String(), Opening: opening, Probe: env.probe})
	if errors.Is(err, shell.ErrNoDisplay) {
		return fmt.Errorf("%w; sim and serve need none", err)
	}
	return err
}
