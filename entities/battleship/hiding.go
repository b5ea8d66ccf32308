package battleship

import "quintet/physics"

// The best bot's placement. The penalties have no unit: only their ratios count.
const (
	hidingMoves     = 2400
	hidingTolerance = 3 // the most that one move may add, which keeps fleets varied

	blastPenalty = 20 // for each cell in the zone of one of its own nuclear submarines
	// For each cell with no ship above it. A column with a wreck in it looks
	// finished, and takes a second shot.
	smallBarePenalty, midgetBarePenalty = 3, 9
	// For each cell of the stowaway with no submarine above it. Only one layer
	// of such a column is left unknown, so a search comes to it last.
	stowawayPenalty = 12
	// For each column between its side and the edge, where fewer vessels fit.
	smallInlandPenalty, midgetInlandPenalty = 1, 6
)

// stowaway is the index of the midget that hides under another submarine. The
// other hides differently, so that no one habit of searching finds both.
const stowaway = FleetSize - 1

// HiddenFleet returns a random fleet that is slow to sink: its blasts hit none
// of its own, and its smallest submarines lie under other vessels and near the edges.
func HiddenFleet(random *physics.Rand) Fleet {
	fleet := RandomFleet(random)
	exposure := fleet.exposure()
	for range hidingMoves {
		// The midgets have the fewest good places, so they get half of the moves.
		i := random.IntN(FleetSize)
		if random.Chance(0.5) {
			i = stowaway - random.IntN(MidgetSubmarine.Class().Count)
		}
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
	var ships, shallows Grid
	for i, v := range f {
		if hulls[i] = v.Area().Grid(); !v.Kind.Dives() {
			ships = ships.union(hulls[i])
		} else if v.Layer == Shallow && i != stowaway {
			shallows = shallows.union(hulls[i])
		}
		if v.Kind == NuclearSubmarine {
			zones[v.Layer] = zones[v.Layer].union(v.BlastZone().Grid().without(hulls[i]))
		}
	}
	exposure := 0
	for i, v := range f {
		blasted, bare := hulls[i].common(zones[v.Layer]), hulls[i].without(ships)
		exposure += blastPenalty * blasted.Count()
		switch {
		case i == stowaway:
			if bare = hulls[i]; v.Layer == Deep {
				bare = bare.without(shallows)
			}
			exposure += stowawayPenalty * bare.Count()
		case v.Kind == SmallSubmarine:
			exposure += smallBarePenalty*bare.Count() + smallInlandPenalty*v.inland()
		case v.Kind == MidgetSubmarine:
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
