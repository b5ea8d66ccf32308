package battleship

import (
	"quintet/entities"
	"quintet/entities/codec"
)

// Step implements entities.State. An order that is out of place changes nothing.
func (b *Battle) Step(inputs entities.Inputs, events *entities.Events) {
	b.showing = 0
	for _, input := range inputs.Commands {
		var order Order
		if codec.Load(input.Command, &order) != nil || !b.Allows(input.Seat, order) {
			continue
		}
		switch order.Verb {
		case Place, Ready:
			b.place(input.Seat, order, events)
		case Fire:
			b.fire(order.Weapon, order.Column, events)
		case RaiseShield:
			b.raiseShield(order.Column, events)
		case Sail:
			b.sail(order.Vessel, order.Column, events)
		case Reply:
			b.record(b.Turn, Missile, Shot{b.Aimed, order.Answer}, events)
			b.endTurn(events)
		case Concede, Stand:
			b.Sides[input.Seat].Beaten = order.Verb == Concede
			b.Phase = Over
		}
	}
}

// Allows reports whether a seat may give an order now. It needs only that seat's view.
func (b *Battle) Allows(seat entities.Seat, order Order) bool {
	if seat != 0 && seat != 1 {
		return false
	}
	side, program := &b.Sides[seat], b.programs.Has(seat)
	onTurn := b.Phase == Firing && b.Turn == seat
	switch order.Verb {
	case Place, Ready:
		return b.Phase == Placing && !side.Placed && program == (order.Verb == Ready)
	case Fire:
		return onTurn && (order.Weapon == Missile || b.Arsenal && side.Stores.Affords(order.Weapon))
	case RaiseShield:
		return onTurn && b.CanManoeuvre(ShieldCost) && side.Sea.Shield.Charges == 0
	case Sail:
		return onTurn && b.CanManoeuvre(SailCost) && side.Sea.canSail(order.Vessel, order.Column)
	case Reply:
		return program && b.Phase == Answering
	case Concede:
		return program && b.Phase != Over
	}
	return program && b.Phase == Closing
}

func (b *Battle) place(seat entities.Seat, order Order, events *entities.Events) {
	side := &b.Sides[seat]
	side.Placed = true
	if order.Verb == Place {
		side.Sea = &Sea{Fleet: order.Fleet}
	}
	events.Emit(entities.Event{Kind: Deployed, Seat: seat})
	if b.Sides[Enemy(seat)].Placed {
		b.Phase = Firing
		b.supply()
	}
}

func (b *Battle) fire(weapon Weapon, column Column, events *entities.Events) {
	if b.programs.Has(Enemy(b.Turn)) {
		b.Phase, b.Aimed = Answering, column
		return
	}
	b.Sides[b.Turn].Stores.spend(weapon)
	targets := weapon.Spread(column)
	for target := range targets.All() {
		b.launch(b.Turn, weapon, target, events)
	}
	b.endTurn(events)
}

// launch sends one missile down a column of the shooter's enemy.
func (b *Battle) launch(shooter entities.Seat, weapon Weapon, column Column, events *entities.Events) {
	sea := b.Sides[Enemy(shooter)].Sea
	if sea == nil {
		return // Only a corrupt snapshot, or a view, has no sea to shoot at.
	}
	if !weapon.pierces() && sea.Shield.stops(column) {
		b.record(shooter, weapon, Shot{column, Answer{Result: Shielded}}, events)
		return
	}
	b.salvage(shooter, column, events)
	for {
		answer, exploded := sea.drop(column, b.Blasts)
		b.record(shooter, weapon, Shot{column, answer}, events)
		for _, submarine := range exploded {
			events.Emit(blastEvent(Enemy(shooter), submarine))
		}
		if weapon != Lance || answer.Result == Water || answer.Result == HitDeep {
			return
		}
	}
}

func (b *Battle) record(shooter entities.Seat, weapon Weapon, shot Shot, events *entities.Events) {
	side := &b.Sides[shooter]
	side.Shots = append(side.Shots, shot)
	b.showing = max(b.showing, shotTime)
	if shot.Sunk {
		b.showing = max(b.showing, sinkingTime)
		b.refuel(shooter, fuelPerSinking)
	}
	events.Emit(shotEvent(shooter, weapon, shot))
}

// endTurn decides nothing until both sides have fired, so a round can sink both fleets.
func (b *Battle) endTurn(events *entities.Events) {
	b.refuel(b.Turn, fuelPerTurn)
	b.Phase, b.Turn, b.Manoeuvred = Firing, Enemy(b.Turn), false
	if b.Turn == 0 {
		b.Round++
		b.summonSaucer(events)
		b.judge()
	}
}

func (b *Battle) judge() {
	for seat := range entities.Seat(2) {
		side := &b.Sides[seat]
		if side.Sea != nil {
			side.Beaten = side.Sea.Afloat() == 0
		} else {
			side.Beaten = b.provenGone(seat)
		}
	}
	switch program := b.programs.First(); {
	case b.Round == MaxRounds:
		b.Phase = Over
	case !b.Sides[0].Beaten && !b.Sides[1].Beaten:
	case program != entities.Watcher && b.Blasts && !b.Sides[program].Beaten:
		b.Phase = Closing
	default:
		b.Phase = Over
	}
}

// provenGone reports whether the answers alone show that a fleet we cannot see is gone.
func (b *Battle) provenGone(seat entities.Seat) bool {
	hits, sunk := b.Sides[Enemy(seat)].Score()
	if sunk >= FleetSize || hits >= FleetCells {
		return true
	}
	chart := b.Chart(Enemy(seat))
	open := chart.Open()
	return open.Count() == 0 && len(chart.stories(b.Blasts)) > 1
}
