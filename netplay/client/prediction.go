package client

import (
	"math"
	"slices"

	"quintet/entities"
	"quintet/netplay"
)

const (
	// echoTicks is how long a foreseen event that did not come true may still turn up late.
	echoTicks = 30
	// mostPerFrame is more confirmed ticks than any stall holds back.
	mostPerFrame = 600
)

// prediction is a second copy of the match, run ahead of the confirmed one on
// the guess that the other seats hold what they held.
type prediction struct {
	match *entities.Match
	// ceiling is a tick after which the guess would end the match. Only the room may do that.
	ceiling int
	told    []toldEvent
	events  entities.Events
	inputs  []entities.Input
}

// toldEvent is an event that the scene has had. It stands if the present guess still has it.
type toldEvent struct {
	kind   entities.EventKind
	seat   entities.Seat
	id     int32
	tick   int
	stands bool
}

// predict takes the confirmed ticks, and runs ahead again from there if there were any.
func (m *match) predict() error {
	p := m.prediction
	if m.backlog() > 0 || m.unsettled {
		was, before := p.match.Tick(), p.match.Checksum()
		p.doubt(m.confirmed.Tick())
		for taken := 0; m.backlog() > 0 && taken < mostPerFrame; taken++ {
			p.events = p.events[:0]
			if err := m.step(&p.events); err != nil {
				return err
			}
			p.tell(m.confirmed.Tick(), &m.news)
		}
		p.ceiling = math.MaxInt
		if err := m.rollBack(min(was, m.lead.tick())); err != nil {
			return err
		}
		m.news.Corrected = !m.unsettled && p.match.Tick() == was && p.match.Checksum() != before
		m.unsettled = false
	}
	return m.runAhead(m.lead.tick())
}

func (m *match) rollBack(to int) error {
	m.prediction.doubt(m.confirmed.Tick())
	if err := m.prediction.match.Load(m.save(), m.confirmed.Game.Info().Rules); err != nil {
		return err
	}
	return m.runAhead(to)
}

func (m *match) runAhead(to int) error {
	p := m.prediction
	for p.match.Tick() < min(to, p.ceiling) && m.backlog() == 0 && !p.match.State.Outcome().Over {
		tick := p.match.Tick()
		p.inputs, p.events = m.outbox.expect(p.inputs[:0], m.seat, tick, m.upto), p.events[:0]
		p.match.Step(p.inputs, &p.events)
		if p.match.State.Outcome().Over {
			p.ceiling = tick
			return m.rollBack(tick)
		}
		p.tell(tick+1, &m.news)
	}
	return nil
}

// doubt marks the events after a tick as ones that the coming steps may give again.
func (p *prediction) doubt(after int) {
	p.told = slices.DeleteFunc(p.told, func(told toldEvent) bool { return told.tick < after-echoTicks })
	for i := range p.told {
		p.told[i].stands = p.told[i].stands && p.told[i].tick <= after
	}
}

// tell passes on the events of the last step that the scene has not had.
func (p *prediction) tell(tick int, news *netplay.News) {
	for _, event := range p.events {
		told := toldEvent{kind: event.Kind, seat: event.Seat, id: event.ID, tick: tick, stands: true}
		if i := slices.IndexFunc(p.told, told.repeats); i >= 0 {
			p.told[i] = told
		} else {
			p.told, news.Events = append(p.told, told), append(news.Events, event)
		}
	}
}

func (e toldEvent) repeats(old toldEvent) bool {
	return !old.stands && old.kind == e.kind && old.seat == e.seat && old.id == e.id
}

// foresee lists this seat's held input for each tick from the confirmed one to its own clock's.
func (m *match) foresee() {
	held, confirmed := m.confirmed.Held(m.seat), m.inputs
	for tick := m.confirmed.Tick(); tick < m.lead.tick(); tick++ {
		m.batch = m.batch[:0]
		for ; len(confirmed) > 0 && confirmed[0].Tick <= tick; confirmed = confirmed[1:] {
			m.batch = append(m.batch, confirmed[0].Input)
		}
		for _, input := range m.outbox.expect(m.batch, m.seat, tick, m.upto) {
			if input.Seat == m.seat && !input.IsCommand() {
				held = input.Held
			}
		}
		m.ahead = append(m.ahead, held)
	}
}
