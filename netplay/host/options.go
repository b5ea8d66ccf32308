// Package host runs a server with one room inside a window's own process.
package host

import (
	"net/http"

	"quintet/entities"
	"quintet/netplay/replay"
)

// Options say what to host.
type Options struct {
	// Listen is an address such as "127.0.0.1:0". If it is empty, the server
	// listens everywhere: on invite.DefaultPort, or any port if that is taken.
	Listen string
	// Name is the host's, and Watch keeps them out of the seats.
	Name  string
	Watch bool
	// Setup is the first match on offer, and may be zero. The host takes the
	// first Human seat, and the others are left for those who join.
	Setup entities.Setup
	// Eager starts the first match as soon as its seats are full and a guest has come, with no getting ready.
	Eager bool
	// Open lets anyone who can reach this machine join by its address, without a code.
	Open bool
	// Listed shows the room, code and all, to anyone who asks the server.
	Listed bool
	// Announce lets the local network find the server, though not the room's code.
	Announce bool
	// Programs, if set, makes the bots for the entities.Program seats of each match.
	Programs func(match *entities.Match) (map[entities.Seat]entities.Bot, error)

	// Version, Page, Origins and OnCrash are those of server.Config.
	Version string
	Page    http.Handler
	Origins []string
	OnCrash func(report *replay.Replay)
}
