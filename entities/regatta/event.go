package regatta

import (
	"fmt"

	"quintet/entities"
)

// The events of a round. Seat is the ship that it happened to, and At is where.
const (
	Ignored  entities.EventKind = iota // ID is the sailor, Note the action's type and Value the Cause
	Fired                              // ID is the cannon's place among the fittings
	Struck                             // by a ball: ID is the seat that fired, and Value the damage
	Grounded                           // ID is the reef's place in the sea, and Value the damage
	Rammed                             // ID is the other seat, and Value the damage to each
	Passed                             // ID is the checkpoint, from 0
	Ended                              // Value is the Outcome, and Note the reason if it was put out
)

// Describe returns the text form of an event.
func Describe(e entities.Event) string {
	ship, other := SeatName(e.Seat), SeatName(entities.Seat(e.ID))
	switch {
	case e.Kind == Ignored && e.Value >= 0 && e.Value <= int32(JustLoaded):
		return fmt.Sprintf("%s: %s by sailor %d ignored: %s", ship, e.Note, e.ID, Cause(e.Value))
	case e.Kind == Fired:
		return ship + " fires"
	case e.Kind == Struck:
		return fmt.Sprintf("%s hits %s for %d", other, ship, e.Value)
	case e.Kind == Grounded:
		return fmt.Sprintf("%s strikes a reef at (%.0f, %.0f) and loses %d", ship, e.At.X, e.At.Y, e.Value)
	case e.Kind == Rammed:
		return fmt.Sprintf("%s and %s collide, and each loses %d", ship, other, e.Value)
	case e.Kind == Passed:
		return fmt.Sprintf("%s passes checkpoint %d", ship, e.ID+1)
	case e.Kind != Ended || e.Value < 0 || e.Value > int32(NoCockpit):
		return ship + ": unknown event"
	case e.Note != "":
		return fmt.Sprintf("%s is put out, %s: %s", ship, Outcome(e.Value), e.Note)
	}
	return fmt.Sprintf("%s: %s", ship, Outcome(e.Value))
}
