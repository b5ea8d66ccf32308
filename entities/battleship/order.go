package battleship

import (
	"quintet/entities"
	"quintet/entities/codec"
)

// Verb is what an order asks for.
type Verb uint8

// The last four come only from a seat that stands for another program, whose
// fleet is on its own machine.
const (
	Place Verb = iota
	Fire
	RaiseShield
	Sail

	Ready   // its fleet is placed
	Reply   // it answers the shot in the air
	Concede // its fleet is gone
	Stand   // it has no more to say after our fleet has gone
)

// Order is a command of this game. Each verb reads only its own fields.
type Order struct {
	Verb Verb
	// Fleet is for Place.
	Fleet Fleet
	// Column is the target of Fire, the middle of a shield, or the new corner of
	// a vessel that sails.
	Column Column
	// Weapon is for Fire.
	Weapon Weapon
	// Vessel is the index in the fleet of the one that sails.
	Vessel int
	// Answer is for Reply.
	Answer Answer
}

// Input returns the order as a seat's input.
func (o Order) Input(seat entities.Seat) entities.Input {
	return entities.Input{Seat: seat, Command: codec.Save(nil, &o)}
}

// Transfer makes an Order a codec.Value.
func (o *Order) Transfer(c *codec.Codec) {
	codec.Range(c, &o.Verb, Place, Stand)
	switch o.Verb {
	case Place:
		o.Fleet.Transfer(c)
	case Fire:
		o.Column.Transfer(c)
		codec.Range(c, &o.Weapon, Missile, Weapons-1)
	case RaiseShield:
		o.Column.Transfer(c)
	case Sail:
		o.Column.Transfer(c)
		codec.Range(c, &o.Vessel, 0, FleetSize-1)
	case Reply:
		o.Answer.Transfer(c)
	}
}
