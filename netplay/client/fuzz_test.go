package client

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
)

// unplugged returns a socket that leads nowhere.
func unplugged() *socket {
	s := &socket{outgoing: make(chan []byte, maxUnsent), flushed: make(chan struct{}), abandon: func() {}}
	close(s.flushed)
	return s
}

// FuzzHostileRoom gives a client in a match any three messages, snapshots among them.
func FuzzHostileRoom(f *testing.F) {
	var starts []*wire.Start
	var snapshots []*wire.Snapshot
	for _, game := range toy.Catalog() {
		match, err := entities.Begin(game, entities.Setup{Level: game.Levels()[0]})
		require.NoError(f, err)
		starts, snapshots = append(starts, &wire.Start{Round: 1, Setup: match.Setup}), append(snapshots, &wire.Snapshot{State: match.Save(nil)})
	}
	ticks := &wire.Ticks{Upto: 9, Inputs: []wire.Stamped{{Tick: 3, Input: entities.Input{Held: toy.Left}}}, Check: wire.Check{Tick: 5}}
	f.Add(uint8(0), wire.Encode(ticks), wire.Encode(snapshots[0]), wire.Encode(&wire.Pong{Round: 1, Position: 50}))
	f.Add(uint8(1), wire.Encode(&wire.View{State: snapshots[1].State}), wire.Encode(&wire.Roster{}), wire.Encode(&wire.Chosen{}))

	f.Fuzz(func(t *testing.T, game uint8, first, second, third []byte) {
		c := &Client{catalog: toy.Catalog(), link: link{socket: unplugged(), askedAt: time.Now()}}
		require.NoError(t, c.receive(arrival{message: starts[game%2]}))
		require.NoError(t, c.receive(arrival{message: snapshots[game%2], at: time.Now()}))
		for _, frame := range [][]byte{first, second, third} {
			message, err := new(wire.Unwrapper).Add(frame)
			if _, start := message.(*wire.Start); err != nil || start {
				continue // A level of Drift can ask to sleep.
			}
			if c.Err() == nil {
				c.link.owed, c.link.askedAt = true, time.Now()
				c.fail(c.receive(arrival{message: message, at: time.Now()}))
			}
			c.Submit(entities.Input{Held: toy.Right})
			c.Update(time.Second / 60)
			c.Read(func(frame netplay.Frame) {
				require.InDelta(t, 0.5, frame.Fraction, 0.5)
				require.Less(t, len(frame.Ahead), 1000)
			})
			require.LessOrEqual(t, len(c.Lobby().Places), len(c.Lobby().Offer.SeatNames))
		}
	})
}
