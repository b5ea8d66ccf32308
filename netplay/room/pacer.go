package room

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	// The rooms' sleep is rounded up to common instants: by tickGrid in a match, and otherwise by lobbyGrid.
	tickGrid, lobbyGrid = time.Millisecond, 8 * time.Millisecond
	// A tick's period has several beats, which take new matches by turns, beatMatches
	// at a time. So a few matches share one wake-up, and a thousand do not queue for it.
	beats, beatMatches = 4, 256
	// reliefAfter is how long the rooms of one instant wait behind each other before another goroutine joins in.
	reliefAfter = 2 * time.Millisecond
)

// pacer wakes a server's rooms. Those that are due at one instant take their
// turns on one goroutine, since a small game's tick costs less than a timer
// and a goroutine switch of its own would.
type pacer struct {
	epoch time.Time

	mu       sync.Mutex
	instants map[time.Duration]*instant
}

// instant is the rooms that are due at one time.
type instant struct {
	at    time.Duration // since the epoch
	rooms []*Room
	taken atomic.Int64
}

// lastBeat returns the moment, within the last period, from which the server's
// nth match should count its ticks so as to wake together with others.
func (p *pacer) lastBeat(nth int64, period time.Duration) time.Time {
	first := p.epoch.Add(period*time.Duration(nth/beatMatches%beats)/beats - period)
	return first.Add(time.Since(first).Truncate(period))
}

// book wakes a room at a time, in place of any earlier booking.
func (p *pacer) book(r *Room, due time.Time, grid time.Duration) {
	at := (due.Sub(p.epoch) + grid - 1) / grid * grid
	p.mu.Lock()
	defer p.mu.Unlock()
	when := p.instants[at]
	if when == nil {
		when = &instant{at: at}
		p.instants[at] = when
		time.AfterFunc(at-time.Since(p.epoch), func() { p.ring(when) })
	}
	if r.booked.Swap(when) != when {
		when.rooms = append(when.rooms, r)
	}
}

func (p *pacer) ring(when *instant) {
	p.mu.Lock()
	delete(p.instants, when.at)
	p.mu.Unlock()
	when.serve()
}

// serve gives turns until none is left. It calls for relief, so that a room that is slow holds up no other.
func (i *instant) serve() {
	if int(i.taken.Load())+1 < len(i.rooms) {
		defer time.AfterFunc(reliefAfter, i.serve).Stop()
	}
	for {
		next := int(i.taken.Add(1)) - 1
		if next >= len(i.rooms) {
			return
		}
		switch r := i.rooms[next]; {
		case !r.booked.CompareAndSwap(i, nil):
		case r.heavy.Load():
			r.nudge()
		default:
			r.run()
		}
	}
}
