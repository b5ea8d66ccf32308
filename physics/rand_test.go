package physics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/physics"
)

// Every replay depends on these numbers, which are SplitMix64's for the seed 0.
func TestRandNeverChanges(t *testing.T) {
	var r physics.Rand
	assert.Equal(t, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f}, []uint64{r.Uint64(), r.Uint64(), r.Uint64()})
}

func TestEveryOrderOfAShuffleIsAsLikely(t *testing.T) {
	r := physics.Rand(1)
	counts := map[string]int{}
	for range 60000 {
		letters := []byte("abc")
		physics.Shuffle(&r, letters)
		counts[string(letters)]++
	}
	assert.Len(t, counts, 6)
	for order, count := range counts {
		assert.InDelta(t, 10000, count, 400, order)
	}
}

func TestForksOfNeighbouringSeedsAndKeysAreUnrelated(t *testing.T) {
	seen, heads := map[physics.Rand]bool{}, 0
	for seed := range physics.Rand(100) {
		for key := range uint64(100) {
			fork := seed.Fork(key)
			if seen[fork] = true; fork.Chance(0.25) {
				heads++
			}
		}
	}
	assert.Len(t, seen, 10000)
	assert.InDelta(t, 2500, heads, 200)
}
