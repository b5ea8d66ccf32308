package network

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/netplay/replay"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/tests/network/badline"
)

func TestFriendsMeetPlayRematchAndSwitchGame(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		bob := w.arrive(ann.code(), &badline.Line{RoundTrip: 80 * time.Millisecond}, client.Options{Name: "Bob"})
		ann.Ask(netplay.Choose(netplay.Choice{Game: "drift", Level: entities.Level{Name: "short"}, Mode: "near", Options: map[string]string{"wind": "on"}}))
		ann.Ask(netplay.AddBot(2, entities.Hard))
		ann.Ask(netplay.Ready(true))
		w.pass(3 * time.Second)
		lobby := bob.Lobby()
		assert.Equal(w, []netplay.Member{{ID: 1, Name: "Ann", Ready: true}, {ID: 2, Name: "Bob", Seat: 1, Ping: 80 * time.Millisecond}}, lobby.Members)
		assert.Equal(w, []netplay.Place{{Who: entities.Human, Member: 1}, {Who: entities.Human, Member: 2}, {Who: entities.Hard}, {}}, lobby.Places)
		assert.Equal(w, "near", lobby.Choice.Mode)
		assert.True(w, ann.Lobby().Hosting())
		require.Zero(w, bob.Round(), "not everyone is ready")

		bob.Ask(netplay.Ready(true))
		w.finish(ann, bob)
		first := bob.shown().Match.Setup
		assert.Equal(w, []entities.Player{{Who: entities.Human, Name: "Ann"}, {Who: entities.Human, Name: "Bob"}, {Who: entities.Hard}}, first.Players)
		assert.True(w, first.Switch("wind"))
		w.until("the replay comes", func() bool { return bob.ReplayFile() != nil })
		kept, err := replay.Read(bytes.NewReader(bob.ReplayFile()))
		require.NoError(w, err)
		require.NoError(w, replay.Verify(toy.Drift{}, kept))
		assert.Equal(w, bob.shown().Match.Checksum(), kept.Checksum)
		assert.Equal(w, netplay.Finished, bob.Lobby().Phase)

		ann.Ask(netplay.Ready(true))
		bob.Ask(netplay.Ready(true))
		w.until("the rematch starts", func() bool { return bob.Round() == 2 })
		assert.NotEqual(w, first.Seed, bob.shown().Match.Setup.Seed)

		ann.Ask(netplay.Choose(netplay.Choice{Game: "guess"}))
		w.pass(time.Second)
		assert.Zero(w, bob.Round())
		assert.Equal(w, []string{"first", "second"}, bob.Lobby().Offer.SeatNames)
		assert.Equal(w, []netplay.Place{{Who: entities.Human, Member: 1}, {Who: entities.Human, Member: 2}}, bob.Lobby().Places)
	})
}

func TestSeatsAreTakenAndLeft(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		bob, cat := w.join(ann), w.watch(ann)
		w.refused(cat, netplay.Sit(1), netplay.NotAllowed, "taken")
		w.refused(cat, netplay.Sit(9), netplay.NotAllowed, "no seat 10")
		w.refused(cat, netplay.Sit(-7), netplay.NotAllowed, "no seat")
		bob.Ask(netplay.Sit(entities.Watcher))
		w.pass(time.Second)
		cat.Ask(netplay.Sit(1))
		w.pass(time.Second)
		assert.Equal(w, entities.Watcher, bob.Lobby().Self().Seat)
		assert.Equal(w, entities.Seat(1), cat.Lobby().Self().Seat)
	})
}

func TestBetweenMatchesANewcomerGetsTheSeatOfAGuestWhoIsCutOff(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		ann.Ask(netplay.Choose(netplay.Choice{Game: "guess"}))
		bob := w.join(ann)
		assert.Equal(w, entities.Seat(1), bob.Lobby().Self().Seat)
		bob.frozen = true
		bob.line.Cut()
		w.pass(time.Second)
		assert.Equal(w, entities.Seat(1), w.join(ann).Lobby().Self().Seat)
	})
}

func TestOnlyTheHostChoosesAndTheRolePassesOn(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		bob := w.join(ann)
		for _, request := range []netplay.Request{netplay.Start(), netplay.Stop(), netplay.List(true), netplay.FreeSeat(0), netplay.Choose(drift(1, 0))} {
			w.refused(bob, request, netplay.NotAllowed, "only the host")
		}
		ann.Close()
		w.pass(time.Second)
		assert.True(w, bob.Lobby().Hosting())
		bob.Close()
		w.pass(time.Second)
		assert.Zero(w, w.server.Stats().Rooms)
	})
}

func TestAClientCannotNameAPathOrSeatAProgram(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		w.refused(ann, netplay.Choose(netplay.Choice{Game: "drift", Level: entities.Level{Name: "doc.go"}}), netplay.BadChoice, `no built-in level "doc.go"`)
		w.refused(ann, netplay.AddBot(1, entities.Program), netplay.NotAllowed, "easy, medium or hard")
		w.refused(ann, netplay.Choose(netplay.Choice{Game: "drift", Level: entities.Level{Name: "mine", Data: []byte("?")}}), netplay.BadChoice, "mine: not a level")
	})
}

func TestNamesStayShortPlainText(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.arrive("", &badline.Line{}, client.Options{Name: " Zoë\x1b[2J\n\u202e<b>12345678901234567890"})
		assert.Equal(w, "Zoë[2J<b>12345678901234", ann.Lobby().Self().Name)
		ann.Ask(netplay.Rename("\t"))
		w.pass(time.Second)
		assert.Empty(w, ann.Lobby().Self().Name)
	})
}

func TestRoomsAreUnlistedUntilTheirHostListsThem(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		assert.Empty(w, w.server.Listed())
		ann.Ask(netplay.List(true))
		w.pass(time.Second)
		assert.Equal(w, []netplay.Listing{{Code: ann.code(), Host: "Ann", Game: "drift", Level: "long", People: 1, Free: 3}}, w.server.Listed())
	})
}

func TestTheOpenRoomSeatsJoinersAndStartsAfreshForTheNext(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		require.NoError(w, w.server.AddOpenRoom(entities.Setup{Game: "drift", Players: entities.Players(entities.Human, entities.Human)}))
		enter := func() *person { return w.arrive(invite.Open, &badline.Line{}, client.Options{}) }
		for round := 1; round <= 2; round++ {
			ann := enter()
			w.pass(2 * time.Second)
			require.Zero(w, ann.Round())
			bob, cat := enter(), enter()
			w.pass(time.Second)
			assert.Equal(w, round, ann.Round())
			assert.Equal(w, entities.SeatsOf(1), bob.shown().Mine)
			assert.Zero(w, cat.shown().Mine)
			cat.Close()
			ann.Close()
			bob.Close()
		}
	})
}

func TestAnOpenRoomOfBotsPlaysOnlyWhileItIsWatched(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		require.NoError(w, w.server.AddOpenRoom(entities.Setup{Game: "drift", Level: entities.Level{Name: "short"}, Players: entities.Players(entities.Easy, entities.Easy)}))
		w.pass(5 * time.Second)
		assert.Zero(w, w.server.Stats().Matches)
		cat := w.arrive(invite.Open, &badline.Line{}, client.Options{Watch: true})
		w.until("a second match starts", func() bool { return cat.Round() == 2 })
	})
}

func TestAHostWhoGoesOffToSendTheLinkKeepsTheRoom(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		ann.frozen = true
		w.pass(90 * time.Second)
		bob := w.join(ann)
		ann.frozen = false
		w.pass(2 * time.Second)
		require.NoError(w, ann.Err())
		assert.True(w, ann.Lobby().Hosting())
		assert.Equal(w, netplay.Member{ID: 1, Name: "Ann"}, bob.Lobby().Members[0])
	})
}
