//go:build !js

package browser

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
)

// steward makes a room, takes no seat in it, and tells what the room has confirmed.
type steward struct {
	t          testing.TB
	invitation invite.Address

	mu   sync.Mutex
	room *client.Client
}

func newRoom(t testing.TB, server invite.Address) *steward {
	t.Helper()
	room := client.Create(games.Catalog(), server, client.Options{Name: "Steward", Watch: true})
	s := &steward{t: t, room: room, invitation: room.Invitation()}
	var following sync.WaitGroup
	following.Go(func() {
		const period = 20 * time.Millisecond
		for ; t.Context().Err() == nil; time.Sleep(period) {
			s.mu.Lock()
			room.Update(period)
			s.mu.Unlock()
		}
		room.Close()
	})
	t.Cleanup(following.Wait)
	s.untilLobby("the room", netplay.Lobby.Hosting)
	return s
}

func (s *steward) ask(requests ...netplay.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, request := range requests {
		s.room.Ask(request)
	}
}

func (s *steward) until(what string, done func() bool) {
	s.t.Helper()
	require.Eventually(s.t, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return done()
	}, patience, 10*time.Millisecond, "waited in vain for %s", what)
}

func (s *steward) untilLobby(what string, done func(netplay.Lobby) bool) {
	s.t.Helper()
	s.until(what, func() bool { return done(s.room.Lobby()) })
}

func (s *steward) untilMatch(what string, done func(*entities.Match) bool) {
	s.t.Helper()
	s.until(what, func() (is bool) {
		s.room.Read(func(frame netplay.Frame) { is = done(frame.Match) })
		return is
	})
}

// untilSeated waits for someone to be there in the first seat, and returns their ID.
func (s *steward) untilSeated() (id int) {
	s.t.Helper()
	s.untilLobby("a player", func(lobby netplay.Lobby) bool {
		member, found := occupant(lobby)
		id = member.ID
		return found && !member.Away
	})
	return id
}

// occupant returns whoever has the first seat.
func occupant(lobby netplay.Lobby) (netplay.Member, bool) {
	if len(lobby.Places) == 0 {
		return netplay.Member{}, false
	}
	return lobby.Member(lobby.Places[0].Member)
}

// start ends any match and starts another, with bots in the free seats.
func (s *steward) start(choice netplay.Choice) {
	s.t.Helper()
	s.ask(netplay.Stop(), netplay.Choose(choice), netplay.Start())
	s.untilMatch("the start", func(match *entities.Match) bool {
		return match.Setup.Game == choice.Game && (choice.Level.Name == "" || match.Setup.Level.Name == choice.Level.Name)
	})
}
