package netplay

import (
	"time"

	"quintet/entities"
)

// Lobby is what a room's members know of it, apart from the match itself.
type Lobby struct {
	Roster
	// Choice is the next match, or the one in play. Its level has a name and no data.
	Choice Choice
	// Offer is that of the chosen level.
	Offer entities.Offer
	// Me is the ID of this window's member, and 0 until the room has answered.
	Me int
	// Present counts everyone who is connected, also the watchers that Members leaves out.
	Present int
	Link    Link
}

// Choice is what the host picks. Empty fields take their defaults.
type Choice struct {
	Game string
	// Level is a built-in one if it has no Data, and otherwise an upload. Its name is never a path.
	Level   entities.Level
	Mode    string
	Options map[string]string
}

// Roster is who is in a room and what they are doing.
type Roster struct {
	Phase Phase
	// Listed puts the room in its server's public list.
	Listed bool
	// Slowed says that the match costs more than the server gives one room, so it runs slowly.
	Slowed bool
	// Host is the ID of the member who chooses, and 0 in a room that runs itself.
	Host int
	// Members has the host, everyone seated, and the first few watchers.
	Members []Member
	// Places has one entry for each of Offer.SeatNames.
	Places []Place
	// Needed is how many places, from the first, must be filled for a match to start.
	Needed int
}

// Phase is what a room is doing.
type Phase uint8

// A match starts once the needed places are filled and the host and everyone
// seated are ready. Getting ready again when it is Finished is a rematch.
const (
	Gathering Phase = iota
	Playing
	Finished
)

// Member is a person in a room.
type Member struct {
	ID   int
	Name string
	// Seat is entities.Watcher for someone who has none.
	Seat  entities.Seat
	Ready bool
	// Away says that they are cut off or silent. A bot plays for them meanwhile.
	Away bool
	Ping time.Duration
}

// Place is a seat as the lobby sees it. Who is empty if it is free.
type Place struct {
	Who entities.Who
	// Member is the ID of the person in it, or 0.
	Member int
}

// Member returns the member with an ID.
func (r Roster) Member(id int) (Member, bool) {
	for _, member := range r.Members {
		if member.ID == id {
			return member, true
		}
	}
	return Member{Seat: entities.Watcher}, false
}

// Self returns this window's member.
func (l Lobby) Self() Member {
	self, _ := l.Member(l.Me)
	return self
}

// Hosting reports whether this window's member is the one who chooses.
func (l Lobby) Hosting() bool { return l.Me != 0 && l.Me == l.Host }

// Listing is a room in a server's public list.
type Listing struct {
	Code    string `json:"code"`
	Host    string `json:"host"`
	Game    string `json:"game"`
	Level   string `json:"level"`
	People  int    `json:"people"`
	Free    int    `json:"free"`
	Playing bool   `json:"playing"`
}
