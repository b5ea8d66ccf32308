package battleship

// What the best bot adds to the plain chance of a hit.
const (
	// searchValue is the worth of a miss in the column that the search for the
	// small submarines needs most.
	searchValue = 0.5
	// searchDoubt is the expected number of them at which that worth is halved.
	searchDoubt = 1.3
	// midgetWeight makes a midget count for more, as it is most often the last found.
	midgetWeight = 2
	// nuclearBonus hurries the blasts, which hit for free.
	nuclearBonus = 0.5
	// wakeWeight is how much likelier a column is for lying in a fresh wake.
	wakeWeight = 2
)

// Advice is the best bot's aim. A hit has to be made some time, so only misses
// cost anything, and most of them go on finding the last small submarines. It
// therefore values a column by its chance of a hit and by what a miss would rule out.
func (s *Survey) Advice(chart *Chart) *Worth {
	var need Worth
	var smallCells, midgetCells float64
	for column := range Column(Columns) {
		small, midget := s.hidden[SmallSubmarine].under(column), s.hidden[MidgetSubmarine].under(column)
		smallCells, midgetCells = smallCells+small, midgetCells+midget
		if need[column] = small + float64(midgetWeight*midget); chart.wake.Has(column) {
			need[column] = float64(need[column] * wakeWeight)
		}
	}
	lurking := smallCells/float64(SmallSubmarine.Class().Length) + float64(midgetCells/float64(MidgetSubmarine.Class().Length))
	scale := searchValue * lurking / (lurking + searchDoubt) / (need[need.Best()] + tieBreak)
	worth := new(Worth)
	for column := range Column(Columns) {
		hit, nuclear := s.Chance(column), s.wounded[NuclearSubmarine].under(column)+s.hidden[NuclearSubmarine].under(column)
		worth[column] = hit + float64((1-hit)*scale*need[column]) + float64(nuclearBonus*nuclear)
	}
	return worth
}
