package replay

import (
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

// shelf keeps evenly spaced snapshots within a size budget: when it is full, it
// drops every other one and doubles the spacing. The first always stays.
type shelf struct {
	snapshots []snapshot
	spacing   int // ticks
	budget    int // bytes
}

func (s *shelf) wants(tick int) bool {
	if tick%s.spacing != 0 {
		return false
	}
	have, ok := latest(s.snapshots, tick)
	return !ok || have.tick != tick
}

// put keeps a copy of a state.
func (s *shelf) put(tick int, state []byte) {
	at := following(s.snapshots, tick)
	s.snapshots = slices.Insert(s.snapshots, at, snapshot{tick: tick, state: slices.Clone(state)})
	for s.size() > s.budget && s.spacing <= maxTicks/2 && len(s.snapshots) > 2 {
		s.spacing *= 2
		first := s.snapshots[0].tick
		s.snapshots = slices.DeleteFunc(s.snapshots, func(old snapshot) bool {
			return old.tick != first && old.tick%s.spacing != 0
		})
	}
}

func (s *shelf) size() int {
	size := 0
	for _, kept := range s.snapshots {
		size += len(kept.state)
	}
	return size
}
