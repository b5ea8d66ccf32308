// Package cli is the command line: one file for each command. It parses flags,
// wires the other packages together and prints. It holds no rules, and reaches
// the window only through scenes. The browser build does not link it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"quintet/entities"
	"quintet/internal/version"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// commands is the command tree. Each command has a Help method with an example,
// and a Run method that may ask for a context.Context and an *environment.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and commit."`

	Menu   menuCommand   `cmd:"" default:"1" help:"Open the menu; this is also what no command does."`
	Play   playCommand   `cmd:"" help:"Go straight into a match."`
	Serve  serveCommand  `cmd:"" help:"Host rooms and the browser client, with no window."`
	Join   joinCommand   `cmd:"" help:"Join a room."`
	Sim    simCommand    `cmd:"" help:"Let bots play, as fast as they can."`
	Replay replayCommand `cmd:"" help:"Show a replay, check it, or print its events."`
	Check  checkCommand  `cmd:"" help:"Validate level files and say what is in them."`
	Edit   editCommand   `cmd:"" help:"Open the level editor."`
	Solve  solveCommand  `cmd:"" help:"Print the cheapest race on a track."`
	Duel   duelCommand   `cmd:"" help:"Play battleship against another program, over its TCP protocol."`
}

// environment is all that a command is handed. Results go to stdout and
// progress to stderr.
type environment struct {
	games          entities.Catalog
	scenes         stage.Games
	probe          shell.Probe
	stdout, stderr io.Writer
}

// The statuses that the process ends with.
const (
	exitOK          = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main carries out the process's own command line, and exits.
func Main(games stage.Games) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.
	os.Exit(Run(ctx, games, os.Args[1:], os.Stdout, os.Stderr))
}

// Run carries out a command line and returns the exit status.
func Run(ctx context.Context, games stage.Games, args []string, stdout, stderr io.Writer) int {
	return RunProbed(ctx, games, shell.Probe{}, args, stdout, stderr)
}

// RunProbed is Run with a probe in any window that opens.
func RunProbed(ctx context.Context, games stage.Games, probe shell.Probe, args []string, stdout, stderr io.Writer) int {
	env := &environment{games: games.Catalog(), scenes: games, probe: probe, stdout: stdout, stderr: stderr}
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("quintet"),
		kong.Description("Five games for people and bots.\n\nExample:\n\n  quintet play arkanoid"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"version": version.String(), "games": gameNames(env.games)},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(env),
	)
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		env.complain(fmt.Errorf("%w (see --help)", err))
		return exitUsage
	}
	switch err := command.Run(); {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		env.complain(errors.New("interrupted"))
		return exitInterrupted
	default:
		env.complain(err)
		return exitFailed
	}
}

func (env *environment) complain(err error) {
	fmt.Fprintln(env.stderr, "quintet:", printable(err.Error()))
}

func gameNames(games entities.Catalog) string {
	names := make([]string, len(games))
	for i, game := range games {
		names[i] = game.Info().Name
	}
	return strings.Join(names, ", ")
}
