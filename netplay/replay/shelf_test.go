package replay

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"quintet/netplay/toy"
)

func ticksOf(snapshots []snapshot) (ticks []int) {
	for _, s := range snapshots {
		ticks = append(ticks, s.tick)
	}
	return ticks
}

func TestALargeStateHasItsSnapshotsCloserTogether(t *testing.T) {
	small := sample(t, toy.Drift{}, toy.DriftLevel(300, time.Second, 0, 0))
	large := sample(t, toy.Drift{}, toy.DriftLevel(300, time.Second, 1<<20, 0))
	assert.Equal(t, []int{0, 256, 300}, ticksOf(small.snapshots))
	assert.Equal(t, []int{0, 64, 128, 192, 256, 300}, ticksOf(large.snapshots))
}

func TestAFullShelfEvensOutTheWorkBetweenSnapshots(t *testing.T) {
	s := shelf{budget: 10_000}
	for tick := range 1000 {
		s.put(tick, make([]byte, 1000-tick*9/10)) // An army that dwindles.
	}
	mean := work(s.snapshots[0], s.snapshots[len(s.snapshots)-1]) / float64(len(s.snapshots)-1)
	for i := range s.snapshots[1:] {
		assert.Less(t, work(s.snapshots[i], s.snapshots[i+1]), 2*mean)
	}
	assert.InDelta(t, 9500, sizeOf(s.snapshots), 500)
}

func TestAFullCacheStaysCloseWhereThePlayerIs(t *testing.T) {
	s := shelf{budget: 20, focused: true}
	for tick := range 1000 {
		s.put(tick, []byte{0})
	}
	assert.Subset(t, ticksOf(s.snapshots), []int{0, 998, 999})
}
