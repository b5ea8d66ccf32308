package race

import (
	"quintet/entities"
	"quintet/entities/codec"
	"quintet/entities/race/circuit"
)

// Action is the kind of an Order.
type Action uint8

// Undo works only for a car that is alone and races turn by turn.
const (
	Drive Action = iota
	Undo
	Retire
)

// Order is what a driver does with a turn or a beat. The zero Order coasts.
type Order struct {
	Action       Action
	Acceleration circuit.Point
	// Start picks a start cell, counted from 1, for a car on the grid. 0 leaves it where it is.
	Start int
	// Hinted owns up to a hint.
	Hinted bool
}

// Transfer makes an Order a command.
func (o *Order) Transfer(c *codec.Codec) {
	codec.Range(c, &o.Action, Drive, Retire)
	transferPoint(c, &o.Acceleration, circuit.Pt(-1, -1), circuit.Pt(1, 1))
	codec.Range(c, &o.Start, 0, circuit.MaxCells)
	codec.Bool(c, &o.Hinted)
}

// Input returns the order as an input of a race by turns.
func (o Order) Input(seat entities.Seat) entities.Input {
	return entities.Input{Seat: seat, Command: codec.Save(nil, &o)}
}

// The bits of a held order. The start cell fills those above them.
const (
	heldLeft entities.Held = 1 << iota
	heldRight
	heldUp
	heldDown
	heldRetire
	heldHinted
	heldStartShift = iota
)

// Held returns the order as an input of a race in real time.
func (o Order) Held(seat entities.Seat) entities.Input {
	held := entities.Held(o.Start) << heldStartShift
	a := o.Acceleration
	for bit, on := range [...]bool{a.X < 0, a.X > 0, a.Y < 0, a.Y > 0, o.Action == Retire, o.Hinted} {
		if on {
			held |= 1 << bit
		}
	}
	return entities.Input{Seat: seat, Held: held}
}

// HeldOrder returns the order that a held value stands for.
func HeldOrder(held entities.Held) Order {
	bit := func(mask entities.Held) int { return int(min(held&mask, 1)) }
	order := Order{
		Acceleration: circuit.Pt(bit(heldRight)-bit(heldLeft), bit(heldDown)-bit(heldUp)),
		Start:        int(held >> heldStartShift),
		Hinted:       held&heldHinted != 0,
	}
	if held&heldRetire != 0 {
		order.Action = Retire
	}
	return order
}
