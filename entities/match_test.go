package entities_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/netplay/toy"
)

func shortDrift(t *testing.T) *entities.Match {
	t.Helper()
	match, err := entities.Begin(toy.Drift{}, entities.Setup{Level: toy.DriftLevel(5, 1, 0, 0)})
	require.NoError(t, err)
	return match
}

// listener is a state that notes what it is given.
type listener struct {
	entities.State
	heard []entities.Inputs
}

func (l *listener) Step(inputs entities.Inputs, _ *entities.Events) {
	l.heard = append(l.heard, entities.Inputs{Held: slices.Clone(inputs.Held), Commands: append([]entities.Input(nil), inputs.Commands...)})
}

func TestAHeldInputStandsAndACommandComesOnceInSeatOrder(t *testing.T) {
	match := shortDrift(t)
	state := &listener{State: match.State}
	match.State = state
	command := func(seat entities.Seat, text string) entities.Input {
		return entities.Input{Seat: seat, Command: []byte(text)}
	}
	match.Step([]entities.Input{
		command(1, "z"), {Seat: 1, Held: 7}, command(0, "m"), command(1, "a"),
		command(2, "no such seat"), {Seat: entities.Watcher, Held: 9},
	}, nil)
	match.Step(nil, nil)
	assert.Equal(t, []entities.Inputs{
		{Held: []entities.Held{0, 7}, Commands: []entities.Input{command(0, "m"), command(1, "z"), command(1, "a")}},
		{Held: []entities.Held{0, 7}},
	}, state.heard)
}

func TestAMatchThatIsOverStandsStill(t *testing.T) {
	match := shortDrift(t)
	for range 5 {
		match.Step(nil, nil)
	}
	end := match.Checksum()
	match.Step([]entities.Input{{Held: toy.Left}}, nil)
	assert.Equal(t, 5, match.Tick())
	assert.Equal(t, end, match.Checksum())
}

func TestASnapshotCarriesTheTickAndTheHeldInputs(t *testing.T) {
	match, copied := shortDrift(t), shortDrift(t)
	match.Step([]entities.Input{{Seat: 1, Held: toy.Right}}, nil)
	assert.NotEqual(t, match.Checksum(), copied.Checksum())
	require.NoError(t, copied.Load(match.Save(nil), 1))
	assert.Equal(t, 1, copied.Tick())
	assert.Equal(t, toy.Right, copied.Held(1))
	assert.Equal(t, match.Checksum(), copied.Checksum())
	assert.ErrorIs(t, copied.Load([]byte{1}, 1), codec.ErrCorrupt)
}

func TestAViewDoesNotDependOnAnotherSeatsSecrets(t *testing.T) {
	viewOf := func(seat entities.Seat, seed uint64, hidden byte) []byte {
		match, err := entities.Begin(toy.Guess{}, entities.Setup{Seed: seed})
		require.NoError(t, err)
		match.Step([]entities.Input{{Seat: 1, Command: []byte{hidden}}, {Seat: 1, Held: entities.Held(hidden)}}, nil)
		return match.SaveView(nil, seat)
	}
	assert.Equal(t, viewOf(0, 1, 3), viewOf(0, 2, 4))
	assert.NotEqual(t, viewOf(1, 1, 3), viewOf(1, 1, 4))
}

func TestSeatsAreASet(t *testing.T) {
	seats := entities.SeatsOf(15, 3, entities.Watcher, 3)
	assert.Equal(t, []entities.Seat{3, 15}, slices.Collect(seats.All()))
	assert.Equal(t, 2, seats.Count())
	assert.False(t, seats.Has(entities.Watcher))
	assert.Equal(t, entities.Watcher, entities.Seats(0).First())
}
