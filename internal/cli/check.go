package cli

import (
	"context"
	"fmt"
	"strings"

	"quintet/entities"
	"quintet/levels"
)

type checkCommand struct {
	Game  string   `arg:"" help:"One of ${games}."`
	Files []string `arg:"" optional:"" name:"file" help:"Level files or built-in names. With none, every built-in level."`
}

func (*checkCommand) Help() string {
	return `Given one file, it also lists the modes, seats and options.

Examples:

  quintet check arkanoid my-levels.txt
  quintet check race tracks/*.txt`
}

func (c *checkCommand) Run(ctx context.Context, env *environment) error {
	game, err := env.games.Find(c.Game)
	if err != nil {
		return err
	}
	names := c.Files
	if len(names) == 0 {
		for _, level := range game.Levels() {
			names = append(names, level.Name)
		}
	}
	sound, levelCount := 0, 0
	for _, name := range names {
		if err := ctx.Err(); err != nil {
			return err
		}
		offer, err := offerOf(game, name)
		if err != nil && len(names) == 1 {
			return err
		}
		if err != nil {
			env.complain(err)
			continue
		}
		sound++
		levelCount += offer.Count
		fmt.Fprint(env.stdout, printable(describeOffer(name, offer, len(names) == 1)))
	}
	if _, err := fmt.Fprintf(env.stdout, "%s, %s\n", counted(sound, "file"), counted(levelCount, "level")); err != nil {
		return err
	}
	if sound < len(names) {
		return fmt.Errorf("%d of %s could not be read", len(names)-sound, counted(len(names), "file"))
	}
	return nil
}

func offerOf(game entities.Game, name string) (entities.Offer, error) {
	level, err := levels.Open(game, name)
	if err != nil {
		return entities.Offer{}, err
	}
	return game.Offer(level)
}

func describeOffer(name string, offer entities.Offer, inFull bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", name, offer.Summary)
	for _, warning := range offer.Warnings {
		fmt.Fprintf(&text, "  warning: %s\n", warning)
	}
	if inFull {
		fmt.Fprintf(&text, "  modes: %s\n", entities.Listed(offer.Modes))
		fmt.Fprintf(&text, "  seats: %s\n", entities.Listed(offer.SeatNames))
		for _, option := range offer.Options {
			fmt.Fprintf(&text, "  option %s: %s\n", option.Name, entities.Listed(option.Values))
		}
	}
	return text.String()
}
