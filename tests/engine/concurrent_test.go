package engine

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/tests/samples"
)

// CI runs this under the race detector. Matches are begun side by side too,
// because that is when shapes are made.
func Test64MatchesAtOnceEndAsTheyDoAlone(t *testing.T) {
	const matches, shareOfSample = 64, 30
	for _, game := range games.Catalog() {
		t.Run(game.Info().Name, func(t *testing.T) {
			all := samples.Main(t, entities.Catalog{game})
			play := func(i int) (checksum uint64, err error) {
				sample := all[i%len(all)]
				match, err := entities.Begin(game, sample.Setup)
				if err != nil {
					return 0, err
				}
				err = samples.Play(t.Context(), match, 1+sample.Length(match)/shareOfSample, nil)
				return match.Checksum(), err
			}

			var together [matches]uint64
			var running sync.WaitGroup
			for i := range together {
				running.Go(func() {
					var err error
					together[i], err = play(i)
					assert.NoError(t, err)
				})
			}
			running.Wait()

			for first, sample := range all {
				alone, err := play(first)
				require.NoError(t, err)
				for i := first; i < matches; i += len(all) {
					assert.Equal(t, alone, together[i], sample.Name)
				}
			}
		})
	}
}
