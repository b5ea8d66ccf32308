package battleship

import "slices"

// noRoom stands for the number of places of a kind that has none left, so that
// an account which needs one is very unlikely and not a division by zero.
const noRoom = 1e-3

// Analyst works out where the enemy's vessels may be. It tries each story of
// the blasts; within one, it lists the ways to cover the hits with vessels, and
// spreads the rest of the fleet evenly over the places left. It keeps only
// scratch memory, and is not safe for concurrent use.
type Analyst struct {
	berths []berth

	// These describe the story in hand.
	free     [Kinds][]int16 // the berths that cover no hit
	room     [Kinds]float64 // how many they are
	touched  []int16        // the berths that cover a hit
	covering [Layers][Columns][]int16

	accounts, spare []account
	branches        []branch
}

// berth is one of the places where a vessel can lie.
type berth struct {
	hull   Grid
	vessel Vessel
	fate   fate
	// odds is what an account gains by putting a vessel here, and weight the
	// chance that one is here.
	odds, weight float64
}

// NewAnalyst lists every berth.
func NewAnalyst() *Analyst {
	a := new(Analyst)
	for kind := range Kinds {
		for layer := range kind.Deepest() + 1 {
			for i := range 2 * Columns {
				vessel := Vessel{kind, layer, Column(i / 2), i%2 == 1}
				if area := vessel.Area(); area.InSea() {
					a.berths = append(a.berths, berth{hull: area.Grid(), vessel: vessel})
				}
			}
		}
	}
	return a
}

// Survey reads a chart. With blasts false it assumes that submarines do not explode.
func (a *Analyst) Survey(chart *Chart, blasts bool) *Survey {
	stories := chart.stories(blasts)
	weights := make([]float64, len(stories))
	var total float64
	best := 0
	for i := range stories {
		weights[i] = a.explain(chart, stories[i], blasts)
		total += weights[i]
		if weights[i] >= weights[best] {
			best = i
		}
	}
	survey := &Survey{Certainty: weights[best] / total}
	// Backwards, because the accounts of the last story are still in hand.
	for i, s := range slices.Backward(stories) {
		if weights[i] < float64(negligible*total) {
			continue
		}
		if i < len(stories)-1 {
			a.explain(chart, s, blasts)
		}
		a.spread(survey, chart, s, weights[i]/total)
		if i == best {
			a.name(survey, s)
		}
	}
	return survey
}

// negligible is the chance below which a story is left out of a survey.
const negligible = 0.002

// sift sorts the berths into those that the story rules out, those that cover a hit, and the rest.
func (a *Analyst) sift(chart *Chart, s story, blasts bool) {
	var empty [Layers]Grid
	for layer := range Layer(Layers) {
		empty[layer] = chart.empty(layer, s)
		for column := range chart.Hits[layer].All() {
			a.covering[layer][column] = a.covering[layer][column][:0]
		}
	}
	for _, b := range s {
		empty[b.submarine.Layer] = empty[b.submarine.Layer].union(b.submarine.Area().Grid())
	}
	for kind := range a.free {
		a.free[kind] = a.free[kind][:0]
	}
	a.touched = a.touched[:0]
	for i := range a.berths {
		b := &a.berths[i]
		kind, layer := b.vessel.Kind, b.vessel.Layer
		switch {
		case b.hull.meets(&empty[layer]):
		case b.hull.meets(&chart.Hits[layer]):
			b.fate, b.weight = chart.fate(layer, b.hull, s), 0
			// The story has named every nuclear submarine that a shot sank.
			if b.fate == impossible || blasts && kind == NuclearSubmarine && b.fate == sunkByShot {
				continue
			}
			a.touched = append(a.touched, int16(i))
			for column := range b.hull.common(chart.Hits[layer]).All() {
				a.covering[layer][column] = append(a.covering[layer][column], int16(i))
			}
		default:
			a.free[kind] = append(a.free[kind], int16(i))
		}
	}
	for kind, free := range a.free {
		a.room[kind] = max(float64(len(free)), noRoom)
	}
	for _, i := range a.touched {
		b := &a.berths[i]
		b.odds = power(hitCredit, b.hull.common(chart.Hits[b.vessel.Layer])) / a.room[b.vessel.Kind]
	}
}
