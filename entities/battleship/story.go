package battleship

import "slices"

// maxStories bounds the work that impossible answers can ask for.
const maxStories = 24

// story is one account of which nuclear submarines our shots have set off, in
// order. The answers never say so, yet every later answer depends on it.
type story []blast

type blast struct {
	submarine Vessel
	zone      Grid
	when      moment
}

// stories returns the accounts that fit the chart. The first has no blast. A
// submarine set off by the other's blast gives no answer, and is left to chains.
func (c *Chart) stories(blasts bool) []story {
	stories := []story{nil}
	for i := 0; blasts && i < len(stories); i++ {
		if len(stories[i]) < NuclearSubmarine.Class().Count {
			stories = c.continued(stories, stories[i])
		}
	}
	return stories
}

// continued appends each way to add one later blast to a story.
func (c *Chart) continued(stories []story, before story) []story {
	for layer := range Layer(Layers) {
		struck := c.Hits[layer].union(before.zone(layer))
		for column := range c.Sinkings[layer].All() {
			for i := range 2 * NuclearSubmarine.Class().Length {
				submarine := Vessel{Kind: NuclearSubmarine, Layer: layer, Down: i%2 == 1}
				x, y := column.X()-i/2*(1-i%2), column.Y()-i/2*(i%2)
				submarine = submarine.At(x, y)
				if submarine.Corner.X() != x || submarine.Corner.Y() != y || !struck.Has(submarine.Corner) || len(stories) == maxStories {
					continue
				}
				if next, ok := c.blastOf(submarine, c.settled[layer][column], before); ok {
					stories = append(stories, append(slices.Clip(before), next))
				}
			}
		}
	}
	return stories
}

// blastOf reports whether a submarine can have been sunk by the shot at a moment.
func (c *Chart) blastOf(submarine Vessel, when moment, before story) (blast, bool) {
	layer, hull := submarine.Layer, submarine.Area().Grid()
	if unreached := hull.without(c.Hits[layer]).without(before.zone(layer)); unreached.Count() > 0 {
		return blast{}, false
	}
	for _, earlier := range before {
		if earlier.when >= when || earlier.submarine.Overlaps(submarine) {
			return blast{}, false
		}
	}
	empty := c.empty(layer, before)
	if hull.meets(&empty) || c.fate(layer, hull, before) != sunkByShot {
		return blast{}, false
	}
	next := blast{submarine, submarine.BlastZone().Grid(), when}
	return next, !c.hitAfter(next)
}

// hitAfter reports whether a missile stopped where a blast would have left nothing to hit.
func (c *Chart) hitAfter(b blast) bool {
	layer := b.submarine.Layer
	for column := range b.zone.common(c.Hits[layer]).All() {
		if c.settled[layer][column] > b.when {
			return true
		}
	}
	return false
}

// zone returns the cells of a layer that the story's blasts hit.
func (s story) zone(layer Layer) Grid {
	var zone Grid
	for _, b := range s {
		if b.submarine.Layer == layer {
			zone = zone.union(b.zone)
		}
	}
	return zone
}

// reached returns when a blast first hit a cell.
func (s story) reached(layer Layer, column Column) moment {
	for i := range s {
		if s[i].submarine.Layer == layer && s[i].zone.Has(column) {
			return s[i].when
		}
	}
	return 0
}

// empty returns the cells that a missile passed before any blast could have hit them.
func (c *Chart) empty(layer Layer, s story) Grid {
	empty := c.Passed[layer]
	for column := range empty.common(s.zone(layer)).All() {
		if s.reached(layer, column) < c.settled[layer][column] {
			empty.remove(column)
		}
	}
	return empty
}

// fate is what the answers say of a vessel, if it is there.
type fate uint8

const (
	impossible fate = iota
	afloat
	sunkByShot
	sunkByBlast
	fates
)

// fate checks that "sunk" was said of a hull exactly when a shot took its last cell.
func (c *Chart) fate(layer Layer, hull Grid, s story) fate {
	sinkings := hull.common(c.Sinkings[layer])
	said := sinkings.Count()
	var last moment
	var lastColumn Column
	for column := range hull.All() {
		when := c.settled[layer][column]
		if !c.Hits[layer].Has(column) {
			when = s.reached(layer, column)
		}
		switch {
		case when == 0 && said == 0:
			return afloat
		case when == 0:
			return impossible
		case when > last:
			last, lastColumn = when, column
		}
	}
	switch {
	case said == 1 && sinkings.Has(lastColumn):
		return sunkByShot
	case said == 0 && !c.Hits[layer].Has(lastColumn):
		return sunkByBlast
	}
	return impossible
}
