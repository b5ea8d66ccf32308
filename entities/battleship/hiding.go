package battleship

import "quintet/physics"

// The best bot's placement. The penalties have no unit: only their ratios count.
const (
	hidingMoves     = 1500
	hidingTolerance = 3 // the most that one move may add, which keeps fleets varied

	blastPenalty = 20 // for each cell in the zone of one of its own nuclear submarines
	// For each cell with no ship above it. A column with a wreck in it looks
	// finished, and takes a second shot.
	smallBarePenalty, midgetBarePenalty = 3, 9
	// For each column between its side and the edge, where searches come last.
	smallInlandPenalty, midgetInlandPenalty = 1, 6
)

// HiddenFleet returns a random fleet that is slow to sink: its blasts hit none
// of its own, and its smallest submarines lie under ships and near the edges.
func HiddenFleet(random *physics.Rand) Fleet {
	fleet := RandomFleet(random)
	exposure := fleet.exposure()
	for range hidingMoves {
		i := random.IntN(FleetSize)
		moved := fleet
		if moved[i] = randomVessel(fleet[i].Kind, random); !fleet.HasRoom(i, moved[i]) {
			continue
		}
		if e := moved.exposure(); e <= exposure+random.IntN(hidingTolerance+1) {
			fleet, exposure = moved, e
		}
	}
	return fleet
}

func (f *Fleet) exposure() int {
	var hulls [FleetSize]Grid
	var zones [Layers]Grid
	var ships Grid
	for i, v := range f {
		if hulls[i] = v.Area().Grid(); !v.Kind.Dives() {
			ships = ships.union(hulls[i])
		}
		if v.Kind == NuclearSubmarine {
			zones[v.Layer] = zones[v.Layer].union(v.BlastZone().Grid().without(hulls[i]))
		}
	}
	exposure := 0
	for i, v := range f {
		blasted, bare := hulls[i].common(zones[v.Layer]), hulls[i].without(ships)
		exposure += blastPenalty * blasted.Count()
		switch v.Kind {
		case SmallSubmarine:
			exposure += smallBarePenalty*bare.Count() + smallInlandPenalty*v.inland()
		case MidgetSubmarine:
			exposure += midgetBarePenalty*bare.Count() + midgetInlandPenalty*v.inland()
		}
	}
	return exposure
}

// inland is 0 for a vessel that lies along an edge, and grows towards the middle.
func (v Vessel) inland() int {
	area := v.Area()
	side, end := min(area.Y, Size-area.Y-area.Height), min(area.X, Size-area.X-area.Width)
	if v.Down {
		side, end = end, side
	}
	return min(side, end) + min(side, 1)
}
