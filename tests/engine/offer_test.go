package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
)

func TestEveryBuiltInLevelOffersWhatMenusRelyOn(t *testing.T) {
	for _, game := range games.Catalog() {
		assert.Positive(t, game.Info().Rules)
		for _, level := range game.Levels() {
			t.Run(game.Info().Name+"/"+level.Name, func(t *testing.T) {
				offer, err := game.Offer(level)
				require.NoError(t, err)
				assert.NotEmpty(t, offer.Title)
				assert.NotEmpty(t, offer.Summary)
				assert.Positive(t, offer.Count)
				assert.Empty(t, offer.Warnings)
				assert.LessOrEqual(t, len(offer.SeatNames), entities.MaxSeats)
				assert.NotContains(t, offer.SimSeats, entities.Human)
				for _, usual := range [][]entities.Who{offer.PlaySeats, offer.SimSeats} {
					_, err := offer.Complete(entities.Setup{Players: entities.Players(usual...)})
					assert.NoError(t, err)
				}
			})
		}
	}
}
