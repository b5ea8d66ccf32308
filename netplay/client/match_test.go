package client

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
)

func TestASeatThatTheMatchLacksIsRefused(t *testing.T) {
	begun, err := entities.Begin(toy.Drift{}, entities.Setup{Level: toy.Drift{}.Levels()[0]})
	require.NoError(t, err)
	sit := func(seat int) error {
		_, err := newMatch(toy.Catalog(), &wire.Start{Round: 1, Setup: begun.Setup}, wire.Seating{Seat: entities.Seat(seat)}, func(wire.Message) {})
		return err
	}
	require.NoError(t, sit(len(begun.Setup.Players)-1))
	assert.ErrorIs(t, sit(len(begun.Setup.Players)), wire.ErrGarbled)
}
