package cli

import (
	"context"
	"errors"
	"fmt"

	"quintet/scenes/menu"
	"quintet/scenes/shell"
)

type menuCommand struct{}

func (*menuCommand) Help() string { return "Example:\n\n  quintet" }

func (*menuCommand) Run(ctx context.Context, env *environment) error { return env.openWindow(ctx, nil) }

func (env *environment) openWindow(ctx context.Context, opening menu.Opening) error {
	err := menu.Run(ctx, env.scenes, env.probe, opening)
	if errors.Is(err, shell.ErrNoDisplay) {
		return fmt.Errorf("%w; sim and serve need none", err)
	}
	return err
}
