package battleship

import (
	"quintet/entities"
	"quintet/physics"
)

// Worth is how much a bot would like to shoot at each column, from 0 to about 1 for a sure hit.
type Worth [Columns]float64

// Best returns the column that is worth most.
func (w *Worth) Best() Column {
	best := 0
	for column, worth := range w {
		if worth > w[best] {
			best = column
		}
	}
	return Column(best)
}

// tieBreak is the most worth that chance adds to an open column.
const tieBreak = 1e-6

// gunner chooses shots from a chart alone.
type gunner struct {
	strength entities.Who
	blasts   bool
	analyst  *Analyst
}

func newGunner(strength entities.Who, blasts bool) gunner {
	g := gunner{strength: strength, blasts: blasts}
	if strength != entities.Easy {
		g.analyst = NewAnalyst()
	}
	return g
}

func (g *gunner) worth(chart *Chart, random *physics.Rand) *Worth {
	var worth *Worth
	switch g.strength {
	case entities.Easy:
		worth = huntAndTarget(chart)
	case entities.Medium:
		worth = density(g.analyst.Survey(chart, g.blasts))
	default:
		worth = g.analyst.Survey(chart, g.blasts).Advice(chart)
	}
	// Whatever the answers were, an open column is worth more than a spent one.
	open := chart.Open()
	for column := range Column(Columns) {
		if open.Has(column) {
			worth[column] += float64(tieBreak * (1 + random.Float()))
		} else {
			worth[column] = 0
		}
	}
	return worth
}

// density is the medium bot's aim: the column that is likeliest to be a hit.
func density(survey *Survey) *Worth {
	worth := new(Worth)
	for column := range Column(Columns) {
		worth[column] = survey.Chance(column)
	}
	return worth
}

// huntAndTarget is the easy bot's aim: beside every hit that did not sink, and
// otherwise at random on one colour of a chessboard.
func huntAndTarget(chart *Chart) *Worth {
	const onColour, besideHit = 0.1, 0.5
	worth := new(Worth)
	for column := range Column(Columns) {
		if (column.X()+column.Y())%2 == 1 {
			worth[column] = onColour
		}
	}
	for layer := range Layer(Layers) {
		for hit := range chart.Hits[layer].without(chart.Sinkings[layer]).All() {
			for column := range Cluster.Spread(hit).common(chart.Unknown(layer)).All() {
				worth[column] = besideHit
			}
		}
	}
	return worth
}
