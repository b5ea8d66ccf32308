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

	// These describe the survey in hand.
	viable []int16 // the berths that some story leaves possible
	// named says, by fate, which nuclear submarines only a story may place.
	named [fates]bool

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
	hull    Grid
	columns []Column
	vessel  Vessel
	fate    fate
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
					a.berths = append(a.berths, berth{hull: area.Grid(), columns: slices.Collect(area.Grid().All()), vessel: vessel})
				}
			}
		}
	}
	return a
}

// Survey reads a chart. With blasts false it assumes that submarines do not explode.
func (a *Analyst) Survey(chart *Chart, blasts bool) *Survey {
	stories := chart.stories(blasts)
	a.named = [fates]bool{sunkByShot: blasts}
	survey, likeliest := a.weigh(chart, stories)
	if len(likeliest) != 1 || survey.chained < chainSuspicion {
		return survey
	}
	a.named[sunkByBlast] = true
	closer, _ := a.weigh(chart, append(stories, a.chains(chart, likeliest)...))
	// The second submarine's place is seldom sure enough to show.
	closer.Wrecks, closer.Blasts, closer.Certainty = survey.Wrecks, survey.Blasts, survey.Certainty
	return closer
}

// weigh blends the stories by their chances, and returns the likeliest too.
func (a *Analyst) weigh(chart *Chart, stories []story) (*Survey, story) {
	a.shortlist(chart, stories)
	weights := make([]float64, len(stories))
	var total float64
	best := 0
	for i := range stories {
		weights[i] = a.explain(chart, stories[i])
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
			a.explain(chart, s)
		}
		a.spread(survey, chart, s, weights[i]/total)
		if i == best {
			a.name(survey, s)
		}
	}
	return survey, stories[best]
}

// negligible is the chance below which a story is left out of a survey.
const negligible = 0.002
