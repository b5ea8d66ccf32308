package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"quintet/entities"
)

// summary counts how the runs of a series ended.
type summary struct {
	runs, ticks int
	endings     map[string]int
}

// summaryHook tells the result of a single run, or the win rates of many.
func summaryHook(out io.Writer, s *series) hook {
	if s.runs == 1 {
		return hook{collect: func(r *run) error { return printRun(out, r.Match) }}
	}
	total := summary{endings: map[string]int{}}
	return hook{
		collect: func(r *run) error {
			total.runs++
			total.ticks += r.Tick()
			total.endings[ending(r.State.Outcome())]++
			return nil
		},
		finish: func() error {
			fmt.Fprintf(out, "%s\n%s from seed %d, %s on average\n\n", describeSetup(s.setup, s.offer),
				counted(total.runs, "run"), s.setup.Seed, counted(total.ticks/total.runs, "tick"))
			return total.printRates(out)
		},
	}
}

func printRun(out io.Writer, match *entities.Match) error {
	figures, err := figuresOf(match)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, describeSetup(match.Setup, match.Offer))
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		fmt.Fprintf(out, "  %s:%s\n", name, printable(describeFigure(figures[name])))
	}
	_, err = fmt.Fprintln(out, describeResult(match))
	return err
}

// describeFigure puts a game's JSON into words, with a numbered line for each object of a list.
func describeFigure(figure json.RawMessage) string {
	var members map[string]json.RawMessage
	if json.Unmarshal(figure, &members) == nil && len(members) > 0 {
		var parts []string
		for _, name := range slices.Sorted(maps.Keys(members)) {
			parts = append(parts, name+describeFigure(members[name]))
		}
		return " " + strings.Join(parts, ", ")
	}
	var list []json.RawMessage
	if json.Unmarshal(figure, &list) != nil || len(list) == 0 || list[0][0] != '{' {
		return " " + string(figure)
	}
	var lines strings.Builder
	for i, object := range list {
		fmt.Fprintf(&lines, "\n    %d:%s", i+1, describeFigure(object))
	}
	return lines.String()
}

func (s summary) printRates(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "result\t   runs\t   rate\t95% interval")
	commonestFirst := func(a, b string) int { return cmp.Or(s.endings[b]-s.endings[a], cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(s.endings), commonestFirst) {
		n := s.endings[name]
		low, high := confidenceInterval(n, s.runs)
		fmt.Fprintf(table, "%s\t%7d\t%6.1f%%\t%.1f%% to %.1f%%\n", name, n, 100*float64(n)/float64(s.runs), 100*low, 100*high)
	}
	return table.Flush()
}

// confidenceInterval returns Wilson's 95% interval for a rate, which stays sound near 0 and 1.
func confidenceInterval(wins, runs int) (low, high float64) {
	const z = 1.959964
	k, n := float64(wins), float64(runs)
	centre := (k + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	return max(0, centre-spread), min(1, centre+spread)
}

func describeSetup(setup entities.Setup, offer entities.Offer) string {
	seats := make([]string, len(setup.Players))
	for seat, player := range setup.Players {
		seats[seat] = fmt.Sprintf("%s (%s)", offer.SeatNames[seat], cmp.Or(player.Name, string(player.Who)))
	}
	return printable(fmt.Sprintf("%s, %s, %s: %s", setup.Game, setup.Level.Name, setup.Mode, strings.Join(seats, ", ")))
}

func describeResult(match *entities.Match) string {
	return fmt.Sprintf("%s after %s (seed %d, checksum %s)", ending(match.State.Outcome()),
		counted(match.Tick(), "tick"), match.Setup.Seed, checksumText(match.Checksum()))
}

func ending(outcome entities.Outcome) string {
	switch {
	case !outcome.Over:
		return "unfinished"
	case outcome.Winner == "":
		return "no winner"
	}
	return "won by " + printable(outcome.Winner)
}
