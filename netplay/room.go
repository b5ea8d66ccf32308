package netplay

import "quintet/netplay/invite"

// Room is a Session with a lobby round it: a client's view of a room
// elsewhere, or the host's of its own. Call Update on every frame, in the lobby
// too; a room that hears nothing takes the member for away.
type Room interface {
	// Session shows the match numbered Round. While that is 0, Read does not
	// call its argument. Close leaves the room.
	Session
	// Round numbers the match that Read shows. It changes only in Update, and
	// then Read shows another match, perhaps of another game, or none.
	Round() int
	// Lobby returns the room as of the last Update.
	Lobby() Lobby
	// Ask sends a request. The lobby shows its effect, or Notices says why not.
	Ask(request Request)
	// Notices returns, once each, the refusals that did not end the session.
	Notices() []*Refusal
	// Invitation is where others can join.
	Invitation() invite.Address
	// ReplayFile returns the replay of the finished match that Read shows, as
	// replay.Write stores it. The first call sends for it; it is nil until it has come.
	ReplayFile() []byte
}
