package race

import (
	"fmt"

	"quintet/entities"
)

// The events of a race. At is a cell.
const (
	CarMoved        entities.EventKind = iota // Value is the speed
	CarCrashed                                // At is the obstacle, Value the speed
	CheckpointTaken                           // Value counts from 1
	CarFinished                               // Value is the cost
	CarRetired
	MoveUndone
	CountedDown // Value is the beats left, and 0 for go
)

// SeatName returns the name of a seat's car.
func SeatName(seat entities.Seat) string { return fmt.Sprintf("car %d", seat+1) }

// Describe returns the text form of an event. Rows and columns count from 1.
func Describe(event entities.Event) string {
	car := SeatName(event.Seat)
	cell := fmt.Sprintf("row %.0f, column %.0f", event.At.Y+1, event.At.X+1)
	switch event.Kind {
	case CarMoved:
		return fmt.Sprintf("%s moves to %s at speed %d", car, cell, event.Value)
	case CarCrashed:
		return fmt.Sprintf("%s crashes at %s", car, cell)
	case CheckpointTaken:
		return fmt.Sprintf("%s takes checkpoint %d", car, event.Value)
	case CarFinished:
		return fmt.Sprintf("%s finishes at a cost of %d", car, event.Value)
	case CarRetired:
		return car + " retires"
	case MoveUndone:
		return fmt.Sprintf("%s goes back to %s", car, cell)
	case CountedDown:
		return fmt.Sprintf("countdown %d", event.Value)
	}
	return "unknown event"
}
