package room

import (
	"time"

	"quintet/entities"
	"quintet/netplay/wire"
)

const (
	// confirmEvery is how often a member hears of ticks in which nothing was new to them.
	confirmEvery = 100 * time.Millisecond
	// A player who rolls back hears of changes at once, and shows nothing sooner for hearing more.
	confirmAhead = 250 * time.Millisecond
	// One member gets snapshots at least snapshotPause apart, and at most snapshotRate bytes a second of them.
	snapshotPause = time.Second
	snapshotRate  = 512 << 10
)

// follower is how far a member has come in the present match.
type follower struct {
	// played is the seat in this match, which a change of seats after its end leaves alone.
	played entities.Seat
	// Serials of the member's inputs: come in, given to the runner, taken by a tick.
	received, fed, applied int
	waiting                []wire.Input
	surprised              bool
	// firstTurn is the first tick of a game of turns that a bot has not played for them.
	firstTurn int

	// stale members get nothing until they have had a snapshot.
	stale        bool
	nextSnapshot time.Time
	hasReplay    bool

	unsent []wire.Stamped
	urgent bool
	sent   wire.Ticks // the last one
	sentAt time.Time
}

func (m *member) following() bool { return m.line != nil && !m.away && !m.stale }

// introduce tells a member which match is on, if any.
func (r *Room) introduce(m *member) {
	m.stale, m.hasReplay = true, false
	m.send(&wire.Seating{Seat: m.played, Received: m.received})
	switch p := r.play; {
	case p == nil:
		m.send(&wire.Start{})
	case m == r.chooser && m.played != entities.Watcher:
		m.sendParcel(p.choosersStart)
	default:
		m.sendParcel(p.start)
	}
}

// broadcast brings every member up to date who is due for it.
func (r *Room) broadcast() {
	p := r.play
	pace, tick, awaited := p.runner.State.Pace(), p.runner.Tick(), p.runner.Awaited()
	prompt := pace.Waiting != 0 || p.over || p.secret
	for _, m := range r.members {
		if m.line == nil || m.away || m.stale && !r.sendSnapshot(m) {
			continue
		}
		pause := confirmEvery
		if p.rolledBack && m.played != entities.Watcher {
			pause = confirmAhead
		}
		news := m.sent.Upto != tick || m.sent.Awaited != awaited
		if m.urgent || news && (prompt || r.now.Sub(m.sentAt)+pace.Period/2 >= pause) {
			r.confirm(m, awaited)
		}
	}
	if tick != p.shownTick && r.present() > 0 {
		p.shownTick, r.lastActivity = tick, r.now
	}
}

func (r *Room) confirm(m *member, awaited entities.Seats) {
	p := r.play
	ticks := wire.Ticks{Upto: p.runner.Tick(), Inputs: m.unsent, Applied: m.applied, Awaited: awaited}
	if p.check.Tick > m.sent.Upto {
		ticks.Check = p.check
	}
	m.sent, m.sentAt = ticks, r.now
	m.send(&m.sent)
	m.unsent, m.urgent, m.surprised = m.unsent[:0], false, m.surprised && m.fed != m.applied
}

// sendSnapshot reports false if the member must wait longer for one.
func (r *Room) sendSnapshot(m *member) bool {
	if r.now.Before(m.nextSnapshot) {
		return false
	}
	p := r.play
	var snapshot *sharedSnapshot
	if p.secret {
		snapshot = &sharedSnapshot{parcel: wire.Wrap(&wire.Snapshot{State: p.runner.SaveView(nil, m.played)}), tick: p.runner.Tick()}
	} else {
		snapshot = p.snapshot(r.now)
	}
	m.sendParcel(snapshot.parcel)
	m.nextSnapshot = r.now.Add(max(snapshotPause, time.Duration(snapshot.parcel.Size())*time.Second/snapshotRate))
	m.stale, m.urgent, m.sent = false, true, wire.Ticks{Upto: snapshot.tick}
	m.unsent = append(m.unsent[:0], snapshot.since...)
	r.config.Shared.Snapshots.Add(1)
	return true
}

// sendViews shows each member the last tick of a secret game.
func (r *Room) sendViews(events entities.Events) {
	views := map[entities.Seat]wire.Parcel{}
	for _, m := range r.members {
		if !m.following() {
			continue
		}
		if _, made := views[m.played]; !made {
			views[m.played] = wire.Wrap(&wire.View{State: r.play.runner.SaveView(nil, m.played), Events: events.AppendSeenBy(nil, m.played)})
		}
		m.sendParcel(views[m.played])
	}
}
