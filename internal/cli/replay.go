package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"

	"quintet/entities"
	"quintet/netplay/replay"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
)

type replayCommand struct {
	File   string `arg:"" help:"A replay, from sim --record or from the game."`
	Verify bool   `help:"Play the inputs again and check every checksum and the result, with no window."`
	Events bool   `help:"Print each event after its tick, with no window."`
}

func (*replayCommand) Help() string {
	return `Examples:

  quintet replay match.qreplay
  quintet replay match.qreplay --verify`
}

func (c *replayCommand) Run(ctx context.Context, env *environment) error {
	game, recorded, err := readReplay(env.games, c.File)
	if err != nil {
		return err
	}
	if !c.Verify && !c.Events {
		return env.openWindow(ctx, func(app *shell.App) (shell.Scene, error) { return launch.Watch(app, env.scenes, recorded) })
	}
	if c.Events {
		err = printEvents(ctx, env.stdout, game, recorded)
	}
	if c.Verify && err == nil {
		err = verify(ctx, env.stdout, game, recorded)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return nil
}

func readReplay(games entities.Catalog, name string) (entities.Game, *replay.Replay, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	recorded, err := replay.Read(file)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	game, err := games.Find(recorded.Game)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return game, recorded, nil
}

func printEvents(ctx context.Context, out io.Writer, game entities.Game, recorded *replay.Replay) error {
	lines := bufio.NewWriter(out)
	defer lines.Flush() // The last events before a crash are the ones wanted.
	err := replay.Events(game, recorded, func(tick int, event entities.Event) error {
		if _, err := fmt.Fprintf(lines, "%d\t%s\n", tick, printable(game.Describe(event))); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	return lines.Flush()
}

func verify(ctx context.Context, out io.Writer, game entities.Game, recorded *replay.Replay) error {
	// Verifying holds nothing but memory, so an interrupt need not wait for it.
	verdict := make(chan error, 1)
	go func() { verdict <- replay.Verify(game, recorded) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-verdict:
		if err != nil {
			return err
		}
	}
	scope := "verified"
	if recorded.Views {
		scope = "verified as one side's view, without inputs"
	}
	_, err := fmt.Fprintf(out, "%s: %s, %s, %s after %s (checksum %s)\n", scope, recorded.Game, printable(recorded.Level),
		ending(recorded.Outcome), counted(recorded.Ticks, "tick"), checksumText(recorded.Checksum))
	return err
}
