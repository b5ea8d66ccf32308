package battleship

import "quintet/entities"

// What a bot wants for its fuel in Arsenal mode.
const (
	crateWorth     = 0.6 // added to a column's chance of a hit
	leastSailGain  = 13  // spent columns that a wake must open again
	leastLanceOdds = 0.7 // of a hit above cells that are still unknown
	leastFanOut    = 4   // open columns under a cluster
)

// doctrine is what a bot spends fuel on.
type doctrine struct{ lances, clusters, shields, voyages bool }

func doctrineOf(strength entities.Who) doctrine {
	easy := strength == entities.Easy
	return doctrine{lances: !easy, clusters: true, shields: true, voyages: strength == entities.Hard}
}

// manoeuvre returns a shield or voyage that is worth its fuel this turn.
func (d doctrine) manoeuvre(view *Battle) (Order, bool) {
	if d.voyages && view.CanManoeuvre(SailCost) {
		if order, ok := voyage(view); ok {
			return order, true
		}
	}
	if d.shields && view.CanManoeuvre(ShieldCost) {
		return cover(view)
	}
	return Order{}, false
}

// cover shields a vessel that the enemy has just hit, and is sure to shoot at again.
func cover(view *Battle) (Order, bool) {
	sea, incoming := view.Sides[view.Turn].Sea, view.Sides[Enemy(view.Turn)].Shots
	if len(incoming) == 0 {
		return Order{}, false
	}
	last := incoming[len(incoming)-1]
	layer, hit := last.Result.Layer()
	i, found := sea.Fleet.Find(layer, last.Column)
	order := Order{Verb: RaiseShield, Column: last.Column}
	return order, hit && found && sea.Intact(sea.Fleet[i]) > 2 && view.Allows(view.Turn, order)
}

// voyage moves a vessel to where its wake undoes most of the enemy's search.
func voyage(view *Battle) (Order, bool) {
	sea := view.Sides[view.Turn].Sea
	searched := view.Chart(Enemy(view.Turn)).Passed[Deep]
	best, most := Order{}, leastSailGain-1
	for i, vessel := range sea.Fleet {
		if !sea.Seaworthy(i) || vessel.Kind == MidgetSubmarine { // A midget is better off where it hides.
			continue
		}
		for corner := range Around(vessel.Corner, SailReach).Grid().All() {
			undone := Around(corner, wakeSize/2).Grid().common(searched)
			if gain := undone.Count(); gain > most && sea.canSail(i, corner) {
				best, most = Order{Verb: Sail, Vessel: i, Column: corner}, gain
			}
		}
	}
	return best, best.Verb == Sail
}

// salvo chooses the weapon and the column.
func (d doctrine) salvo(view *Battle, chart *Chart, worth *Worth) Order {
	stores, shots := view.Sides[view.Turn].Stores, view.Sides[view.Turn].Shots
	for crate := range view.Sides[Enemy(view.Turn)].Crates.All() {
		worth[crate] += crateWorth
	}
	best := worth.Best()
	blocked := len(shots) > 0 && shots[len(shots)-1].Result == Shielded
	if (d.clusters && stores.Affords(Cluster) || stores.Found[Cluster] > 0) && !blocked {
		if middle, ok := clusterAim(chart, worth); ok {
			return Order{Verb: Fire, Column: middle, Weapon: Cluster}
		}
	}
	if (d.lances && stores.Affords(Lance) || stores.Found[Lance] > 0) && (blocked || worthSounding(chart, worth, best)) {
		return Order{Verb: Fire, Column: best, Weapon: Lance}
	}
	return Order{Verb: Fire, Column: best}
}

// worthSounding reports whether a shot will probably stop above cells that would
// then need a shot of their own, because no column beside them has been sounded.
func worthSounding(chart *Chart, worth *Worth, column Column) bool {
	above, beside := chart.Unknown(Surface), Cluster.Spread(column)
	return worth[column] > leastLanceOdds && above.Has(column) && !beside.meets(&chart.Passed[Deep])
}

func clusterAim(chart *Chart, worth *Worth) (Column, bool) {
	open := chart.Open()
	var sums Worth
	for middle := range Column(Columns) {
		if spread := Cluster.Spread(middle).common(open); spread.Count() >= leastFanOut {
			for column := range spread.All() {
				sums[middle] += worth[column]
			}
		}
	}
	middle := sums.Best()
	return middle, sums[middle] > float64(2*worth[worth.Best()])
}
