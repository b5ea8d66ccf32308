package entities_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func smallOffer() entities.Offer {
	return entities.Offer{
		Modes:     []string{"co-op", "versus"},
		Options:   []entities.Option{{Name: "lap", Values: strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14")}},
		SeatNames: []string{"red", "blue", "green"}, MinSeats: 2,
	}
}

func TestCompletingFillsEveryDefaultAndLeavesTheCallersSetup(t *testing.T) {
	players := entities.Players(entities.Human, entities.Hard)
	asked := entities.Setup{Players: players[:1], Options: map[string]string{}}
	setup, err := smallOffer().Complete(asked)
	require.NoError(t, err)
	assert.Equal(t, entities.Setup{
		Mode: "co-op", Players: entities.Players(entities.Human, entities.Medium), Options: map[string]string{"lap": "1"},
	}, setup)
	assert.Equal(t, entities.Hard, players[1].Who)
	assert.Empty(t, asked.Options)

	again, err := smallOffer().Complete(setup)
	require.NoError(t, err)
	assert.Equal(t, setup, again)
}

func TestWhatIsNotOnOfferIsRefusedWithWhatIs(t *testing.T) {
	for want, setup := range map[string]entities.Setup{
		`no mode "solo": choose from co-op, versus`:                      {Mode: "solo"},
		`no lap "0": choose from 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 … 14`: {Options: map[string]string{"lap": "0"}},
		`this level has no option "fog"; it has lap`:                     {Options: map[string]string{"fog": "on"}},
		`no seat "cat": choose human, easy, medium or hard`:              {Players: entities.Players("cat")},
		"4 seats asked for, but this level has 3":                        {Players: make([]entities.Player, 4)},
	} {
		_, err := smallOffer().Complete(setup)
		assert.EqualError(t, err, want)
	}
}
