package battleship

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

func column(name string) Column {
	for c := range Column(Columns) {
		if c.String() == name {
			return c
		}
	}
	panic("no column " + name)
}

// harbour is a fleet in rows. Its nuclear submarines are 9 and 10, far from the
// rest, and the column A1 has a vessel in every layer.
func harbour() Fleet {
	at := func(kind Kind, layer Layer, corner string) Vessel { return Vessel{kind, layer, column(corner), false} }
	return Fleet{
		at(ContainerShip, Surface, "A1"), at(AircraftCarrier, Surface, "F1"), at(AircraftCarrier, Surface, "F2"),
		at(Destroyer, Surface, "A3"), at(Destroyer, Surface, "E3"), at(Destroyer, Surface, "I3"),
		at(TorpedoBoat, Surface, "A4"), at(TorpedoBoat, Surface, "D4"), at(TorpedoBoat, Surface, "G4"),
		at(NuclearSubmarine, Shallow, "E11"), at(NuclearSubmarine, Deep, "E14"),
		at(SmallSubmarine, Shallow, "A1"), at(SmallSubmarine, Shallow, "D1"), at(SmallSubmarine, Shallow, "G1"),
		at(SmallSubmarine, Shallow, "J1"), at(SmallSubmarine, Shallow, "M1"),
		at(MidgetSubmarine, Deep, "A1"), at(MidgetSubmarine, Deep, "N7"),
	}
}

func setupOf(mode string, seed uint64) entities.Setup {
	return entities.Setup{Mode: mode, Seed: seed, Players: entities.Players(entities.Human, entities.Human)}
}

func give(b *Battle, seat entities.Seat, order Order) entities.Events {
	var events entities.Events
	b.Step(entities.Inputs{Commands: []entities.Input{order.Input(seat)}}, &events)
	return events
}

// begun returns a battle in which North has the harbour, and is to fire at south.
func begun(t *testing.T, mode string, south Fleet) *Battle {
	t.Helper()
	b := New(setupOf(mode, 1), nil)
	give(b, 0, Order{Verb: Place, Fleet: harbour()})
	give(b, 1, Order{Verb: Place, Fleet: south})
	require.Equal(t, Firing, b.Phase)
	return b
}

// volley has North fire at each column, while South fires into open water.
func volley(b *Battle, names ...string) (answers []Answer, events entities.Events) {
	for _, name := range names {
		events = append(events, give(b, 0, Order{Verb: Fire, Column: column(name)})...)
		answers = append(answers, b.Sides[0].Shots[len(b.Sides[0].Shots)-1].Answer)
		give(b, 1, Order{Verb: Fire, Column: column("O15")})
	}
	return answers, events
}

// turn lets each bot that is waited for give its order.
func turn(b *Battle, bots [2]entities.Bot, events *entities.Events) {
	var inputs entities.Inputs
	for _, player := range bots {
		if player.Look(b) != entities.Idle {
			inputs.Commands = append(inputs.Commands, player.Think(context.Background()))
		}
	}
	b.Step(inputs, events)
}

func finish(b *Battle, bots [2]entities.Bot) entities.Outcome {
	for b.Phase != Over {
		turn(b, bots, nil)
	}
	return b.Outcome()
}

// sinkAll shoots at a fleet until its last cell is hit.
func sinkAll(g *gunner, fleet Fleet, random *physics.Rand) []Shot {
	sea := Sea{Fleet: fleet}
	var shots []Shot
	for sea.Afloat() > 0 {
		target := g.worth(NewChart(shots, nil), random).Best()
		answer, _ := sea.drop(target, true)
		shots = append(shots, Shot{target, answer})
	}
	return shots
}

func saved(state entities.State) []byte { return codec.Save(nil, state) }
