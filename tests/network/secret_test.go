package network

import (
	"bytes"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
)

func TestASecretGameIsPlayedThroughViews(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(netplay.Choice{Game: "guess"}, roundTrip, jitter)
		cat := w.watch(ann)
		numbers := func(p *person) [2]uint8 { return p.shown().Match.State.(*toy.GuessState).Numbers }
		w.pass(time.Second)
		ann.command(7)
		assert.Equal(w, entities.SeatsOf(1), ann.shown().Awaited, "a seat is not awaited once it has moved")
		bob.command(9)
		w.pass(time.Second)
		assert.Equal(w, [][2]uint8{{7, 0}, {0, 9}, {0, 0}}, [][2]uint8{numbers(ann), numbers(bob), numbers(cat)})
		assert.Equal(w, []entities.Event{{Kind: toy.Hid, Seat: 1, Private: true, Value: 9}}, bob.events)
		assert.Empty(w, cat.events)
		assert.Zero(w, bob.shown().Match.Setup.Seed)

		ann.command(1)
		w.pass(time.Second)
		bob.command(7)
		w.finish(ann, bob, cat)
		assert.Equal(w, "second", cat.shown().Match.State.Outcome().Winner)

		kept, err := replay.Read(bytes.NewReader(bob.ReplayFile()))
		require.NoError(w, err)
		require.NoError(w, replay.Verify(toy.Guess{}, kept))
		assert.True(w, kept.Views)
		assert.Equal(w, 3, kept.Ticks)
	})
}

// overheard returns every byte that the second player and a watcher get while
// the first brings a level, hides a number and is not found out. Each room draws its own seed.
func overheard(t *testing.T, number byte) (frames [2][][]byte) {
	t.Helper()
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		ann.Ask(netplay.Choose(netplay.Choice{Game: "guess", Level: entities.Level{Name: "mine", Data: []byte{number}}}))
		var others [2]*raw
		for i := range others {
			w.pass(time.Second)
			others[i] = w.enterRaw(ann.code(), byte(i+1))
		}
		moves := []func(){
			func() { ann.Ask(netplay.Start()) },
			func() { ann.command(number) },
			func() { others[0].send(&wire.Input{Round: 1, Serial: 1, Command: []byte{9}}) },
			func() { ann.command(1) },
			func() { others[0].send(&wire.Input{Round: 1, Serial: 2, Command: []byte{2}}) },
			func() { others[0].send(&wire.Need{What: wire.WantSnapshot}) },
			func() { others[0].send(&wire.Need{What: wire.WantReplay}) },
			func() {},
		}
		for _, move := range moves {
			w.pass(time.Second)
			move()
		}
		assert.Equal(w, []byte{number}, ann.shown().Match.Setup.Level.Data)
		for i, other := range others {
			require.Len(w, heard[*wire.View](other), 3)
			other.mu.Lock()
			frames[i] = other.frames
			other.mu.Unlock()
		}
	})
	return frames
}

func TestTheBytesThatOthersGetDoNotDependOnASecret(t *testing.T) {
	assert.Equal(t, overheard(t, 77), overheard(t, 200))
}

func TestTheLogHoldsNoWholeCodeNotEvenAMistypedOne(t *testing.T) {
	var log bytes.Buffer
	var code string
	simulate(t, server.Config{Log: slog.New(slog.NewTextHandler(&log, nil))}, func(w *world) {
		ann, _ := w.pair(drift(1, 0), 0, 0)
		code = ann.code()
		mistyped := code[:7] + "A"
		if mistyped == code {
			mistyped = code[:7] + "B"
		}
		requireRefusal(w, w.goodbye(w.enterRaw(mistyped, 1)), netplay.NoSuchRoom, "no room")
	})
	assert.Contains(t, log.String(), "client refused")
	assert.NotContains(t, log.String(), code[:5])
}
