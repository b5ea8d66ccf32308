package engine

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/tests/samples"
)

// The copy moves between matches that last held an older state, a newer one and
// none at all, as rollback, seeking and joining do. It is never shown to a bot.
func TestAMatchSavedAndLoadedOnEveryTickEndsAsOneThatWasNot(t *testing.T) {
	for _, sample := range samples.Of(t, games.Catalog()) {
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			original, spares := sample.Begin(t), []*entities.Match{sample.Begin(t), sample.Begin(t), sample.Begin(t)}
			snapshot := original.Save(nil)
			length := sample.Length(original)
			err := samples.Play(t.Context(), original, length, func(inputs []entities.Input, events []entities.Event) {
				tick := original.Tick()
				if tick%(length/4) == 0 {
					spares[tick%3] = sample.Begin(t)
				}
				copied := spares[tick%3]
				require.NoError(t, copied.Load(snapshot, sample.Game.Info().Rules), "tick %d", tick)
				var copiedEvents entities.Events
				copied.Step(inputs, &copiedEvents)
				snapshot = copied.Save(nil)

				if !bytes.Equal(original.Save(nil), snapshot) {
					t.Fatalf("the states differ at tick %d", tick)
				}
				require.True(t, slices.Equal(events, copiedEvents), "the events differ at tick %d", tick)
				require.Equal(t, original.State.Outcome(), copied.State.Outcome())
				require.Equal(t, original.State.Pace(), copied.State.Pace())
				for i := 0; i < 5 && tick%7 == 0; i++ {
					copied.Step(inputs, nil)
				}
			})
			require.NoError(t, err)
		})
	}
}

func TestEveryViewLoadsIntoAMatchWithAnotherSeed(t *testing.T) {
	for _, sample := range samples.Main(t, games.Catalog()) {
		match := sample.Begin(t)
		if _, secret := match.State.(entities.Secret); !secret {
			continue
		}
		sample.Setup.Seed = 0
		outside := sample.Begin(t)
		require.NoError(t, samples.Play(t.Context(), match, sample.Length(match), func([]entities.Input, []entities.Event) {
			for seat := entities.Watcher; int(seat) < len(match.Setup.Players); seat++ {
				require.NoError(t, outside.Load(match.SaveView(nil, seat), sample.Game.Info().Rules), sample.Name)
				require.Equal(t, match.State.Outcome(), outside.State.Outcome(), sample.Name)
				require.Equal(t, match.State.Pace(), outside.State.Pace(), sample.Name)
			}
		}))
	}
}
