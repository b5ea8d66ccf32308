package battleship

import (
	"quintet/entities"
	"quintet/physics"
)

// Worth is how much a bot would like to shoot at each column: about the chance
// of a hit, and 0 for a column that can hide nothing more.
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

// What the best bot adds to the plain chance of a hit.
var (
	latticeBonus = 1.5
	wakeBonus    = 2.0
	hiddenW      = [Kinds]float64{1, 1, 1, 1, 1, 1, 1}
	woundedW     = [Kinds]float64{1, 1, 1, 1, 1, 1, 1}
)

// tieBreak is the most worth that chance adds to an open column.
const tieBreak = 1e-6

// gunner chooses shots from a chart alone.
type gunner struct {
	strength entities.Who
	blasts   bool
	analyst  *Analyst
	// lattice is the colour of the chessboard that it hunts on.
	lattice int
}

func (g *gunner) worth(chart *Chart, random *physics.Rand) *Worth {
	var worth *Worth
	switch g.strength {
	case entities.Easy:
		worth = huntAndTarget(chart, g.lattice)
	case entities.Medium:
		worth = g.survey(chart, false).density()
	default:
		worth = g.survey(chart, g.blasts).Advice(chart, g.lattice)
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

func (g *gunner) survey(chart *Chart, blasts bool) *Survey {
	if g.analyst == nil {
		g.analyst = NewAnalyst()
	}
	return g.analyst.Survey(chart, blasts)
}

// huntAndTarget shoots beside every hit that did not sink, and otherwise at random on a chessboard.
func huntAndTarget(chart *Chart, lattice int) *Worth {
	const onLattice, besideHit = 0.1, 0.5
	worth := new(Worth)
	for column := range Column(Columns) {
		if (column.X()+column.Y())%2 == lattice {
			worth[column] = onLattice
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

// density values a column by the chance of a hit.
func (s *Survey) density() *Worth {
	worth := new(Worth)
	for column := range Column(Columns) {
		worth[column] = s.Chance(column)
	}
	return worth
}

// Advice is the best bot's worth of each column. Most of a battle goes on
// finding the last small submarines, so it prizes those, keeps to one colour of
// the chessboard (0 or 1), and hurries the blasts that search for free.
func (s *Survey) Advice(chart *Chart, lattice int) *Worth {
	worth := new(Worth)
	var hidden [Columns]float64
	for kind := range Kinds {
		for layer := range kind.Deepest() + 1 {
			for column := range Columns {
				worth[column] += float64(woundedW[kind] * float64(s.Wounded[kind][layer][column]))
				hidden[column] += float64(hiddenW[kind] * float64(s.Hidden[kind][layer][column]))
			}
		}
	}
	for column := range Column(Columns) {
		bonus := 1.0
		if (column.X()+column.Y())%2 == lattice {
			bonus = latticeBonus
		}
		if chart.wake.Has(column) {
			bonus *= wakeBonus
		}
		worth[column] += float64(bonus * hidden[column])
	}
	return worth
}
