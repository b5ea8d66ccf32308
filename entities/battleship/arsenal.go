package battleship

import (
	"quintet/entities"
	"quintet/entities/codec"
)

// The balance of Arsenal mode. BenchmarkFigureArsenal measures it.
const (
	MaxFuel        = 20
	startingFuel   = 6
	fuelPerTurn    = 1
	fuelPerSinking = 2

	lanceCost   = 2  // fuel
	clusterCost = 16 // fuel
	ShieldCost  = 6  // fuel
	SailCost    = 10 // fuel

	ShieldReach   = 1 // columns from its middle
	ShieldCharges = 3 // missiles stopped
	SailReach     = 2 // columns along each axis
	wakeSize      = 7 // columns a side; the longest vessel must fit

	cratesPerSea = 5
	SaucerPeriod = 20 // rounds
	SaucerReach  = 1  // columns from its middle
)

// Shield covers a block of columns until its charges are spent.
type Shield struct {
	Middle  Column
	Charges int
}

// stops spends a charge on a missile that falls on the shield.
func (s *Shield) stops(column Column) bool {
	if s.Charges == 0 || !Around(s.Middle, ShieldReach).Has(column) {
		return false
	}
	s.Charges--
	return true
}

// Transfer makes a Shield a codec.Value.
func (s *Shield) Transfer(c *codec.Codec) {
	s.Middle.Transfer(c)
	codec.Range(c, &s.Charges, 0, ShieldCharges)
}

// Wake is all that the enemy learns of a voyage: the vessel now lies somewhere
// in the area, so what their missiles found empty there may not be any more.
type Wake struct {
	Area Area
	// After is the number of shots that the enemy had fired.
	After int
}

// Transfer makes a Wake a codec.Value.
func (w *Wake) Transfer(c *codec.Codec) {
	w.Area.Transfer(c)
	codec.Range(c, &w.After, 0, maxShots)
}

// supply gives each side its first fuel, and floats the crates.
func (b *Battle) supply() {
	for seat := range entities.Seat(2) {
		b.refuel(seat, startingFuel)
		for b.Arsenal && b.Sides[seat].Crates.Count() < cratesPerSea {
			b.Sides[seat].Crates.add(Column(b.fortune.IntN(Columns)))
		}
	}
}

func (b *Battle) refuel(seat entities.Seat, fuel int) {
	if stores := &b.Sides[seat].Stores; b.Arsenal {
		stores.Fuel = min(stores.Fuel+fuel, MaxFuel)
	}
}

// salvage gives the shooter the weapon in a crate that floats on the column.
func (b *Battle) salvage(shooter entities.Seat, column Column, events *entities.Events) {
	crates := &b.Sides[Enemy(shooter)].Crates
	if !crates.Has(column) {
		return
	}
	crates.remove(column)
	weapon := Lance + Weapon(b.fortune.IntN(int(Weapons-Lance)))
	b.Sides[shooter].Stores.Found[weapon]++
	events.Emit(entities.Event{Kind: Salvaged, Seat: shooter, ID: int32(weapon), At: at(column)})
}

// CanManoeuvre reports whether the side on turn has the fuel for a shield or a
// voyage, and has made neither this turn.
func (b *Battle) CanManoeuvre(cost int) bool {
	side := &b.Sides[b.Turn]
	return b.Arsenal && !b.Manoeuvred && side.Sea != nil && side.Stores.Fuel >= cost
}

func (b *Battle) manoeuvre(kind entities.EventKind, cost int, events *entities.Events) {
	b.Sides[b.Turn].Stores.Fuel -= cost
	b.Manoeuvred, b.showing = true, shotTime
	events.Emit(entities.Event{Kind: kind, Seat: b.Turn})
}

func (b *Battle) raiseShield(middle Column, events *entities.Events) {
	b.Sides[b.Turn].Sea.Shield = Shield{middle, ShieldCharges}
	b.manoeuvre(ShieldRaised, ShieldCost, events)
}

// Seaworthy reports whether vessel i may sail: it is undamaged and has not sailed before.
func (s *Sea) Seaworthy(i int) bool { return !s.Sailed[i] && s.unharmed(s.Fleet[i]) }

func (s *Sea) unharmed(v Vessel) bool {
	cells := v.Area().Grid()
	return !cells.meets(&s.Struck[v.Layer])
}

func (s *Sea) canSail(i int, corner Column) bool {
	moved := s.Fleet[i]
	near := corner != moved.Corner && Around(moved.Corner, SailReach).Has(corner)
	moved.Corner = corner
	return near && s.Seaworthy(i) && moved.Area().InSea() && s.Fleet.HasRoom(i, moved) && s.unharmed(moved)
}

func (b *Battle) sail(i int, corner Column, events *entities.Events) {
	side := &b.Sides[b.Turn]
	side.Sea.Fleet[i].Corner, side.Sea.Sailed[i] = corner, true
	hull := side.Sea.Fleet[i].Area()
	wake := Area{b.wakeEdge(hull.X, hull.Width), b.wakeEdge(hull.Y, hull.Height), wakeSize, wakeSize}
	side.Wakes = append(side.Wakes, Wake{wake, len(b.Sides[Enemy(b.Turn)].Shots)})
	b.manoeuvre(Sailed, SailCost, events)
}

// wakeEdge picks where a wake starts along one axis, so that it holds the hull.
func (b *Battle) wakeEdge(start, length int) int {
	least, most := max(start+length-wakeSize, 0), min(start, Size-wakeSize)
	return least + b.fortune.IntN(most-least+1)
}

// summonSaucer has the aliens fire for the side with fewer hits, or for both if
// they are level. They aim by that side's chart, so they give nothing else away.
func (b *Battle) summonSaucer(events *entities.Events) {
	if !b.Arsenal || b.Round%SaucerPeriod != 0 {
		return
	}
	var hits [2]int
	for seat := range hits {
		hits[seat], _ = b.Sides[seat].Score()
	}
	for seat := range entities.Seat(2) {
		open := b.Chart(seat).Open()
		if hits[seat] > hits[Enemy(seat)] || open.Count() == 0 {
			continue
		}
		middle := pick(open, &b.fortune)
		events.Emit(entities.Event{Kind: SaucerCame, Seat: seat, At: at(middle)})
		for column := range Around(middle, SaucerReach).Grid().All() {
			b.launch(seat, Ray, column, events)
		}
		b.showing = saucerTime
	}
}
