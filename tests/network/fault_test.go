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
	"quintet/netplay/wire"
	"quintet/tests/network/badline"
)

// despite lets a third client misbehave, and requires that the match of the other two goes on unharmed.
func despite(t *testing.T, fault func(w *world, ann *person)) {
	t.Helper()
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(drift(20, 0), 0, 0)
		fault(w, ann)
		w.finish(ann, bob)
		assert.Zero(w, w.server.Stats().LateTicks)
		assert.Equal(w, map[netplay.Trouble]bool{netplay.NoTrouble: true}, bob.troubles)
		assert.Zero(w, bob.walker(0).X)
		assert.Equal(w, toy.Walker{}, bob.walker(1))
	})
}

func TestFaultAFloodingClientIsPutOut(t *testing.T) {
	despite(t, func(w *world, ann *person) {
		flooder := w.enterRaw(ann.code(), 1)
		for range 1000 {
			flooder.send(&wire.Ping{})
		}
		requireRefusal(w, w.goodbye(flooder), netplay.TooFast, "200 messages")
	})
}

func TestFaultGarbageIsRefused(t *testing.T) {
	despite(t, func(w *world, ann *person) {
		for i, garbage := range [][]byte{{}, {0xff, 1, 2}, {2, 0xff, 0xff}, wire.Encode(&wire.Snapshot{})} {
			babbler := w.enterRaw(ann.code(), byte(i+1))
			babbler.write(garbage)
			requireRefusal(w, w.goodbye(babbler), netplay.Garbled, "garbled")
		}
		rude := w.dialRaw(ann.code()).listen()
		rude.send(&wire.Ping{})
		requireRefusal(w, w.goodbye(rude), netplay.Garbled, "hello")
	})
}

func TestFaultAClientThatNeverReadsIsPutOut(t *testing.T) {
	despite(t, func(w *world, ann *person) {
		deaf := w.dialRaw(ann.code())
		deaf.send(&wire.Hello{Protocol: wire.Protocol, Token: wire.Token{1}})
		// Each of these earns a notice, and the notices pile up.
		ann.onFrame = func() {
			for range 3 {
				deaf.send(&wire.Ask{Request: netplay.Start()})
			}
		}
		w.until("the deaf client is put out", func() bool { return w.server.Stats().Refusals == 1 })
		ann.onFrame = nil
		w.pass(5 * time.Second)
		assert.EqualValues(w, 2, w.server.Stats().Connections)
	})
}

func TestFaultAnothersSeatCannotBeClaimed(t *testing.T) {
	despite(t, func(w *world, ann *person) {
		thief := w.dialRaw(ann.code()).listen()
		thief.send(&wire.Hello{Protocol: wire.Protocol, Token: wire.Token{1}, Name: "Bob"})
		thief.send(&wire.Ask{Request: netplay.Sit(1)})
		thief.send(&wire.Input{Round: 1, Serial: 1, Held: toy.Right})
		ann.Submit(entities.Input{Seat: 1, Command: []byte{1}})
		w.pass(time.Second)
		assert.Equal(w, entities.Watcher, heard[*wire.Seating](thief)[0].Seat)
		assert.Len(w, heard[*wire.Notice](thief), 2)
	})
}

func TestFaultACorruptedClientIsRepairedBySnapshot(t *testing.T) {
	for name, corrupt := range map[string]func(*toy.DriftState){
		"a wrong number": func(s *toy.DriftState) { s.Walkers[0].X = 999 },
		"a false end":    func(s *toy.DriftState) { s.Left = 0 },
	} {
		t.Run(name, func(t *testing.T) {
			despite(t, func(w *world, ann *person) {
				cat := w.watch(ann)
				w.pass(2 * time.Second)
				corrupt(cat.shown().Match.State.(*toy.DriftState))
				w.pass(2 * time.Second)
				assert.Zero(w, cat.walker(0).X)
				assert.EqualValues(w, 4, w.server.Stats().Snapshots)
				w.finish(ann, cat)
			})
		})
	}
}

func TestFaultABotHoldsAKilledClientsSeatUntilItsTokenReturns(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(drift(20, 0), 0, 0)
		bob.command(1)
		w.pass(time.Second)
		bob.frozen = true
		bob.line.Cut()
		w.pass(3 * time.Second)
		assert.Less(w, ann.walker(1).X, -100, "the bot walks left")
		assert.True(w, ann.Lobby().Members[1].Away)

		stranger := w.join(ann)
		again := w.arrive(ann.code(), &badline.Line{}, client.Options{Token: bob.Room.(*client.Client).Token()})
		w.pass(2 * time.Second)
		assert.Zero(w, stranger.shown().Mine)
		assert.Equal(w, entities.SeatsOf(1), again.shown().Mine)
		stood := ann.walker(1).X
		again.command(1)
		w.finish(ann, again)
		assert.Equal(w, toy.Walker{X: stood, Commands: 2}, ann.walker(1))
	})
}

func TestFaultAFrozenClientStallsNobodyAndCatchesUp(t *testing.T) {
	for _, asleep := range []time.Duration{3 * time.Second, 10 * time.Second, 70 * time.Second} {
		simulate(t, server.Config{}, func(w *world) {
			ann, bob := w.pair(drift(80, 0), 0, 0)
			bob.hold(toy.Right)
			w.pass(time.Second)
			bob.frozen = true
			w.pass(asleep)
			bob.frozen = false
			w.pass(time.Second)
			assert.InDelta(w, ann.shown().Match.Tick(), bob.shown().Match.Tick(), 3, "after %v", asleep)
			before := ann.walker(1).X
			w.pass(time.Second)
			assert.InDelta(w, before+60, ann.walker(1).X, 2, "the key that is still down counts again")
			assert.Equal(w, map[netplay.Trouble]bool{netplay.NoTrouble: true}, ann.troubles)
			w.finish(ann, bob)
		})
	}
}

func TestFaultAMatchWaitsWhileNobodyIsThere(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		ann.Ask(netplay.Start())
		w.pass(time.Second)
		ann.frozen = true
		w.pass(5 * time.Minute)
		ann.frozen = false
		w.pass(2 * time.Second)
		assert.InDelta(w, w.server.Stats().Ticks, ann.shown().Match.Tick(), 3)
		assert.Less(w, ann.shown().Match.Tick(), 10*60)
		ann.hold(toy.Right)
		before := ann.walker(0).X
		w.pass(time.Second)
		assert.InDelta(w, before+60, ann.walker(0).X, 2)
	})
}

func TestFaultABotMovesForAnAbsentPlayerOnlyAfterAGrace(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(netplay.Choice{Game: "guess"}, 0, 0)
		bob.frozen = true
		bob.line.Cut()
		ann.command(9)
		w.pass(25 * time.Second)
		assert.Equal(w, entities.SeatsOf(1), ann.shown().Awaited)
		w.pass(10 * time.Second)
		assert.Equal(w, 1, ann.shown().Match.Tick())
	})
}

func TestFaultAPanicEndsOneRoomAndLeavesItsReplay(t *testing.T) {
	reports := make(chan []byte, 1)
	config := server.Config{Catalog: entities.Catalog{toy.Drift{Unpredicted: true}}, OnCrash: func(r *replay.Replay) { reports <- replay.File(r) }}
	simulate(t, config, func(w *world) {
		require.NoError(w, w.server.AddOpenRoom(entities.Setup{Game: "drift", Players: entities.Players(entities.Human, entities.Easy)}))
		ann, bob := w.pair(drift(5, 0), 0, 0)
		cat := w.arrive(invite.Open, &badline.Line{}, client.Options{})
		w.pass(time.Second)
		cat.command([]byte(toy.Panic)...)
		w.finish(ann, bob)
		requireRefusal(w, cat.Err(), netplay.Crashed, "bug")

		report, err := replay.Read(bytes.NewReader(<-reports))
		require.NoError(w, err)
		assert.Panics(w, func() { _ = replay.Verify(toy.Drift{}, report) })
		assert.NoError(w, w.arrive(invite.Open, &badline.Line{}, client.Options{}).Err(), "the open room is back")
	})
}
