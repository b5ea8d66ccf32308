package battleship

// What the best bot adds to the plain chance of a hit.
var (
	// searchValue is the worth of a miss in the column that the search for the
	// small submarines needs most.
	searchValue = 0.5
	// searchDoubt is the expected number of them at which that worth is halved.
	searchDoubt = 1.3
	// midgetWeight makes a midget count for more, as it is most often the last found.
	midgetWeight = 2.0
	// nuclearBonus hurries the blasts, which hit for free.
	nuclearBonus = 0.5
	// wakeWeight is how much likelier a column is for lying in a fresh wake.
	wakeWeight         = 2.0
	deferK, nucH, subW = 0.0, 0.5, 0.0
)

// Advice is the best bot's aim. A hit has to be made some time, so only misses
// cost anything, and most of them go on finding the last small submarines. It
// therefore values a column by its chance of a hit and by what a miss would rule out.
func (s *Survey) Advice(chart *Chart) *Worth {
	var need Worth
	var hidden, nuclearAt [Layers]float64
	for column := range Column(Columns) {
		small, midget := s.Hidden[SmallSubmarine].under(column), s.Hidden[MidgetSubmarine].under(column)
		hidden[0] += small/float64(SmallSubmarine.Class().Length) + float64(midget/float64(MidgetSubmarine.Class().Length))
		if need[column] = small + float64(midgetWeight*midget); chart.wake.Has(column) {
			need[column] = float64(need[column] * wakeWeight)
		}
		for l := range Layers {
			nuclearAt[l] += float64(s.Hidden[NuclearSubmarine][l][column]+s.Wounded[NuclearSubmarine][l][column]) / 6
		}
	}
	scale := searchValue * hidden[0] / (hidden[0] + searchDoubt) / (need[need.Best()] + tieBreak)
	worth := new(Worth)
	for column := range Column(Columns) {
		hit := s.Chance(column)
		worth[column] = hit + float64((1-hit)*scale*need[column]) + nuclearBonus*s.Wounded[NuclearSubmarine].under(column) + nucH*s.Hidden[NuclearSubmarine].under(column)
		for k := range Kinds {
			if k != NuclearSubmarine {
				for l := range Layers {
					worth[column] -= deferK * min(nuclearAt[l], .4) * float64(s.Wounded[k][l][column])
				}
			}
		}
	}
	return worth
}
