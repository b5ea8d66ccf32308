package room

import (
	"context"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

// Guest is one connection's hold on a room.
type Guest struct {
	room   *Room
	member *member
	line   Line
}

// Join lets a client in: as the member that its token names, or else as a new one.
func (r *Room) Join(hello *wire.Hello, line Line) (guest *Guest, refusal *netplay.Refusal) {
	if !r.do(func() { guest, refusal = r.join(hello, line) }) {
		return nil, netplay.Refuse(netplay.NoSuchRoom, "the room has closed")
	}
	return guest, refusal
}

// Knows reports whether a token is a member's.
func (r *Room) Knows(token wire.Token) (known bool) {
	r.do(func() { known = r.memberWith(token) != nil })
	return known
}

func (r *Room) join(hello *wire.Hello, line Line) (*Guest, *netplay.Refusal) {
	m := r.memberWith(hello.Token)
	switch {
	case m != nil && m.line != nil:
		m.line.Hangup(netplay.Refuse(netplay.Replaced, "you have joined this room from elsewhere"))
	case m != nil:
	case hello.Create && r.lastID > 0:
		return nil, netplay.Refuse(netplay.CodeTaken, "another room has that code")
	case !r.makeSpace(!hello.Watch):
		return nil, netplay.Refuse(netplay.RoomFull, "the room is full: it takes %d watchers", r.config.Limits.Watchers)
	default:
		m = r.admit(hello.Name, !hello.Watch)
		m.token = hello.Token
	}
	m.line, m.heard, r.lastActivity = line, r.now, r.now
	r.setAway(m, false)
	m.send(&wire.Welcome{Member: m.id})
	m.sendParcel(r.chosen)
	m.send(&wire.Roster{Roster: r.buildRoster()})
	r.introduce(m)
	r.changed()
	return &Guest{room: r, member: m, line: line}, nil
}

// makeSpace reports whether another member fits, if need be in place of a watcher who was cut off.
func (r *Room) makeSpace(keen bool) bool {
	if _, free := r.freeSeat(); keen && free {
		return true
	}
	var gone *member
	watchers := 0
	for _, m := range r.members {
		if m.seat == entities.Watcher {
			watchers++
			if !m.connected() && m != r.host && len(r.members) > 1 {
				gone = m
			}
		}
	}
	if watchers >= r.config.Limits.Watchers && gone != nil {
		r.remove(gone)
		watchers--
	}
	return watchers < r.config.Limits.Watchers
}

// Receive acts on a message. The room may keep the memory that it points to.
func (g *Guest) Receive(message wire.Message) {
	if ask, ok := message.(*wire.Ask); ok && costly(ask.Request) {
		g.room.chores.do(context.Background(), func() { g.receive(message) })
	} else {
		g.receive(message)
	}
}

func (g *Guest) receive(message wire.Message) {
	r, m := g.room, g.member
	r.do(func() {
		if m.line != g.line {
			return // A newer connection has taken over.
		}
		m.heard = r.now
		r.setAway(m, false)
		switch message := message.(type) {
		case *wire.Input:
			r.queueInput(m, message)
		case *wire.Ping:
			m.ping = message.RoundTrip
			m.send(r.pong())
		case *wire.Ask:
			if refusal := r.ask(m, message.Request); refusal != nil {
				m.send(&wire.Notice{Refusal: *refusal})
			}
		case *wire.Need:
			r.need(m, message.What)
		}
	})
}

func (r *Room) need(m *member, what wire.Want) {
	switch what {
	case wire.WantSnapshot:
		m.stale = true
		r.nudge()
	case wire.WantReplay:
		if p := r.play; p != nil && p.over && !p.secret && !m.hasReplay {
			m.hasReplay = true
			m.sendParcel(p.replayParcel())
		}
	case wire.WantToLeave:
		r.remove(m)
	}
}

func (r *Room) pong() *wire.Pong {
	pong := &wire.Pong{Present: r.present()}
	if r.playing() {
		pong.Round, pong.Position = r.play.round, r.play.position(r.now)
	}
	for _, listed := range r.roster.Members {
		pong.Pings = append(pong.Pings, r.pingOf(listed.ID))
	}
	return pong
}

// Drop says that the connection has ended. The member can come back with their token.
func (g *Guest) Drop() {
	r, m := g.room, g.member
	r.do(func() {
		if m.line == g.line {
			m.line = nil
			r.checkOn(m)
		}
	})
}
