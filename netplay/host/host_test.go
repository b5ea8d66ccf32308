//go:build !js

package host_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/netplay/toy"
)

func open(t *testing.T, options host.Options) (own, guest netplay.Room) {
	t.Helper()
	options.Listen, options.Eager = "127.0.0.1:0", true
	own, err := host.Open(toy.Catalog(), options)
	require.NoError(t, err)
	t.Cleanup(own.Close)
	address, err := invite.Parse(own.Invitation().Link())
	require.NoError(t, err)
	guest = client.Join(toy.Catalog(), address, client.Options{})
	t.Cleanup(guest.Close)
	until(t, func() bool { return own.Round() == 1 && guest.Round() == 1 }, own, guest)
	return own, guest
}

func until(t *testing.T, done func() bool, rooms ...netplay.Room) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "timed out")
		for _, room := range rooms {
			room.Update(5 * time.Millisecond)
		}
	}
}

func read[T comparable](room netplay.Room, get func(netplay.Frame) T) (value T) {
	room.Read(func(frame netplay.Frame) { value = get(frame) })
	return value
}

type walker struct{}

func (walker) Look(entities.State) entities.Effort  { return entities.Quick }
func (walker) Think(context.Context) entities.Input { return entities.Input{Held: toy.Right} }

func TestHostGuestAndOutsideBotFinishOneMatch(t *testing.T) {
	level := toy.DriftLevel(30, time.Second/60, 0, 0)
	level.Name = "private/folder/mine.txt"
	own, guest := open(t, host.Options{
		Setup: entities.Setup{Game: "drift", Level: level, Seed: 5, Players: entities.Players(entities.Human, entities.Human, entities.Program)},
		Programs: func(*entities.Match) (map[entities.Seat]entities.Bot, error) {
			return map[entities.Seat]entities.Bot{2: walker{}}, nil
		},
	})
	until(t, func() bool { return own.ReplayFile() != nil && guest.ReplayFile() != nil }, own, guest)
	checksum := func(frame netplay.Frame) uint64 { return frame.Match.Checksum() }
	assert.Equal(t, read(own, checksum), read(guest, checksum))
	assert.Equal(t, own.ReplayFile(), guest.ReplayFile())
	guest.Read(func(frame netplay.Frame) {
		assert.Equal(t, 30, frame.Match.State.(*toy.DriftState).Walkers[2].X)
		assert.Equal(t, "mine.txt", frame.Match.Setup.Level.Name)
		assert.EqualValues(t, 5, frame.Match.Setup.Seed)
	})

	own.Close()
	until(t, func() bool { return guest.Err() != nil }, guest)
	require.EqualError(t, guest.Err(), "the server is closing")
}

func TestTheHostsWindowKeepsTheGuestsSecret(t *testing.T) {
	own, guest := open(t, host.Options{Setup: entities.Setup{Game: "guess"}})
	own.Submit(entities.Input{Seat: 0, Command: []byte{7}})
	guest.Submit(entities.Input{Seat: 1, Command: []byte{9}})
	until(t, func() bool { return read(own, func(frame netplay.Frame) int { return frame.Match.Tick() }) == 1 }, guest, own)
	own.Read(func(frame netplay.Frame) {
		assert.Equal(t, [2]uint8{7, 0}, frame.Match.State.(*toy.GuessState).Numbers)
		assert.Equal(t, []entities.Event{{Kind: toy.Hid, Private: true, Value: 7}}, frame.Events)
	})
}

func TestAHostsRoomIsFoundOnlyWhenListed(t *testing.T) {
	own, _ := open(t, host.Options{})
	stranger := client.Join(toy.Catalog(), own.Invitation().WithCode(invite.Open), client.Options{})
	until(t, func() bool { return stranger.Err() != nil }, stranger)
	require.ErrorContains(t, stranger.Err(), "no open room")

	own.Ask(netplay.List(true))
	rooms, err := client.List(t.Context(), own.Invitation())
	require.NoError(t, err)
	require.Len(t, rooms, 1)
	assert.Equal(t, own.Invitation().Code, rooms[0].Code)
}

func TestAMatchOfBotsWaitsForTheGuestWhoWasInvitedToWatch(t *testing.T) {
	bots := entities.Setup{Game: "drift", Players: entities.Players(entities.Easy, entities.Easy)}
	own, err := host.Open(toy.Catalog(), host.Options{Listen: "127.0.0.1:0", Eager: true, Watch: true, Setup: bots})
	require.NoError(t, err)
	defer own.Close()
	time.Sleep(100 * time.Millisecond)
	own.Update(0)
	require.Zero(t, own.Round(), "the lobby, which shows the invitation, has gone")

	guest := client.Join(toy.Catalog(), own.Invitation(), client.Options{Watch: true})
	defer guest.Close()
	until(t, func() bool { return own.Round() == 1 && guest.Round() == 1 }, own, guest)
}
