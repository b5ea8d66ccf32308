// Package nearby lets the servers of a local network be found, by multicast DNS
// over IPv4. It tells only where a server is. It knows no room, so it cannot give
// away a code.
package nearby

import "quintet/netplay/invite"

// Server is one that has answered.
type Server struct {
	// Name is its computer's.
	Name    string
	Address invite.Address
	// Window says that it is a player's window with one room, so no other can be made there.
	Window bool
}
