package room

import (
	"slices"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	// maxEarly is how many ticks ahead an input can be meant for.
	maxEarly = 256
	// maxWaiting is the most inputs of one member that wait for their tick.
	maxWaiting = 2 * maxEarly
)

// queueInput keeps a member's input until its tick.
func (r *Room) queueInput(m *member, input *wire.Input) {
	if !r.playing() || input.Round != r.play.round || input.Serial <= m.received {
		return
	}
	if m.seat == entities.Watcher {
		m.send(&wire.Notice{Refusal: *netplay.Refuse(netplay.NotAllowed, "a watcher has no seat to play")})
		return
	}
	if len(input.Command) > 0 && input.Tick < m.firstTurn && !r.play.realTime() {
		// A bot has played the turn that it was meant for. In a later one it would be a blunder.
		m.received, m.fed, m.applied, m.urgent = input.Serial, input.Serial, input.Serial, true
		r.nudge()
		return
	}
	if len(m.waiting) >= maxWaiting {
		m.line.Hangup(netplay.Refuse(netplay.TooFast, "more than %d inputs are waiting for their tick", maxWaiting))
		return
	}
	input.Tick = min(input.Tick, r.play.runner.Tick()+maxEarly)
	m.waiting, m.received = append(m.waiting, *input), input.Serial
	r.lastActivity = r.now
	if !r.play.realTime() {
		r.nudge()
	}
}

// feed gives the runner the inputs that are meant for its next tick.
func (r *Room) feed() {
	runner := r.play.runner
	for _, place := range r.places {
		m := place.member
		if m == nil {
			continue
		}
		due := 0
		for ; due < len(m.waiting) && m.waiting[due].Tick <= runner.Tick(); due++ {
			input := &m.waiting[due]
			if runner.Submit(input.For(m.seat)) != nil {
				break // The runner is full, and will take it on a later tick.
			}
			// A member who foresaw an input at its tick need not hear of it at once.
			m.fed, m.surprised = input.Serial, m.surprised || input.Tick < runner.Tick()
		}
		m.waiting = slices.Delete(m.waiting, 0, due)
	}
}

// noteInputs adds the inputs of the last tick to what each member is yet to be sent.
func (r *Room) noteInputs(inputs []entities.Input) {
	p := r.play
	if p.shared.parcel.Size() > 0 && r.now.Sub(p.shared.takenAt) > snapshotShared {
		p.shared = sharedSnapshot{}
	}
	for _, input := range inputs {
		stamped := wire.Stamped{Tick: p.runner.Tick() - 1, Input: input}
		if p.shared.parcel.Size() > 0 {
			p.shared.since = append(p.shared.since, stamped)
		}
		for _, m := range r.members {
			if m.following() {
				m.unsent = append(m.unsent, stamped)
				m.urgent = m.urgent || m.seat != entities.Watcher && (m.seat != input.Seat || m.surprised)
			}
		}
	}
}
