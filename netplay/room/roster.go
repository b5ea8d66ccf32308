package room

import (
	"reflect"
	"sort"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	// namedWatchers is how many watchers a roster names. With that, and a pause
	// between rosters that grows with the room, a crowd's traffic stays level.
	namedWatchers = 12
	rosterPause   = 5 * time.Millisecond // for each member
	longestPause  = time.Second
)

func (r *Room) buildRoster() netplay.Roster {
	roster := netplay.Roster{Listed: r.listed, Slowed: r.meter.slowed(r.now), Needed: r.seatsInPlay()}
	switch {
	case r.playing():
		roster.Phase = netplay.Playing
	case r.play != nil:
		roster.Phase = netplay.Finished
	}
	if r.host != nil {
		roster.Host = r.host.id
	}
	for _, place := range r.places {
		shown := netplay.Place{Who: place.bot}
		if place.member != nil {
			shown = netplay.Place{Who: entities.Human, Member: place.member.id}
		}
		roster.Places = append(roster.Places, shown)
	}
	watchers := 0
	for _, m := range r.members {
		if m.seat == entities.Watcher && m != r.host {
			if watchers++; watchers > namedWatchers {
				continue
			}
		}
		roster.Members = append(roster.Members, netplay.Member{ID: m.id, Name: m.name, Seat: m.seat, Ready: m.ready, Away: m.away || !m.connected()})
	}
	return roster
}

// publishRoster sends the roster if it has changed, or returns how long that must wait.
func (r *Room) publishRoster() time.Duration {
	pause := min(time.Duration(len(r.members))*rosterPause, longestPause)
	if wait := pause - r.now.Sub(r.rosterAt); wait > 0 {
		return wait
	}
	r.sendRoster()
	return tidyEvery
}

func (r *Room) sendRoster() {
	roster := r.buildRoster()
	r.rosterStale = false
	if reflect.DeepEqual(roster, r.roster) {
		return
	}
	r.roster, r.rosterAt = roster, r.now
	parcel := wire.Wrap(&wire.Roster{Roster: roster})
	for _, m := range r.members {
		m.sendParcel(parcel)
	}
}

func (r *Room) pingOf(id int) time.Duration {
	// Members stay in the order of their IDs.
	if i := sort.Search(len(r.members), func(i int) bool { return r.members[i].id >= id }); i < len(r.members) && r.members[i].id == id {
		return r.members[i].ping
	}
	return 0
}

// lobbyOf is what a client would piece together from the room's messages.
func (r *Room) lobbyOf(m *member) netplay.Lobby {
	lobby := netplay.Lobby{Roster: r.buildRoster(), Choice: r.choice(), Offer: r.offer, Me: m.id, Present: r.present()}
	for i, listed := range lobby.Members {
		lobby.Members[i].Ping = r.pingOf(listed.ID)
	}
	return lobby
}
