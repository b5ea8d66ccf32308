package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"
	"unicode/utf8"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels"
	"quintet/netplay/duel"
)

type duelCommand struct {
	Listen   string       `xor:"role" required:"" placeholder:"ADDR" help:"Wait for the other program at this address; the port is 12800 unless given."`
	Connect  string       `xor:"role" required:"" placeholder:"ADDR" help:"Connect to the other program at this address."`
	Bot      bool         `help:"Let a bot play, with no window."`
	Strength entities.Who `placeholder:"WHO" help:"The bot's strength: easy, medium or hard (the default)."`
	Name     string       `default:"Quintet" help:"The name to send. Some programs cannot take accents."`
	Games    int          `default:"1" placeholder:"N" help:"How many games to play, each on a new connection."`
	Level    string       `placeholder:"FILE" help:"A fleet file to place. It is never sent."`
	Record   string       `placeholder:"FILE" help:"Write the replay here instead of among the recent ones. With several games, each file's name gains its number."`

	ZeroBased    bool          `help:"Coordinates run from 0 to 14."`
	HostFirst    bool          `help:"The side that listens fires first."`
	NoBlast      bool          `help:"Nuclear submarines do not explode."`
	ResultByKind bool          `help:"The result byte is 1 for a ship, 2 for a submarine on the surface and 3 for either lower layer."`
	Pause        time.Duration `default:"100ms" help:"The least time between our answer and our next shot."`
	Timeout      time.Duration `default:"10m" help:"The longest wait for a message."`
}

func (*duelCommand) Help() string {
	return `The defaults are the published protocol; see docs/battleship.md for the programs that differ.

Examples:

  quintet duel --listen 127.0.0.1:12800
  quintet duel --connect 127.0.0.1:12800 --bot --games 10 --pause 0s`
}

func (c *duelCommand) Validate() error {
	switch {
	case c.Games < 1:
		return errors.New("--games must be at least 1")
	case c.Pause < 0:
		return errors.New("--pause cannot be negative")
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than 0s")
	case len(c.Name) > duel.MaxName || !utf8.ValidString(c.Name):
		return fmt.Errorf("--name must be at most %d bytes of UTF-8", duel.MaxName)
	case c.Strength != "" && !c.Strength.IsBot():
		return fmt.Errorf("no strength %q: choose easy, medium or hard", c.Strength)
	case c.Strength != "" && !c.Bot:
		return errors.New("--strength needs --bot")
	}
	return nil
}

func (c *duelCommand) Run(ctx context.Context, env *environment) error {
	config, err := c.config(env.games)
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(c.Record)); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	t := &tournament{duelCommand: c, env: env, config: config, meet: duel.Dial(duel.WithPort(c.Connect))}
	if config.Host {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", duel.WithPort(c.Listen))
		if err != nil {
			return err
		}
		defer listener.Close()
		fmt.Fprintln(env.stderr, "listening on", listener.Addr())
		t.meet = duel.Accept(listener)
	}
	if c.Bot {
		err = t.playByBot(ctx)
	} else {
		err = t.playInWindow(ctx)
	}
	if c.Games > 1 && t.played > 0 {
		fmt.Fprintf(env.stdout, "won %d, lost %d, drew %d\n", t.tally[duel.Won], t.tally[duel.Lost], t.tally[duel.Drawn])
	}
	return err
}

func (c *duelCommand) config(games entities.Catalog) (duel.Config, error) {
	config := duel.Config{
		Player: entities.Player{Who: entities.Human, Name: c.Name}, Host: c.Listen != "", Pause: c.Pause, Timeout: c.Timeout,
		Dialect: duel.Dialect{ZeroBased: c.ZeroBased, HostFirst: c.HostFirst, NoBlast: c.NoBlast, ResultByKind: c.ResultByKind},
	}
	if c.Bot {
		config.Player.Who = cmp.Or(c.Strength, entities.Hard)
	}
	var err error
	if config.Game, err = games.Find(battleship.Name); err != nil {
		return config, err
	}
	if config.Level, err = levels.Open(config.Game, c.Level); err != nil {
		return config, err
	}
	_, err = config.Game.Offer(config.Level)
	return config, err
}
