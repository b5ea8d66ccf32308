package battleship

import (
	"fmt"

	"quintet/entities"
	"quintet/physics"
)

// The events of a battle. Seat is the side that acted, and At is a column.
const (
	Deployed     entities.EventKind = iota
	Fired                           // see ShotOf
	Exploded                        // private to the submarine's owner; see SubmarineOf
	ShieldRaised                    // where is not told
	Sailed                          // the wake is the last of the side's Wakes
	Salvaged                        // ID is the Weapon in the crate
	SaucerCame                      // Seat is the side that it fires for
)

func at(column Column) physics.Vec {
	return physics.Vec{X: float64(column.X()), Y: float64(column.Y())}
}

// ColumnOf returns the column of an event. Like ShotOf and SubmarineOf it
// returns something lawful whatever a file or a server put in the event.
func ColumnOf(event entities.Event) Column {
	return ColumnAt(max(min(int(event.At.X), Size-1), 0), max(min(int(event.At.Y), Size-1), 0))
}

func shotEvent(shooter entities.Seat, weapon Weapon, shot Shot) entities.Event {
	return entities.Event{Kind: Fired, Seat: shooter, ID: int32(weapon), Value: pack(int32(shot.Result), shot.Sunk), At: at(shot.Column)}
}

// ShotOf returns what a Fired event tells.
func ShotOf(event entities.Event) (Weapon, Shot) {
	answer := Answer{Result: min(Result(event.Value>>1), Shielded), Sunk: event.Value&1 != 0}
	return min(Weapon(event.ID), Ray), Shot{ColumnOf(event), answer}
}

func blastEvent(owner entities.Seat, submarine Vessel) entities.Event {
	return entities.Event{Kind: Exploded, Seat: owner, Private: true, Value: pack(int32(submarine.Layer), submarine.Down), At: at(submarine.Corner)}
}

// SubmarineOf returns the vessel of an Exploded event.
func SubmarineOf(event entities.Event) Vessel {
	v := Vessel{Kind: NuclearSubmarine, Layer: Layer(max(min(event.Value>>1, int32(Deep)), 0)), Down: event.Value&1 != 0}
	corner := ColumnOf(event)
	return v.At(corner.X(), corner.Y())
}

func pack(n int32, flag bool) int32 {
	if flag {
		return n<<1 | 1
	}
	return n << 1
}

// Describe returns the text form of an event.
func Describe(event entities.Event) string {
	side := SeatNames()[event.Seat&1]
	weapon, shot := ShotOf(event)
	switch event.Kind {
	case Deployed:
		return side + " has placed its fleet"
	case Fired:
		return fmt.Sprintf("%s's %s at %s: %s", side, weapon, shot.Column, shot.Answer)
	case Exploded:
		submarine := SubmarineOf(event)
		return fmt.Sprintf("%s's nuclear submarine explodes at %s, %s", side, submarine.Corner, submarine.Layer)
	case ShieldRaised:
		return side + " raises a shield"
	case Sailed:
		return side + " moves a vessel"
	case Salvaged:
		return fmt.Sprintf("%s finds a %s at %s", side, weapon, shot.Column)
	case SaucerCame:
		return fmt.Sprintf("a saucer fires for %s around %s", side, shot.Column)
	}
	return "unknown event"
}
