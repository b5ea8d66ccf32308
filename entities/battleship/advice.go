package battleship

// What the best bot adds to the plain chance of a hit.
const (
	// searchValue is the worth of the column that the search for the small
	// submarines needs most, and missValue what a miss there adds to that.
	searchValue, missValue = 0.05, 0.55
	// searchDoubt is the expected number of them at which both are halved.
	searchDoubt = 2
	// midgetWeight makes a midget count for more, as it is the hardest to find.
	midgetWeight = 3.3
	// chaseBonus finishes a small submarine early, so that the search can be
	// planned round the misses that this takes.
	chaseBonus = 0.7
	// nuclearBonus hurries the blasts, which hit for free.
	nuclearBonus = 0.5
	// shipDiscount is for a hidden ship, which the search will come upon anyway.
	shipDiscount = 0.25
)

// Advice is the best bot's aim. A hit has to be made some time, so only misses
// cost anything, and most of them go on finding the last small submarines. It
// therefore values a column by its chance of a hit and by what a miss would rule out.
func (s *Survey) Advice(chart *Chart) *Worth {
	lurking := s.lurking[SmallSubmarine] + s.lurking[MidgetSubmarine]
	urgency := lurking / (lurking + searchDoubt)
	worth := s.search(chart)
	for column := range Column(Columns) {
		hit := s.Chance(column)
		search := float64(urgency * worth[column] * (searchValue + float64(missValue*(1-hit))))
		worth[column] = hit + search + s.preference(column)
	}
	return worth
}

// preference is what a column gains or loses by the kinds that it may hit.
func (s *Survey) preference(column Column) float64 {
	var ships float64
	for kind := range NuclearSubmarine {
		ships += s.hidden[kind].under(column)
	}
	chased := s.wounded[SmallSubmarine].under(column) + s.wounded[MidgetSubmarine].under(column)
	nuclear := s.wounded[NuclearSubmarine].under(column) + s.hidden[NuclearSubmarine].under(column)
	return float64(chaseBonus*chased) + float64(nuclearBonus*nuclear) - float64(shipDiscount*min(ships, 1))
}
