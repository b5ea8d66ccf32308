package room

import (
	"context"
	"time"
)

// longChore is the length above which a room's next chores queue with those of other such rooms.
const longChore = 10 * time.Millisecond

// chores is a room's work that is no tick and may be long: reading a level,
// starting a match, a bot's search. A room does one at a time.
type chores struct {
	own, shared chan struct{}
	recent      time.Duration // the longest of late; it is behind own
}

// do waits for its turn, which must not be under the room's lock, and returns how long the work took.
func (c *chores) do(ctx context.Context, work func()) time.Duration {
	if !enter(ctx, c.own) {
		return 0
	}
	defer func() { <-c.own }()
	if c.recent > longChore {
		if !enter(ctx, c.shared) {
			return 0
		}
		defer func() { <-c.shared }()
	}
	start := time.Now()
	work()
	took := time.Since(start)
	c.recent = max(took, c.recent-c.recent/8)
	return took
}

func enter(ctx context.Context, queue chan<- struct{}) bool {
	select {
	case queue <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// rationThought makes a slow bot's thinking a chore, and charges the room for it.
func (r *Room) rationThought(ctx context.Context, think func()) {
	took := r.chores.do(ctx, think)
	r.do(func() { r.meter.charge(took) })
}
