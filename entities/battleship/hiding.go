package battleship

import "quintet/physics"

// The best bot's placement. The penalties have no unit: only their ratios count.
const (
	hidingMoves = 400

	blastPenalty    = 6 // for each cell in the zone of one of its own nuclear submarines
	openSkyPenalty  = 2 // for each cell of a small or midget submarine with no ship above it
	stackedPenalty  = 3 // for each column that two submarines share
	seawardPenalty  = 1 // for each column between a small or midget submarine and the edge
	hidingTolerance = 3 // the most that one move may add, which keeps fleets varied
)

// HiddenFleet returns a random fleet that is slow to sink: its blasts hit none
// of its own, and its small submarines lie under ships and near the edges.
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
	var ships, submarines Grid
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
		blasted := hulls[i].common(zones[v.Layer])
		exposure += blastPenalty * blasted.Count()
		if !v.Kind.Dives() {
			continue
		}
		stacked, bare, area := hulls[i].common(submarines), hulls[i].without(ships), v.Area()
		submarines = submarines.union(hulls[i])
		exposure += stackedPenalty * stacked.Count()
		if v.Kind != NuclearSubmarine {
			inland := min(area.X, area.Y, Size-area.X-area.Width, Size-area.Y-area.Height)
			exposure += openSkyPenalty*bare.Count() + seawardPenalty*inland
		}
	}
	return exposure
}
