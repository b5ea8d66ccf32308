package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"quintet/entities"
	"quintet/levels/course"
	"quintet/netplay/cockpit"
)

type cockpitFlags struct {
	Cockpit     []string      `sep:"none" placeholder:"COMMAND" help:"Regatta: a program, or a .jar, that commands the next ship after those of --seat."`
	CockpitTime time.Duration `default:"10s" placeholder:"TIME" help:"Regatta: how long a cockpit has for a round (10s); it has six times that for a match."`
}

// cockpits are the programs of a match, by seat, and the log that they share.
type cockpits struct {
	commands  map[entities.Seat]string
	roundTime time.Duration

	logLock sync.Mutex
	log     io.Writer
}

// enlist adds a player to the request for each --cockpit. It returns nil if there is none.
func (f *cockpitFlags) enlist(r *request, log io.Writer) (*cockpits, error) {
	switch {
	case len(f.Cockpit) == 0:
		return nil, nil
	case !isRegatta(r.game):
		return nil, errors.New("--cockpit is for regatta only")
	case f.CockpitTime <= 0:
		return nil, errors.New("--cockpit-time must be more than 0")
	}
	c := &cockpits{commands: map[entities.Seat]string{}, roundTime: f.CockpitTime, log: log}
	for _, command := range f.Cockpit {
		if strings.TrimSpace(command) == "" {
			return nil, errors.New("--cockpit needs a command")
		}
		c.commands[entities.Seat(len(r.setup.Players))] = command
		name := unusedName(printable(cockpit.Name(command)), r.setup.Players)
		r.setup.Players = append(r.setup.Players, entities.Player{Who: entities.Program, Name: name})
	}
	return c, nil
}

func isRegatta(game entities.Game) bool { return game.Info().Name == course.Game{}.Info().Name }

func unusedName(wanted string, players []entities.Player) string {
	name := wanted
	for n := 2; slices.ContainsFunc(players, func(p entities.Player) bool { return p.Name == name }); n++ {
		name = fmt.Sprintf("%s %d", wanted, n)
	}
	return name
}

// start runs the programs whose seats a match has. Each line of their log starts with the label.
func (c *cockpits) start(match *entities.Match, label string) map[entities.Seat]entities.Bot {
	bots := map[entities.Seat]entities.Bot{}
	for seat, command := range c.commands {
		if !match.HasSeat(seat) || match.Setup.Players[seat].Who != entities.Program {
			continue
		}
		prefix := label + match.Setup.Players[seat].Name
		bots[seat] = cockpit.Start(command, seat, cockpit.Options{RoundTime: c.roundTime, Log: func(line string) {
			c.logLock.Lock()
			defer c.logLock.Unlock()
			fmt.Fprintf(c.log, "%s: %s\n", prefix, printable(line))
		}})
	}
	return bots
}

// forWindow returns a launch.Match's Bots, which is nil without cockpits.
func (c *cockpits) forWindow() func(*entities.Match) (map[entities.Seat]entities.Bot, error) {
	if c == nil {
		return nil
	}
	return func(match *entities.Match) (map[entities.Seat]entities.Bot, error) { return c.start(match, ""), nil }
}

// seatCockpits is the simExtension of --cockpit. Each run starts its own processes.
func (f *cockpitFlags) seatCockpits(s *series, env *environment) error {
	c, err := f.enlist(&s.request, env.stderr)
	if c == nil {
		return err
	}
	s.hooks = append(s.hooks, hook{start: func(_ context.Context, r *run) error {
		label := ""
		if s.runs > 1 {
			label = fmt.Sprintf("seed %d, ", r.Setup.Seed)
		}
		for seat, bot := range c.start(r.Match, label) {
			r.SetBot(seat, bot)
		}
		return nil
	}})
	return nil
}
