package battleship

// Survey is what can be deduced from a chart.
type Survey struct {
	// wounded is the chance that a cell is an intact part of a vessel that has
	// been hit, and hidden that it is part of one that has not, by kind.
	wounded, hidden [Kinds]odds
	// lurking is the expected number of hidden vessels afloat, and lairs where the small ones are.
	lurking [Kinds]float64
	lairs   lairs
	// chained is the chance that one blast set off another.
	chained float64
	// Wrecks are the sunk vessels in the likeliest account of the answers.
	Wrecks []Vessel
	// Blasts are the submarines that exploded in that account, and Certainty
	// is the chance that it is right about them.
	Blasts    []Vessel
	Certainty float64
}

// odds has a chance for each cell.
type odds [Layers][Columns]float32

func (o *odds) under(column Column) float64 {
	return float64(o[Surface][column] + o[Shallow][column] + o[Deep][column])
}

// spread adds the accounts in hand to a survey, as a story with the given chance.
func (a *Analyst) spread(survey *Survey, chart *Chart, s story, chance float64) {
	var intact odds
	for layer := range Layer(Layers) {
		for column := range chart.Unknown(layer).without(s.zone(layer)).All() {
			intact[layer][column] = 1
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
			survey.add(&survey.wounded, b, &intact, b.weight)
		}
	}
	for kind, free := range a.free {
		if weight := left[kind] / a.room[kind]; weight > 0 {
			for _, i := range free {
				survey.hide(&a.berths[i], &intact, weight)
			}
		}
	}
}

// add counts the chance that a vessel lies in a berth.
func (s *Survey) add(to *[Kinds]odds, b *berth, intact *odds, chance float64) {
	kind, layer := b.vessel.Kind, b.vessel.Layer
	if kind == NuclearSubmarine && b.fate == sunkByBlast {
		s.chained += chance
	}
	for _, column := range b.columns {
		to[kind][layer][column] += float32(float32(chance) * intact[layer][column])
	}
}

// hide counts the chance that a vessel which no missile has hit lies in a berth.
func (s *Survey) hide(b *berth, intact *odds, chance float64) {
	s.add(&s.hidden, b, intact, chance)
	if b.fate == afloat {
		s.lurking[b.vessel.Kind] += chance
	}
	switch b.vessel.Kind {
	case SmallSubmarine:
		s.lairs.add(b, &intact[b.vessel.Layer], chance)
	case MidgetSubmarine:
		s.lairs.add(b, &intact[b.vessel.Layer], chance*midgetWeight)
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
			wounded += s.wounded[kind][layer][column]
			hidden += s.hidden[kind][layer][column]
		}
		miss = float64(miss * max(1-float64(wounded), 0) * max(1-float64(hidden), 0))
	}
	return 1 - miss
}
