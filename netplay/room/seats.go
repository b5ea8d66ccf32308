package room

import (
	"slices"

	"quintet/entities"
	"quintet/netplay"
)

// place is a seat between matches: a member's, a bot's or free.
type place struct {
	member *member
	bot    entities.Who
	name   string // a program's
}

func (p place) free() bool { return p.member == nil && p.bot == "" }

func (r *Room) freeSeat() (entities.Seat, bool) {
	seat := slices.IndexFunc(r.places, place.free)
	return entities.Seat(seat), seat >= 0 && !r.playing()
}

// seatsInPlay is the number of seats that the next match will have.
func (r *Room) seatsInPlay() int {
	count := len(r.places)
	for count > r.needed && r.places[count-1].free() {
		count--
	}
	return count
}

func (r *Room) seat(m *member, seat entities.Seat) {
	r.unseat(m)
	r.places[seat] = place{member: m}
	m.seat, m.ready = seat, r.config.Eager && (r.rounds == 0 || r.config.Permanent)
}

func (r *Room) unseat(m *member) {
	if m.seat != entities.Watcher {
		r.places[m.seat] = place{}
	}
	m.seat, m.ready = entities.Watcher, false
}

// reseat gives free seats to those who want one. With no host to do it, a
// permanent room also frees the seats of those who are away between matches.
func (r *Room) reseat() {
	r.changed()
	if r.playing() {
		return
	}
	for _, m := range r.members {
		if m.away && r.config.Permanent {
			r.unseat(m)
		}
	}
	for _, m := range r.members {
		if !m.keen || m.away || m.seat != entities.Watcher {
			continue
		}
		seat, free := r.freeSeat()
		if !free {
			return
		}
		r.seat(m, seat)
	}
}

// unseatAbsentee frees the seat of a guest who is cut off: the newcomer may well be them, in a new window.
func (r *Room) unseatAbsentee() {
	absent := func(p place) bool { return p.member != nil && p.member != r.host && !p.member.connected() }
	if seat := slices.IndexFunc(r.places, absent); seat >= 0 {
		r.unseat(r.places[seat].member)
	}
}

func (r *Room) checkSeat(seat entities.Seat) *netplay.Refusal {
	switch {
	case r.playing():
		return netplay.Refuse(netplay.NotAllowed, "seats cannot change during a match")
	case seat < 0 || int(seat) >= len(r.places):
		return netplay.Refuse(netplay.NotAllowed, "there is no seat %d", int(seat)+1)
	}
	return nil
}

func (r *Room) sit(m *member, seat entities.Seat) *netplay.Refusal {
	if seat == entities.Watcher && !r.playing() {
		r.unseat(m)
		m.keen = false
		return nil
	}
	if refusal := r.checkSeat(seat); refusal != nil {
		return refusal
	}
	taken := r.places[seat]
	if taken.member != nil && taken.member != m || taken.bot == entities.Program || taken.bot != "" && r.config.Permanent {
		return netplay.Refuse(netplay.NotAllowed, "that seat is taken")
	}
	m.keen = true
	r.seat(m, seat)
	return nil
}

// placeBot puts one of our own bots in a seat, or with no strength frees it.
func (r *Room) placeBot(seat entities.Seat, strength entities.Who) *netplay.Refusal {
	if refusal := r.checkSeat(seat); refusal != nil {
		return refusal
	}
	if strength != "" && !strength.IsBot() {
		return netplay.Refuse(netplay.NotAllowed, "a bot is easy, medium or hard")
	}
	if m := r.places[seat].member; m != nil {
		r.unseat(m)
		m.keen = false
	}
	r.places[seat] = place{bot: strength}
	return nil
}

// allReady reports whether the next match should start by itself.
func (r *Room) allReady() bool {
	people := 0
	for _, place := range r.places[:r.seatsInPlay()] {
		if place.free() || place.member != nil && (!place.member.ready || place.member.away) {
			return false
		}
		if place.member != nil {
			people++
		}
	}
	switch {
	case r.config.Eager && r.rounds == 0 && !r.config.Permanent:
		return r.present() >= company // Even a match of bots waits for the guest who was invited to it.
	case r.config.Permanent:
		return people > 0 || r.play == nil && r.present() > 0
	case r.host == nil:
		return false
	}
	return r.host.ready
}

// players returns who will play the next match. Free seats go to bots.
func (r *Room) players() []entities.Player {
	players := make([]entities.Player, r.seatsInPlay())
	for seat := range players {
		switch place := &r.places[seat]; {
		case place.member != nil:
			players[seat] = entities.Player{Who: entities.Human, Name: place.member.name}
		case place.free():
			place.bot = entities.Medium
			fallthrough
		default:
			players[seat] = entities.Player{Who: place.bot, Name: place.name}
		}
	}
	return players
}
