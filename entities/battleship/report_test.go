package battleship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func TestAWinnerHasSunkTheWholeFleetWhateverTheBlastsKeptQuiet(t *testing.T) {
	b := New(setupOf(ClassicMode, 1), nil)
	winner := finish(b, [2]entities.Bot{b.NewBot(0, entities.Hard), b.NewBot(1, entities.Easy)}).Winners.First()
	_, announced := b.Sides[winner].Score()
	require.Less(t, announced, FleetSize)
	assert.Equal(t, FleetSize, b.SunkBy(winner))

	loser := &b.Sides[Enemy(winner)]
	loser.Sea = nil // Another program never shows it.
	assert.Equal(t, FleetSize, b.SunkBy(winner))
	loser.Beaten = false
	assert.Equal(t, announced, b.SunkBy(winner))
}
