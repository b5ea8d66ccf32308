package battleship

const (
	// woundBonus multiplies the weight of a berth for each unexplained hit in it.
	woundBonus = 12
	// mistakenWreck is how much of a kind is taken to be left when all seem sunk.
	mistakenWreck = 0.1
)

// density is the medium bot's aim: it counts the ways in which the vessels that
// are left could lie across each column. It knows nothing of blasts.
func (a *Analyst) density(chart *Chart) *Worth {
	var left [Kinds]float64
	for kind := range Kinds {
		left[kind] = float64(kind.Class().Count)
	}
	blocked, wounds := chart.Passed, chart.Hits
	for _, wreck := range a.Survey(chart, false).Wrecks {
		hull := wreck.Area().Grid()
		blocked[wreck.Layer], wounds[wreck.Layer] = blocked[wreck.Layer].union(hull), wounds[wreck.Layer].without(hull)
		left[wreck.Kind] = max(left[wreck.Kind]-1, mistakenWreck)
	}
	for layer := range blocked {
		blocked[layer] = blocked[layer].union(chart.Sinkings[layer])
	}
	worth := new(Worth)
	for i := range a.berths {
		b := &a.berths[i]
		layer := b.vessel.Layer
		if b.hull.meets(&blocked[layer]) {
			continue
		}
		weight := float64(left[b.vessel.Kind] / float64(b.vessel.Kind.Deepest()+1) * power(woundBonus, b.hull.common(wounds[layer])))
		for column := range b.hull.without(chart.Hits[layer]).All() {
			worth[column] += weight
		}
	}
	most := worth[worth.Best()] + tieBreak
	for column := range worth {
		worth[column] /= most
	}
	return worth
}
