package drones

import (
	"quintet/entities"
	"quintet/entities/codec"
)

// Command is what a commander sends: an order for a squad, or a purchase.
type Command struct {
	// Buy is the number of drones to call, as far as the gold goes. With none,
	// the command gives Order to Squad.
	Buy   int
	Squad uint8
	Order Order
}

// Transfer makes a Command a codec.Value.
func (c *Command) Transfer(wire *codec.Codec) {
	codec.Range(wire, &c.Buy, 0, MaxDrones)
	if c.Buy == 0 {
		codec.Range(wire, &c.Squad, 0, Squads-1)
		codec.Range(wire, &c.Order, Attack, Defend)
	}
}

// Input returns the command as an input of a seat.
func (c Command) Input(seat entities.Seat) entities.Input {
	return entities.Input{Seat: seat, Command: codec.Save(nil, &c)}
}

// obey carries out the commands of the teams that are still in the battle.
func (b *Battle) obey(inputs []entities.Input, events *entities.Events) {
	for _, input := range inputs {
		var command Command
		if input.Seat >= Teams || codec.Load(input.Command, &command) != nil || b.Sides[input.Seat].Alive() == 0 {
			continue
		}
		if command.Buy > 0 {
			b.reinforce(Team(input.Seat), command.Buy, events)
		} else if order := &b.Sides[input.Seat].Orders[command.Squad]; *order != command.Order {
			*order = command.Order
			events.Emit(entities.Event{Kind: Ordered, Seat: input.Seat, ID: int32(command.Squad), Value: int32(*order)})
		}
	}
}
