package battleship

import "slices"

// How the search for the small submarines is planned.
const (
	planRounds = 10
	// planPrice is the need, as a share of the greatest, at which a column is as
	// likely to be in the plan as not.
	planPrice = 0.2
	// offPlanLoss is the share of its worth that a column loses by not being in the plan.
	offPlanLoss = 0.7
	// A plan starts with each column spared at firstSpared, give or take
	// chequerLead by its colour while a midget is hidden.
	firstSpared, chequerLead = 0.6, 0.4
	// colourLoyalty keeps the search on one colour while the other is about as good.
	colourLoyalty = 1.1
	// wakeWeight is how much likelier a column is for lying in a fresh wake.
	wakeWeight = 2
)

// search values each column, from 0 to 1, by what a miss there would rule out.
// Always taking the neediest column leaves gaps that cost a shot each, so it
// favours those that belong to a small set which meets nearly every lair.
func (s *Survey) search(chart *Chart) *Worth {
	var all strip
	for i := range all {
		all[i] = 1
	}
	need := s.lairs.need(&all)
	spared := s.lairs.plan(chequer(&need, s.lurking[MidgetSubmarine]), float32(planPrice*slices.Max(need[:])))
	worth := new(Worth)
	for column := range Column(Columns) {
		i := margin + int(column)
		if worth[column] = float64(need[i] * (1 - float32(offPlanLoss*spared[i]))); chart.wake.Has(column) {
			worth[column] = float64(worth[column] * wakeWeight)
		}
	}
	most := worth[worth.Best()] + tieBreak
	for column := range worth {
		worth[column] /= most
	}
	return worth
}

// plan returns the chance that each column can be spared. In each round, a column
// moves into the plan or out of it by what its neighbours leave for it to find.
func (l *lairs) plan(spared strip, price float32) strip {
	const tiny = 1e-30
	bar := float32(price*price) + tiny
	for range planRounds {
		for i, need := range l.need(&spared) {
			spared[i] = float32((spared[i] + bar/(float32(need*need)+bar)) / 2)
		}
	}
	return spared
}

// chequer is the first guess at a plan: the colour of a chessboard on which the
// need is more concentrated. Size is odd, so the colours alternate along a strip.
func chequer(need *strip, midgets float64) (spared strip) {
	var concentration [2]float32
	for i, n := range need {
		concentration[i%2] += float32(n * n)
	}
	lead := float32(chequerLead * min(midgets, 1))
	if concentration[0] > concentration[1]*colourLoyalty {
		lead = -lead
	}
	colours := [2]float32{firstSpared + lead, firstSpared - lead}
	for i := range spared {
		spared[i] = colours[i%2]
	}
	return spared
}
