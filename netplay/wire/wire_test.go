package wire_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
)

func fromClient() []wire.Message {
	choice := netplay.Choice{Game: "drift", Level: entities.Level{Name: "mine", Data: []byte("1 2")}, Options: map[string]string{"wind": "on"}}
	return []wire.Message{
		&wire.Hello{Protocol: wire.Protocol, Rules: wire.RulesOf(toy.Catalog()), Token: wire.Token{1, 255}, Name: "Zoë", Create: true},
		&wire.Input{Round: 1, Serial: 2, Tick: 3, Held: 1 << 31},
		&wire.Input{Command: []byte("fire")},
		&wire.Ping{RoundTrip: 40 * time.Millisecond},
		&wire.Ask{Request: netplay.Choose(choice)},
		&wire.Need{What: wire.WantReplay},
	}
}

func fromRoom() []wire.Message {
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	options := map[string]string{}
	return []wire.Message{
		&wire.Goodbye{Refusal: *netplay.Refuse(netplay.Closing, "bye")},
		&wire.Notice{Refusal: *netplay.Refuse(netplay.NotAllowed, "no")},
		&wire.Welcome{Member: 3},
		&wire.Chosen{Choice: netplay.Choice{Game: "drift", Options: options}, Offer: entities.Offer{
			Title: "Drift", Modes: []string{"far"}, Options: []entities.Option{{Name: "wind", Values: []string{"on"}}}, SeatNames: []string{"north"},
		}},
		&wire.Roster{Roster: netplay.Roster{Phase: netplay.Playing, Host: 1, Members: []netplay.Member{{ID: 1, Name: "Ann"}}, Places: []netplay.Place{{Who: entities.Human, Member: 1}}}},
		&wire.Pong{Round: 1, Position: 2.5, Present: 2, Pings: []time.Duration{time.Second}},
		&wire.Seating{Seat: 1, Received: 7},
		&wire.Start{Round: 1, Setup: entities.Setup{Game: "drift", Players: entities.Players(entities.Human), Seed: 1 << 63, Options: options}},
		&wire.Ticks{Upto: 9, Inputs: []wire.Stamped{{Tick: 3, Input: entities.Input{Seat: 1, Held: 2}}, {Tick: 8}}, Check: wire.Check{Tick: 5, Sum: 1 << 63}, Applied: 4, Awaited: 2},
		&wire.View{State: []byte{1}, Events: []entities.Event{{Kind: 1, Note: "hit"}}},
		&wire.Replay{File: make([]byte, 2000)},
		&wire.Snapshot{State: noise},
	}
}

func TestEveryMessageArrivesAsItWasSent(t *testing.T) {
	for _, sent := range fromClient() {
		got, err := wire.DecodeFromClient(wire.Encode(sent))
		require.NoError(t, err)
		assert.Equal(t, sent, got)
	}
	var unwrapper wire.Unwrapper
	for _, sent := range fromRoom() {
		var got wire.Message
		require.NoError(t, wire.Wrap(sent).Each(func(frame []byte) (err error) {
			assert.LessOrEqual(t, len(frame), wire.MaxFrame)
			got, err = unwrapper.Add(frame)
			return err
		}))
		assert.Equal(t, sent, got)
	}
}

func TestAnyVersionCanGreetAndBeToldNo(t *testing.T) {
	hello, err := wire.DecodeFromClient([]byte{0, 2 * 9, 0xff, 0xff, 0xff})
	require.NoError(t, err)
	assert.Equal(t, &wire.Hello{Protocol: 9}, hello)
	assert.Equal(t, []byte{1, 0, 2 * 2, 'n', 'o'}, wire.Encode(&wire.Goodbye{Refusal: *netplay.Refuse(netplay.WrongVersion, "no")}))
}

func FuzzFromClient(f *testing.F) {
	for _, message := range fromClient() {
		f.Add(wire.Encode(message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var message wire.Message
		var err error
		require.Less(t, toy.Allocated(func() { message, err = wire.DecodeFromClient(data) }), 256<<10+64*len(data))
		if err != nil {
			require.ErrorIs(t, err, wire.ErrGarbled)
			return
		}
		again, err := wire.DecodeFromClient(wire.Encode(message))
		require.NoError(t, err)
		require.Equal(t, message, again)
	})
}

func FuzzFromRoom(f *testing.F) {
	for _, message := range fromRoom() {
		if parcel := wire.Wrap(message); parcel.Size() < wire.MaxFrame {
			_ = parcel.Each(func(frame []byte) error { f.Add(frame); return nil })
		}
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		var err error
		require.Less(t, toy.Allocated(func() { _, err = new(wire.Unwrapper).Add(frame) }), 16<<20+1024*len(frame))
		if err != nil {
			require.ErrorIs(t, err, wire.ErrGarbled)
		}
	})
}
