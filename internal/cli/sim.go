package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"quintet/entities"
)

type simCommand struct {
	matchFlags
	Runs  int  `default:"1" placeholder:"N" help:"How many matches to play, on all cores, with seeds that count up from --seed."`
	Ticks *int `placeholder:"N" help:"Stop each match after this many ticks."`
	JSON  bool `help:"Print one JSON object for each run instead of a summary."`
	recordFlags
	cockpitFlags
	droneFlags
}

// simExtension is a group of sim's flags that adds to a series: outside
// players, a hook, or both. It does nothing when its flags are not given. The
// setup has only the players of --seat, and is completed afterwards.
type simExtension func(s *series, env *environment) error

// extensions has a line for each group of flags that simCommand embeds.
func (c *simCommand) extensions() []simExtension {
	return []simExtension{
		c.printResults,
		c.record,
		c.seatCockpits,
		c.droneStatistics,
	}
}

func (*simCommand) Help() string {
	return `The same flags always give the same results, whatever the number of cores.

Examples:

  quintet sim arkanoid --mode versus --seat hard --seat easy --runs 100
  quintet sim regatta --seat hard --cockpit team.jar --cockpit "python3 bot.py" --runs 10
  quintet sim drones --runs 10 --json
  quintet sim drones --runs 1000 --csv Statistique.csv --plot wins.png`
}

func (c *simCommand) Validate() error {
	switch {
	case c.Runs < 1:
		return errors.New("--runs must be at least 1")
	case c.Ticks != nil && *c.Ticks < 0:
		return errors.New("--ticks cannot be negative")
	}
	return nil
}

func (c *simCommand) Run(ctx context.Context, env *environment) error {
	request, err := c.request(env.games, 1)
	if err != nil {
		return err
	}
	if request.setup.Humans() != 0 {
		return errors.New("sim seats only bots: choose easy, medium or hard, or use play")
	}
	for _, warning := range request.offer.Warnings {
		fmt.Fprintln(env.stderr, "warning:", printable(warning))
	}
	s := &series{request: request, runs: c.Runs, tickLimit: entities.MaxTicks, inputs: c.inputs()}
	if err := checkOutputs(s.inputs, namedFile{"--record", c.Record}, namedFile{"--csv", c.CSV}, namedFile{"--plot", c.Plot}); err != nil {
		return err
	}
	if c.Ticks != nil {
		s.tickLimit = *c.Ticks
	}
	for _, extend := range c.extensions() {
		if err := extend(s, env); err != nil {
			return err
		}
	}
	if err := s.complete(s.offer.SimSeats); err != nil {
		return err
	}
	return s.play(ctx)
}

func (c *simCommand) inputs() []namedFile {
	files := []namedFile{{"the level", c.Level}}
	for _, command := range c.Cockpit {
		for _, word := range append(strings.Fields(command), command) {
			files = append(files, namedFile{"a cockpit", word})
		}
	}
	return files
}

func (c *simCommand) printResults(s *series, env *environment) error {
	// Lines of JSON on the terminal show progress themselves, and a bar would cut into them.
	if s.runs > 1 && isTerminal(env.stderr) && (!c.JSON || !isTerminal(env.stdout)) {
		s.hooks = append(s.hooks, progressHook(env.stderr, s.runs))
	}
	switch {
	case c.JSON:
		s.hooks = append(s.hooks, jsonHook(env.stdout))
	case isRegatta(s.game):
		s.hooks = append(s.hooks, leagueHook(env.stdout, s))
	default:
		s.hooks = append(s.hooks, summaryHook(env.stdout, s))
	}
	return nil
}
