package battleship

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

// Survey is what can be deduced from a chart.
type Survey struct {
	// Wounded is the chance that a cell is an intact part of a vessel that has
	// been hit, and Hidden that it is part of one that has not, by kind.
	Wounded, Hidden [Kinds]Odds
	// Wrecks are the sunk vessels in the likeliest account of the answers.
	Wrecks []Vessel
	// Blasts are the submarines that exploded in that account, and Certainty
	// is the chance that it is right about them.
	Blasts    []Vessel
	Certainty float64
}

// Odds has a chance for each cell.
type Odds [Layers][Columns]float32

func (o *Odds) under(column Column) float64 {
	return float64(o[Surface][column] + o[Shallow][column] + o[Deep][column])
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
	for i := len(stories) - 1; i >= 0; i-- {
		if weights[i] < float64(negligible*total) {
			continue
		}
		if i < len(stories)-1 {
			a.explain(chart, stories[i], blasts)
		}
		a.spread(survey, chart, stories[i], weights[i]/total)
		if i == best {
			a.name(survey, stories[i])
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

// spread adds the accounts in hand to a survey, as a story with the given chance.
func (a *Analyst) spread(survey *Survey, chart *Chart, s story, chance float64) {
	var unknown [Layers]Grid
	for layer := range Layer(Layers) {
		unknown[layer] = chart.Unknown(layer).without(s.zone(layer))
	}
	add := func(to *[Kinds]Odds, b *berth, weight float64) {
		cells := &to[b.vessel.Kind][b.vessel.Layer]
		for column := range b.hull.common(unknown[b.vessel.Layer]).All() {
			cells[column] += float32(weight)
		}
	}
	var left [Kinds]float64
	scale := chance / totalWeight(a.accounts)
	for i := range a.accounts {
		account := &a.accounts[i]
		weight := float64(account.weight * scale)
		for _, berth := range account.berths[:account.count] {
			a.berths[berth].weight += weight
		}
		for kind, n := range account.left {
			left[kind] += float64(weight * float64(n))
		}
	}
	for _, i := range a.touched {
		if b := &a.berths[i]; b.weight > 0 {
			add(&survey.Wounded, b, b.weight)
		}
	}
	for kind, free := range a.free {
		if weight := left[kind] / a.room[kind]; weight > 0 {
			for _, i := range free {
				add(&survey.Hidden, &a.berths[i], weight)
			}
		}
	}
}

// name lists the wrecks of the likeliest account in hand.
func (a *Analyst) name(survey *Survey, s story) {
	for _, b := range s {
		survey.Blasts = append(survey.Blasts, b.submarine)
		survey.Wrecks = append(survey.Wrecks, b.submarine)
	}
	// An account is likely when many others agree with each of its vessels.
	var best []int16
	most := -1.0
	for i := range a.accounts {
		berths := a.accounts[i].berths[:a.accounts[i].count]
		support := a.accounts[i].weight
		for _, berth := range berths {
			if a.berths[berth].fate == sunkByShot {
				support *= a.berths[berth].weight
			}
		}
		if support > most {
			best, most = berths, support
		}
	}
	for _, i := range best {
		if a.berths[i].fate == sunkByShot {
			survey.Wrecks = append(survey.Wrecks, a.berths[i].vessel)
		}
	}
}

// Chance returns how likely a missile down a column is to hit.
func (s *Survey) Chance(column Column) float64 {
	miss := 1.0
	for layer := range Layers {
		var wounded, hidden float32
		for kind := range Kinds {
			wounded += s.Wounded[kind][layer][column]
			hidden += s.Hidden[kind][layer][column]
		}
		miss = float64(miss * max(1-float64(wounded), 0) * max(1-float64(hidden), 0))
	}
	return 1 - miss
}
