package replay

import (
	"math"
	"slices"
	"sort"

	"quintet/entities"
)

// snapshot is the state at a tick. Only a view has events, since nothing can
// step it to find them again.
type snapshot struct {
	tick   int
	state  []byte
	events []entities.Event
}

// following returns the index of the first snapshot after a tick.
func following(snapshots []snapshot, tick int) int {
	return sort.Search(len(snapshots), func(i int) bool { return snapshots[i].tick > tick })
}

// latest returns the last snapshot at or before a tick.
func latest(snapshots []snapshot, tick int) (snapshot, bool) {
	after := following(snapshots, tick)
	if after == 0 {
		return snapshot{}, false
	}
	return snapshots[after-1], true
}

// work stands for the cost of stepping from one snapshot to another: the ticks
// between them times the bytes of state. Unlike a clock, it is the same on every machine.
func work(from, to snapshot) float64 {
	return float64(to.tick-from.tick) * float64(len(from.state)+len(to.state)) / 2
}

// shelf keeps snapshots within a size budget. When it is full, it drops those
// that leave the least work between their neighbours. The first and last stay.
type shelf struct {
	snapshots []snapshot
	budget    int // bytes
	// focused keeps them closer together round the one put last.
	focused bool
}

func (s *shelf) last() snapshot { return s.snapshots[len(s.snapshots)-1] }

func (s *shelf) has(tick int) bool {
	have, ok := latest(s.snapshots, tick)
	return ok && have.tick == tick
}

// put keeps a copy of a state, at a tick that it does not have.
func (s *shelf) put(tick int, state []byte) {
	at := following(s.snapshots, tick)
	s.snapshots = slices.Insert(s.snapshots, at, snapshot{tick: tick, state: slices.Clone(state)})
	for sizeOf(s.snapshots) > s.budget && len(s.snapshots) > 2 {
		spare := s.leastMissed(tick)
		s.snapshots = slices.Delete(s.snapshots, spare, spare+1)
	}
}

func (s *shelf) leastMissed(focus int) (index int) {
	least := math.Inf(1)
	for i := 1; i+1 < len(s.snapshots); i++ {
		loss := work(s.snapshots[i-1], s.snapshots[i+1])
		if s.focused {
			loss /= 1 + math.Abs(float64(s.snapshots[i].tick-focus))
		}
		if loss < least {
			index, least = i, loss
		}
	}
	return index
}

func sizeOf(snapshots []snapshot) int {
	size := 0
	for _, kept := range snapshots {
		size += len(kept.state)
	}
	return size
}
