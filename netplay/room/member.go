package room

import (
	"crypto/subtle"
	"slices"
	"strings"
	"time"
	"unicode"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const maxNameLength = 24 // characters

// member is a person in the room, connected or not.
type member struct {
	id    int
	token wire.Token
	name  string
	// keen members take a seat when one is free.
	keen  bool
	seat  entities.Seat
	ready bool

	line  Line // nil while cut off, and for the host's own window
	local bool
	heard time.Time
	ping  time.Duration
	away  bool

	follower
}

func (m *member) send(message wire.Message) { m.sendParcel(wire.Wrap(message)) }

func (m *member) sendParcel(parcel wire.Parcel) {
	if m.line != nil {
		m.line.Send(parcel)
	}
}

func (m *member) connected() bool { return m.line != nil || m.local }

func (m *member) there() bool { return !m.away }

func (r *Room) present() int {
	count := 0
	for _, m := range r.members {
		if m.connected() {
			count++
		}
	}
	return count
}

func (r *Room) memberWith(token wire.Token) *member {
	for _, m := range r.members {
		if !m.local && subtle.ConstantTimeCompare(m.token[:], token[:]) == 1 {
			return m
		}
	}
	return nil
}

// admit adds a member, as the host if there is none, and in a seat if they want one.
func (r *Room) admit(name string, keen bool) *member {
	r.lastID++
	m := &member{id: r.lastID, keen: keen, seat: entities.Watcher, heard: r.now, follower: follower{played: entities.Watcher}}
	m.rename(name)
	r.members = append(r.members, m)
	if r.host == nil && !r.config.Permanent {
		r.host = m
	}
	if _, free := r.freeSeat(); keen && !free && !r.playing() {
		r.unseatAbsentee()
	}
	r.reseat()
	return m
}

// rename may leave a member nameless: each window then names them in its own language.
func (m *member) rename(name string) { m.name = plain(name, maxNameLength) }

// plain returns the start of a text without anything that does not print, such
// as line breaks, terminal escapes and changes of writing direction.
func plain(text string, length int) string {
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) })
	return strings.TrimSpace(string(letters[:min(len(letters), length)]))
}

// remove forgets a member. A bot finishes their match.
func (r *Room) remove(m *member) {
	if m.line != nil {
		m.line.Hangup(nil)
		m.line = nil
	}
	r.setAway(m, true)
	r.unseat(m)
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	if r.host == m {
		r.host = nil
		r.passHost()
	}
	r.reseat()
	if len(r.members) == 0 && !r.config.Permanent {
		r.shut(netplay.Refuse(netplay.Expired, "everyone has left"))
	}
}

// passHost makes the longest-standing member who is there the host.
func (r *Room) passHost() {
	if i := slices.IndexFunc(r.members, (*member).there); i >= 0 {
		r.host = r.members[i]
		r.changed()
	}
}

// checkOn notices that a member has gone quiet, and in the end forgets them.
func (r *Room) checkOn(m *member) {
	if m.local {
		return
	}
	limits, silence := r.config.Limits, r.now.Sub(m.heard)
	realTime := r.playing() && r.play.realTime()
	if m.line != nil && silence > hangupAfter {
		m.line.Hangup(nil)
		m.line = nil
	}
	if silence > limits.TurnSilence || m.line == nil && !r.playing() || realTime && (m.line == nil || silence > limits.Silence) {
		r.setAway(m, true)
	}
	needed := m.seat != entities.Watcher || m == r.host
	if m.line == nil && (silence > limits.Idle || !needed && silence > watcherKept) {
		r.remove(m)
	}
}

// setAway hands a member's seat to a bot, or back.
func (r *Room) setAway(m *member, away bool) {
	if m.away == away {
		return
	}
	m.away, m.stale = away, true
	if r.playing() && !slices.ContainsFunc(r.members, func(other *member) bool { return other != m && other.there() }) {
		r.play.advancedAt = r.now // The match stops or starts again with them.
	}
	if r.playing() && m.seat != entities.Watcher {
		r.play.standIn(m.seat, away)
		if !away {
			m.firstTurn = r.play.nextTurnOf(m.seat)
		}
	}
	if r.host == nil && !r.config.Permanent {
		r.passHost()
	}
	r.reseat()
}
