package regatta

import (
	"slices"

	"quintet/entities"
	"quintet/physics"
)

// InitGame is the first message to a cockpit.
type InitGame struct {
	Goal      Goal     `json:"goal"`
	Ship      Ship     `json:"ship"`
	Sailors   []Sailor `json:"sailors"`
	ShipCount int      `json:"shipCount"`
}

// NextRound is the message that asks a cockpit for a round's actions.
type NextRound struct {
	Ship    Ship     `json:"ship"`
	Visible []Entity `json:"visibleEntities"`
	Wind    Wind     `json:"wind"`
}

// InitGame returns the first message for a seat. In the middle of a match it
// has the checkpoints that remain, and the sailors where they now stand. Like
// NextRound, it shares nothing that Step changes.
func (s *State) InitGame(seat entities.Seat) InitGame {
	v := &s.Vessels[seat]
	return InitGame{
		Goal:      Goal{s.Course.Goal.Mode, s.Course.Goal.Checkpoints[v.Passed:]},
		Ship:      v.ship(),
		Sailors:   slices.Clone(v.Sailors),
		ShipCount: len(s.Vessels),
	}
}

// NextRound returns what a seat sees before the coming round.
func (s *State) NextRound(seat entities.Seat) NextRound {
	v := &s.Vessels[seat]
	centre, sight := v.Position.Point(), v.Sight()
	visible := s.Sea.Within(centre, sight)
	var hull *physics.Shape
	for other := range (s.Sailing() &^ entities.SeatsOf(seat)).All() {
		w := &s.Vessels[other]
		if hull == nil {
			hull = s.hull.Clone()
		}
		hull.Place(s.hull, w.Position.Point(), physics.Heading(w.Position.Orientation))
		if hull.TouchesCircle(centre, sight) {
			visible = append(visible, Entity{Type: OtherShip, Position: w.Position, Shape: w.Shape, Life: w.Life})
		}
	}
	return NextRound{Ship: v.ship(), Visible: visible, Wind: s.Course.Wind}
}

func (v *Vessel) ship() Ship {
	ship := v.Ship
	ship.Fittings = append([]Fitting{}, v.Fittings...)
	return ship
}
