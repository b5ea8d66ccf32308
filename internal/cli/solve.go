package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/levels"
	"quintet/levels/track"
)

type solveCommand struct {
	Level   string `arg:"" name:"track" help:"A track file, or a built-in track's name."`
	Track   int    `default:"1" placeholder:"N" help:"Which track of a file that holds several."`
	Seed    uint64 `default:"1" placeholder:"N" help:"The seed of a generated track."`
	Landing bool   `help:"Only the cell that a move lands on counts."`
	JSON    bool   `help:"Print one JSON object."`
	PNG     string `placeholder:"FILE" help:"Also draw the track and the line in a picture."`
}

func (*solveCommand) Help() string {
	return `A move costs 1 and a crash 25. Rows and columns count from 1, from the top left.

Examples:

  quintet solve hairpin --png hairpin.png
  quintet solve circuits.txt --track 2 --landing --json`
}

func (c *solveCommand) Run(ctx context.Context, env *environment) error {
	level, err := levels.Open(track.Game{}, c.Level)
	if err != nil {
		return err
	}
	course, err := track.Course(level, c.Track, c.Seed, c.Landing)
	if err != nil {
		return err
	}
	if err := checkOutputs([]namedFile{{"the track", c.Level}}, namedFile{"--png", c.PNG}); err != nil {
		return err
	}
	route, err := solver.New(course).Best(ctx, solver.Full())
	if err != nil {
		return fmt.Errorf("%s is not solved: %w", level.Name, err)
	}
	if c.PNG != "" {
		if err := writeRoutePicture(c.PNG, course.Track, route); err != nil {
			return err
		}
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(newSolution(route))
	}
	return newSolution(route).print(env.stdout)
}

// solution is a route as it is printed.
type solution struct {
	Cost    int          `json:"cost"`
	Crashes int          `json:"crashes"`
	Start   rowAndColumn `json:"start"`
	Moves   []solvedMove `json:"moves"`
}

// solvedMove has the velocity and position after the move.
type solvedMove struct {
	Acceleration rowAndColumn `json:"acceleration"`
	Velocity     rowAndColumn `json:"velocity"`
	Position     rowAndColumn `json:"position"`
	Cost         int          `json:"cost"`
	Result       string       `json:"result"`
}

type rowAndColumn struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func newSolution(route solver.Route) solution {
	vector := func(p circuit.Point) rowAndColumn { return rowAndColumn{p.Y, p.X} }
	place := func(p circuit.Point) rowAndColumn { return rowAndColumn{p.Y + 1, p.X + 1} }
	results := [...]string{circuit.Moved: "move", circuit.Crashed: "crash", circuit.Finished: "finish"}

	s := solution{Cost: route.Cost, Start: place(route.Moves[0].From.At)}
	for _, move := range route.Moves {
		if move.Result == circuit.Crashed {
			s.Crashes++
		}
		s.Moves = append(s.Moves, solvedMove{
			vector(move.Acceleration), vector(move.To.Velocity), place(move.To.At), move.Cost(), results[move.Result],
		})
	}
	return s
}

func (s solution) print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "least cost %d: %s from row %d, column %d\n\n", s.Cost, counted(len(s.Moves), "move"), s.Start.Row, s.Start.Column)
	fmt.Fprintln(table, "move\tacceleration\tvelocity\trow, column\tcost")
	total := 0
	for i, m := range s.Moves {
		total += m.Cost
		fmt.Fprintf(table, "%d\t%+d, %+d\t%+d, %+d\t%d, %d\t%d", i+1, m.Acceleration.Row, m.Acceleration.Column,
			m.Velocity.Row, m.Velocity.Column, m.Position.Row, m.Position.Column, total)
		if m.Result != "move" {
			fmt.Fprint(table, " ", m.Result)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
