package client

import (
	"fmt"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/netplay/wire"
)

const (
	// rollbackCost is the longest tick that is rolled back.
	rollbackCost = netplay.FrameBudget / 20
	// hopeless is the backlog at which a snapshot is quicker than catching up.
	hopeless = 5 * time.Second
	// quietAfter is the silence of a running real-time match that counts as a stall.
	quietAfter = 500 * time.Millisecond
)

// match is one round of the room, as this client has it.
type match struct {
	history
	round   int
	seat    entities.Seat
	awaited entities.Seats
	outbox  outbox
	playout playout
	news    netplay.News

	// leading says that this seat's inputs are shown before the room confirms
	// them: by a prediction if there is one, and otherwise through ahead.
	leading    bool
	lead       lead
	prediction *prediction
	unsettled  bool // the prediction must start again from the confirmed state
	ahead      []entities.Held
	wasFresh   bool

	askedSnapshot, askedReplay bool
	behindSince                time.Time
	file                       []byte
}

func newMatch(catalog entities.Catalog, start *wire.Start, seating wire.Seating, send func(wire.Message)) (*match, error) {
	game, err := catalog.Find(start.Setup.Game)
	if err != nil {
		return nil, netplay.Refuse(netplay.WrongVersion, "this program has no game %q; install the server's version of Quintet", start.Setup.Game)
	}
	if int(seating.Seat) >= len(start.Setup.Players) {
		return nil, fmt.Errorf("%w: the match has no seat %d", wire.ErrGarbled, seating.Seat)
	}
	m := &match{round: start.Round, seat: seating.Seat, outbox: outbox{round: start.Round, send: send}}
	if m.confirmed, err = entities.Begin(game, start.Setup); err != nil {
		return nil, err
	}
	_, m.secret = m.confirmed.State.(entities.Secret)
	pace := m.confirmed.State.Pace()
	m.leading = game.Info().Predicted && m.seat != entities.Watcher && !m.secret && pace.Waiting == 0 && pace.Period > 0
	m.lead.period = pace.Period
	m.outbox.resume(seating.Received)
	return m, nil
}

// restore loads a snapshot that left the room at about the given time.
func (m *match) restore(state []byte, sentAt time.Time) error {
	if err := m.history.restore(state); err != nil {
		return err
	}
	if m.secret && m.recorder == nil {
		m.recorder = replay.NewViewRecorder(m.confirmed, m.seat)
	} else if m.secret {
		m.recorder.Record(nil, nil)
	}
	m.playout, m.askedSnapshot, m.unsettled, m.news.Jumped = playout{}, false, true, true
	m.outbox.doubtful = m.seat != entities.Watcher && (m.outbox.held != 0 || m.confirmed.Held(m.seat) != 0)
	m.lead.guess(sentAt, m.upto)
	return nil
}

func (m *match) receive(message wire.Message) {
	switch message := message.(type) {
	case *wire.Ticks:
		m.add(message)
		m.awaited = message.Awaited
		m.outbox.acknowledge(message.Applied)
	case *wire.View:
		m.views, m.awaited = append(m.views, message), 0
	case *wire.Replay:
		m.file = message.File
	}
}

func (m *match) submit(input entities.Input) {
	switch {
	case input.Seat != m.seat || m.seat == entities.Watcher || m.over():
	case input.IsCommand():
		m.outbox.command(max(m.stamp(), m.confirmed.Tick()), input.Command)
	default:
		m.outbox.wanted = input.Held
	}
}

// stamp returns the tick for an input made now, or 0 for as soon as possible.
func (m *match) stamp() int {
	if !m.leading {
		return 0
	}
	return m.lead.tick()
}

func (m *match) over() bool { return m.confirmed.State.Outcome().Over }

func (m *match) update(elapsed time.Duration, now time.Time) error {
	defer m.news.Publish()
	if m.leading {
		m.lead.position = max(m.lead.position, float64(m.upto))
	}
	fresh := m.seat != entities.Watcher && !m.over() && m.outbox.flushHeld(m.stamp(), now)
	if m.leading {
		m.lead.advance(elapsed, now, m.upto, fresh && !m.wasFresh)
		m.wasFresh = fresh
	}
	err := m.choosePrediction()
	m.ahead = m.ahead[:0]
	switch {
	case err != nil:
	case m.prediction != nil:
		err = m.predict()
	default:
		if err = m.playout.play(&m.history, elapsed, &m.news); err == nil && m.leading && !m.over() && m.behind() < longestLead {
			m.foresee()
		}
	}
	if (m.wrong || m.behind() > hopeless && !m.secret) && !m.askedSnapshot {
		m.askedSnapshot = true
		m.outbox.send(&wire.Need{What: wire.WantSnapshot})
	}
	return err
}

// choosePrediction keeps a prediction while rolling back is cheap. The gap
// between stopping and starting again keeps it from flickering.
func (m *match) choosePrediction() error {
	switch {
	case !m.leading:
	case m.prediction != nil && (m.size > netplay.RollbackSize || m.cost > rollbackCost):
		m.prediction, m.playout, m.news.Jumped = nil, playout{}, true
	case m.prediction == nil && m.size <= netplay.RollbackSize/2 && m.cost <= rollbackCost/2:
		copied, err := entities.Begin(m.confirmed.Game, m.confirmed.Setup)
		if err != nil {
			return err
		}
		m.prediction, m.unsettled, m.news.Jumped = &prediction{match: copied}, true, true
	}
	return nil
}

// behind is the confirmed play that is yet to be shown, beyond the few ticks that are usual.
func (m *match) behind() time.Duration {
	return time.Duration(max(m.backlog()-rushTicks, 0)) * m.confirmed.State.Pace().Period
}

func (m *match) trouble(now, heard time.Time) netplay.Trouble {
	pace := m.confirmed.State.Pace()
	behind := m.behind() > rushAbove || m.askedSnapshot
	if !behind {
		m.behindSince = now
	}
	switch running := pace.Waiting == 0 && !m.over(); {
	case running && m.cost > pace.Period, !m.behindSince.IsZero() && now.Sub(m.behindSince) > hopeless:
		return netplay.TooSlow
	case behind:
		return netplay.CatchingUp
	case running && now.Sub(heard) > quietAfter+pace.Period:
		return netplay.Stalled
	}
	return netplay.NoTrouble
}

func (m *match) frame() netplay.Frame {
	frame := m.news.Frame(m.confirmed)
	frame.Mine, frame.Ahead = entities.SeatsOf(m.seat), m.ahead
	frame.Fraction = m.playout.clock.Fraction(m.confirmed.State.Pace().Period)
	if p := m.prediction; p != nil {
		frame.Match, frame.Fraction = p.match, 1
		if p.match.Tick() == m.lead.tick() && !m.over() {
			frame.Fraction = m.lead.fraction()
		}
	}
	if m.backlog() == 0 {
		frame.Awaited = m.awaited
	}
	if m.outbox.hasCommand() {
		frame.Awaited &^= frame.Mine
	}
	return frame
}

func (m *match) replayFile() []byte {
	switch {
	case m.file != nil || !m.over():
	case m.secret:
		m.file = replay.File(m.recorder.Replay())
	case !m.askedReplay:
		m.askedReplay = true
		m.outbox.send(&wire.Need{What: wire.WantReplay})
	}
	return m.file
}
