package drones

import (
	"fmt"

	"quintet/entities"
)

// The events of a battle. Seat is the team that it happened to.
const (
	Shot       entities.EventKind = iota // Value is the Kind that fired
	Hit                                  // Value is the damage
	Down                                 // Value is the team that earned the kill
	Called                               // Value is the number of new drones
	Ordered                              // ID is the squad, and Value its Order
	FocusBegan                           // for all teams at once
	Out
)

// MostInDetail is the largest battle that reports every shot and hit.
const MostInDetail = 1000

func (b *Battle) detail(events *entities.Events) *entities.Events {
	if len(b.Drones) > MostInDetail {
		return nil
	}
	return events
}

func (d *Drone) event(kind entities.EventKind, value int32) entities.Event {
	return entities.Event{Kind: kind, Seat: entities.Seat(d.Team), ID: d.ID, Value: value, At: d.At.Vec()}
}

// Describe returns the text form of an event.
func Describe(event entities.Event) string {
	team := Team(event.Seat) % Teams
	switch event.Kind {
	case Shot:
		return fmt.Sprintf("%s fires from %.0f, %.0f", team, event.At.X, event.At.Y)
	case Hit:
		return fmt.Sprintf("%s drone %d takes %d damage", team, event.ID, event.Value)
	case Down:
		return fmt.Sprintf("%s drone %d is shot down by %s", team, event.ID, Team(event.Value)%Teams)
	case Called:
		return fmt.Sprintf("%s calls %d to its castle", team, event.Value)
	case Ordered:
		return fmt.Sprintf("%s orders squad %d to %s", team, event.ID+1, Order(event.Value&1))
	case FocusBegan:
		return "focus fire begins"
	case Out:
		return team.String() + " is out"
	}
	return "unknown event"
}
