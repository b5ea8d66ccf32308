package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"quintet/entities"
	"quintet/entities/regatta"
)

// league adds up the regattas of a series, by seat.
type league struct {
	runs    int
	entries []leagueEntry
}

type leagueEntry struct {
	name                          string
	wins, finishes, score, rounds int // rounds are those of the finishes
	failures                      map[string]int
}

// leagueHook tells how each ship did in a single regatta, or ranks them over many.
func leagueHook(out io.Writer, s *series) hook {
	if s.runs == 1 {
		return hook{collect: func(r *run) error { return printStandings(out, r.Match) }}
	}
	var total league
	return hook{
		collect: func(r *run) error { total.add(r.Match); return nil },
		finish: func() error {
			fmt.Fprintf(out, "%s\n%s from seed %d\n\n", describeSetup(s.setup, s.offer), counted(total.runs, "run"), s.setup.Seed)
			return total.print(out)
		},
	}
}

func standingsOf(match *entities.Match) []regatta.Standing {
	state, _ := match.State.(*regatta.State)
	standings := state.Standings()
	for seat, player := range match.Setup.Players {
		if player.Name == "" {
			standings[seat].Name += " (" + string(player.Who) + ")"
		}
	}
	return standings
}

func printStandings(out io.Writer, match *entities.Match) error {
	fmt.Fprintf(out, "%s\n\n", describeSetup(match.Setup, match.Offer))
	standings := standingsOf(match)
	slices.SortStableFunc(standings, func(a, b regatta.Standing) int { return cmp.Or(b.Score-a.Score, b.Checkpoints-a.Checkpoints) })
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "ship\trounds\tscore\tcheckpoints\t life\tdamage dealt\toutcome")
	for _, s := range standings {
		outcome := strings.TrimSuffix(s.Outcome+": "+s.Reason, ": ")
		fmt.Fprintf(table, "%s\t%6d\t%5d\t%11d\t%5d\t%12d\t%s\n", s.Name, s.Rounds, s.Score, s.Checkpoints, s.Life, s.Damage, outcome)
	}
	fmt.Fprintf(table, "\n%s\n", describeResult(match))
	return table.Flush()
}

func (l *league) add(match *entities.Match) {
	l.runs++
	for seat, standing := range standingsOf(match) {
		if seat == len(l.entries) {
			l.entries = append(l.entries, leagueEntry{name: standing.Name, failures: map[string]int{}})
		}
		entry := &l.entries[seat]
		if match.State.Outcome().Winners.Has(entities.Seat(seat)) {
			entry.wins++
		}
		if standing.Outcome != regatta.Finished.String() {
			entry.failures[standing.Outcome]++
			continue
		}
		entry.finishes++
		entry.score += standing.Score
		entry.rounds += standing.Rounds
	}
}

// print ranks by score, and then by wins. Ships that are level share a place.
func (l *league) print(out io.Writer) error {
	order := func(a, b leagueEntry) int { return cmp.Or(b.score-a.score, b.wins-a.wins) }
	ranked := slices.SortedStableFunc(slices.Values(l.entries), order)
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "place\tship\twins\tfinished\tmean score\tmean rounds\tother outcomes")
	for _, e := range ranked {
		place := 1 + slices.IndexFunc(ranked, func(other leagueEntry) bool { return order(e, other) == 0 })
		rounds := "-"
		if e.finishes > 0 {
			rounds = fmt.Sprintf("%.1f", float64(e.rounds)/float64(e.finishes))
		}
		var failures []string
		for _, outcome := range slices.Sorted(maps.Keys(e.failures)) {
			failures = append(failures, fmt.Sprintf("%d %s", e.failures[outcome], outcome))
		}
		fmt.Fprintf(table, "%5d\t%s\t%4d\t%8d\t%10.1f\t%11s\t%s\n", place, e.name, e.wins, e.finishes,
			float64(e.score)/float64(l.runs), rounds, cmp.Or(strings.Join(failures, ", "), "-"))
	}
	return table.Flush()
}
