package battleship

import "slices"

const (
	// chainSuspicion is the chance of a chain reaction at which a survey asks
	// where the second submarine lay. Each place is a story, so asking is slow.
	chainSuspicion = 0.3
	// maxChains bounds that work.
	maxChains = 64
)

// chains returns the ways in which a story's only blast may have set off the
// other nuclear submarine, which no answer would have told.
func (a *Analyst) chains(chart *Chart, s story) []story {
	first := s[0]
	layer := first.submarine.Layer
	taken := chart.empty(layer, s).union(first.submarine.Area().Grid())
	var chains []story
	for i := range a.berths {
		b := &a.berths[i]
		if b.vessel.Kind != NuclearSubmarine || b.vessel.Layer != layer || b.hull.meets(&taken) || chart.fate(layer, b.hull, s) != sunkByBlast {
			continue
		}
		second := blast{b.vessel, b.vessel.BlastZone().Grid(), first.when}
		if len(chains) < maxChains && !chart.hitAfter(second) {
			chains = append(chains, append(slices.Clip(s), second))
		}
	}
	return chains
}
