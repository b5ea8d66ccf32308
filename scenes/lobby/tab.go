package lobby

import (
	"errors"

	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/netplay/wire"
)

// Tab is the browser's tab that the window is in.
type Tab interface {
	// Server returns the one that sent the page, and false on a static site.
	// Such a page can reach no other server, but it can Visit one.
	Server() (invite.Address, bool)
	Visit(room invite.Address)
	// Enter makes a reload come back to a room and get the same Token, until Leave.
	Enter(room invite.Address, token wire.Token)
	Token(room invite.Address) wire.Token
	Leave()
}

func (n Network) pageServer() (invite.Address, bool) {
	if n.Tab == nil {
		return invite.Address{}, false
	}
	return n.Tab.Server()
}

// keptRoom is a room that its tab remembers.
type keptRoom struct {
	netplay.Room
	tab Tab
}

func (n Network) keepInTab(room *client.Client) netplay.Room {
	if n.Tab == nil {
		return room
	}
	n.Tab.Enter(room.Invitation(), room.Token())
	return keptRoom{room, n.Tab}
}

// Close keeps the way back to a room that could not be reached: the network may return.
func (r keptRoom) Close() {
	if refusal, ok := errors.AsType[*netplay.Refusal](r.Err()); !ok || refusal.Reason != netplay.Unreachable {
		r.tab.Leave()
	}
	r.Room.Close()
}
