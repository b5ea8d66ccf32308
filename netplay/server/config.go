package server

import (
	"log/slog"
	"net/http"

	"quintet/entities"
	"quintet/netplay/replay"
	"quintet/netplay/room"
)

// Config is what a server is made from.
type Config struct {
	Catalog entities.Catalog
	// Version is the release that a client of another version is told to install.
	Version string
	// Limits are DefaultLimits if they are zero.
	Limits Limits
	// Log may be nil.
	Log *slog.Logger
	// Page serves the browser client. It gets every request that is not the
	// server's own, and an invitation link as a request for "/", so the page
	// must name its files from the root and read the code from its own address.
	Page http.Handler
	// Origins are the other sites whose pages may connect, such as "https://example.org".
	Origins []string
	// BehindProxy takes a client's address from the last entry of X-Forwarded-For.
	BehindProxy bool
	// OnCrash, if set, gets the replay of each room that panics.
	OnCrash func(report *replay.Replay)
}

// Limits bound a server.
type Limits struct {
	room.Limits
	Rooms int
	// Connections is the most from one address at a time, and the most open rooms that it can have made.
	Connections int
	// Tries is how many rooms one address can make, or fail to find, in a second. Twenty can come at once.
	Tries int
	// Messages and Bytes are the most from one connection in a second. Two seconds' worth can come at once.
	Messages, Bytes int
	// Unread is the most bytes that can wait for a client, beside one large message of each kind.
	Unread int
}

// DefaultLimits returns limits that ordinary play never meets.
func DefaultLimits() Limits {
	return Limits{Limits: room.DefaultLimits(), Rooms: 2000, Connections: 64, Tries: 1, Messages: 200, Bytes: 64 << 10, Unread: 1 << 20}
}
