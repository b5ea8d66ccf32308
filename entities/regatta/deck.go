package regatta

import (
	"encoding/json"
	"math"

	"quintet/physics"
)

// Deck is a grid of cells, each one sea unit square.
type Deck struct {
	Width  int `json:"width"`
	Length int `json:"length"`
}

// Cell is a place on deck. X counts from the bow and Y from port.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Side is the sign of a turn towards one side of a ship.
type Side int

// The sides of a ship, and the line between them.
const (
	Port       Side = 1
	Centreline Side = 0
	Starboard  Side = -1
)

// Holds reports whether a cell is on the deck.
func (d Deck) Holds(c Cell) bool { return c.X >= 0 && c.X < d.Length && c.Y >= 0 && c.Y < d.Width }

// Side returns the half of the deck that a cell is in.
func (d Deck) Side(c Cell) Side { return Side(physics.Clamp(d.Width-1-2*c.Y, -1, 1)) }

// Hull returns the outline of a ship with this deck.
func (d Deck) Hull() Shape {
	return Shape{Type: Rectangle, Width: float64(d.Width), Height: float64(d.Length)}
}

// Walk returns the number of steps to another cell.
func (c Cell) Walk(to Cell) int { return max(to.X-c.X, c.X-to.X) + max(to.Y-c.Y, c.Y-to.Y) }

// Beam returns the direction square off one side of a ship with the given heading.
func (s Side) Beam(heading float64) float64 { return heading + float64(float64(s)*(math.Pi/2)) }

// Sailor is one of a crew. Ids are unique across the fleet.
type Sailor struct {
	Cell
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// FittingType names a kind of thing on deck.
type FittingType string

// What a sailor can work, in the official spelling.
const (
	Oar    FittingType = "oar"
	Sail   FittingType = "sail"
	Rudder FittingType = "rudder"
	Watch  FittingType = "watch"
	Cannon FittingType = "canon"
)

// Fitting is an oar, a sail, a rudder, a watch or a cannon.
type Fitting struct {
	Cell
	Type   FittingType `json:"type"`
	Raised bool        `json:"openned,omitzero"` // of a sail
	Loaded bool        `json:"loaded,omitzero"`  // of a cannon
	Angle  float64     `json:"angle,omitzero"`   // of a cannon, from its beam
}

// MarshalJSON writes all the fields of the fitting's type, and no others.
func (f Fitting) MarshalJSON() ([]byte, error) {
	out := struct {
		Cell
		Type   FittingType `json:"type"`
		Raised *bool       `json:"openned,omitzero"`
		Loaded *bool       `json:"loaded,omitzero"`
		Angle  *float64    `json:"angle,omitzero"`
	}{Cell: f.Cell, Type: f.Type}
	switch f.Type {
	case Sail:
		out.Raised = &f.Raised
	case Cannon:
		out.Loaded, out.Angle = &f.Loaded, &f.Angle
	}
	return json.Marshal(out)
}

// Ship is what a cockpit is told of its own ship.
type Ship struct {
	Type     EntityType `json:"type"`
	Position Position   `json:"position"`
	Name     string     `json:"name"`
	Deck     Deck       `json:"deck"`
	Fittings []Fitting  `json:"entities"`
	Life     int        `json:"life"`
	Shape    Shape      `json:"shape"`
}

// Count returns the number of fittings of one type.
func (s *Ship) Count(kind FittingType) int {
	n := 0
	for _, fitting := range s.Fittings {
		if fitting.Type == kind {
			n++
		}
	}
	return n
}

// SailsRaised returns the number of sails that are up.
func (s *Ship) SailsRaised() int {
	n := 0
	for _, fitting := range s.Fittings {
		if fitting.Raised {
			n++
		}
	}
	return n
}

// newCrew stands sailors in rows from the bow, and starts again on a full deck.
func newCrew(deck Deck, size, firstID int) []Sailor {
	given := [...]string{"Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gwen", "Hal", "Ines", "Joss", "Kit", "Lev", "Mab"}
	family := [...]string{"Brine", "Cleat", "Fathom", "Gale", "Halyard", "Keel", "Marlin", "Shoal", "Spar", "Tiller", "Yaw"}
	crew := make([]Sailor, size)
	for i := range crew {
		id := firstID + i
		crew[i] = Sailor{Cell{i / deck.Width % deck.Length, i % deck.Width}, id, given[id%len(given)] + " " + family[id%len(family)]}
	}
	return crew
}
