package regatta

import (
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
)

// The test ship has a sailor on every cell, so sailor 3x+y stands at x, y:
//
//	oar     watch   oar
//	oar     sail    oar
//	cannon  sail    cannon
//	-       rudder  -
const (
	portBow, lookout, starboardBow          = 0, 1, 2
	portStern, foresail, starboardStern     = 3, 4, 5
	portGunner, mainsail, starboardGunner   = 6, 7, 8
	portHand, helmsman, starboardHand, crew = 9, 10, 11, 12
)

const fullLife = 10_000

func testCourse(starts ...Position) *Course {
	c := &Course{
		Goal:   Goal{Regatta, []Checkpoint{{Position{X: 1e5}, disc(50)}}},
		Ship:   Model{Life: fullLife, Deck: Deck{Width: 3, Length: 4}},
		Starts: starts, MaxRound: 50, MinCrew: crew, MaxCrew: crew,
	}
	for i, kind := range []FittingType{Oar, Watch, Oar, Oar, Sail, Oar, Cannon, Sail, Cannon, "", Rudder} {
		if kind != "" {
			c.Ship.Fittings = append(c.Ship.Fittings, Fitting{Cell: Cell{i / 3, i % 3}, Type: kind})
		}
	}
	if len(starts) == 0 {
		c.Starts = []Position{{}}
	}
	return c
}

func testBattle(starts ...Position) *Course {
	c := testCourse(starts...)
	c.Goal = Goal{Mode: Battle}
	return c
}

func disc(radius float64) Shape { return Shape{Type: Circle, Radius: radius} }

func box(width, height float64) Shape { return Shape{Type: Rectangle, Width: width, Height: height} }

func launch(c *Course) *State {
	return Start(c, entities.Setup{Players: make([]entities.Player, len(c.Starts))}, nil)
}

func do(kind ActionType, sailors ...int32) []Action {
	actions := make([]Action, len(sailors))
	for i, sailor := range sailors {
		actions[i] = Action{Type: kind, Sailor: sailor}
	}
	return actions
}

func allOars() []Action { return do(Row, portBow, portStern, starboardBow, starboardStern) }

func walk(sailor, dx, dy int32) Action { return Action{Type: Move, Sailor: sailor, DX: dx, DY: dy} }

func angled(kind ActionType, sailor int32, angle float64) Action {
	return Action{Type: kind, Sailor: sailor, Angle: angle}
}

// play takes a round with each seat's actions, whose sailors count from 0 on every ship.
func play(s *State, orders ...[]Action) entities.Events {
	var inputs entities.Inputs
	for seat, actions := range orders {
		own := append([]Action{}, actions...)
		for i := range own {
			own[i].Sailor += int32(s.Vessels[seat].Sailors[0].ID)
		}
		inputs.Commands = append(inputs.Commands, entities.Input{Seat: entities.Seat(seat), Command: Orders(own)})
	}
	var events entities.Events
	s.Step(inputs, &events)
	return events
}

func causes(s *State) []Cause {
	var found []Cause
	for _, ruling := range s.Vessels[0].Last.Rulings {
		found = append(found, ruling.Cause)
	}
	return found
}

func requireAt(t *testing.T, want, got Position, delta float64) {
	t.Helper()
	require.InDeltaSlice(t, []float64{want.X, want.Y, want.Orientation}, []float64{got.X, got.Y, got.Orientation}, delta)
}
