package track

import (
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
)

func TestBuiltInTracksAreSound(t *testing.T) {
	require.GreaterOrEqual(t, len(Game{}.Levels()), 13)
	for _, level := range (Game{}).Levels() {
		offer, err := Game{}.Offer(level)
		require.NoError(t, err)
		assert.NotEmpty(t, offer.Title, level.Name)
		assert.Empty(t, offer.Warnings, level.Name)
	}
}

func TestOfferWarnsOfATrackThatCannotBeFinished(t *testing.T) {
	offer, err := Game{}.Offer(entities.Level{Data: []byte("PF\n$\nPXF")})
	require.NoError(t, err)
	assert.Equal(t, []string{"track 2 cannot be finished: no way leads from a start to the finish"}, offer.Warnings)
	assert.Equal(t, entities.Option{Name: OptionTrack, Values: []string{"1", "2"}}, offer.Options[0])
}

func TestGeneratedTracksAreWholeLapsAndAllDiffer(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(60) {
		course := circuit.NewCourse(Generate(seed), false)
		seen[string(Write(course.Track))] = true
		assert.Len(t, course.Checkpoints, generatedCheckpoints)
		assert.GreaterOrEqual(t, len(course.Starts), 4)
		route, err := solver.New(course).Best(t.Context(), solver.Full())
		require.NoError(t, err, "seed %d", seed)
		assert.Greater(t, route.Cost, 20, "seed %d", seed)
	}
	assert.Len(t, seen, 60)
}

// A replay holds only the seed of its track.
func TestASeedGivesTheSameTrackInEveryRelease(t *testing.T) {
	hash := xxhash.New()
	for seed := range uint64(20) {
		_, _ = hash.Write(Write(Generate(seed)))
	}
	assert.Equal(t, uint64(0xa2ec498fd4949baf), hash.Sum64())
}
