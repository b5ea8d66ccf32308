package network

import (
	"bytes"
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/room"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
)

// toil is work that takes time, and knows how much of it has been going on at once.
type toil struct {
	length time.Duration

	mu              sync.Mutex
	now, most, done int
}

func (t *toil) do() {
	t.count(1)
	time.Sleep(t.length)
	t.count(-1)
}

func (t *toil) count(change int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.now += change
	t.most, t.done = max(t.most, t.now), t.done+max(-change, 0)
}

// tally returns the most at once and the number finished since the last tally.
func (t *toil) tally() (most, done int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	most, done, t.most, t.done = t.most, t.done, 0, 0
	return most, done
}

// costlyDrift toils in one place: to read an uploaded level, to step or to think.
type costlyDrift struct {
	toy.Drift
	reading, stepping, thinking *toil
}

func (d costlyDrift) Offer(level entities.Level) (entities.Offer, error) {
	if d.reading != nil && level.Name == "custom" {
		d.reading.do()
	}
	return d.Drift.Offer(level)
}

func (d costlyDrift) Start(setup entities.Setup) (entities.State, error) {
	state, err := d.Drift.Start(setup)
	return costlyState{state, d}, err
}

type costlyState struct {
	entities.State
	game costlyDrift
}

func (s costlyState) Step(inputs entities.Inputs, events *entities.Events) {
	if s.game.stepping != nil {
		s.game.stepping.do()
	}
	s.State.Step(inputs, events)
}

func (s costlyState) NewBot(entities.Seat, entities.Who) entities.Bot {
	return brooder{s.game.thinking}
}

type brooder struct{ *toil }

func (b brooder) Look(entities.State) entities.Effort {
	if b.toil == nil {
		return entities.Idle
	}
	return entities.Slow
}

func (b brooder) Think(context.Context) entities.Input {
	b.do()
	return entities.Input{}
}

// deafLine has each parcel packed for sending, as a connection does, and then drops it.
type deafLine struct{}

func (deafLine) Send(parcel wire.Parcel) { _ = parcel.Each(func([]byte) error { return nil }) }
func (deafLine) Hangup(*netplay.Refusal) {}

// openRoom makes a room with no server round it.
func openRoom(t *testing.T, game entities.Game, limits room.Limits, shared *room.Shared) *room.Room {
	t.Helper()
	r, err := room.New(room.Config{Catalog: entities.Catalog{game}, Limits: limits, Log: slog.New(slog.DiscardHandler), Shared: shared})
	require.NoError(t, err)
	t.Cleanup(func() { r.Close(netplay.Refuse(netplay.Closing, "done")) })
	return r
}

// crowdedOut opens rooms that have one core's turn to share, and has each one's host send a message again and again.
// It keeps real time, since a simulated clock stops while anyone waits for a lock.
func crowdedOut(t *testing.T, game costlyDrift, message wire.Message) {
	t.Helper()
	shared, limits := room.NewShared(1), room.DefaultLimits()
	limits.Share = 1
	var hosts sync.WaitGroup
	t.Cleanup(hosts.Wait)
	for range 4 {
		host, refusal := openRoom(t, game, limits, shared).Join(&wire.Hello{Watch: true}, deafLine{})
		require.Nil(t, refusal)
		host.Receive(&wire.Ask{Request: netplay.Start()})
		hosts.Go(func() {
			for ; t.Context().Err() == nil; time.Sleep(time.Millisecond) {
				for range 50 {
					host.Receive(&wire.Ping{})
				}
				host.Receive(message)
			}
		})
	}
}

func TestCostlyRoomsTakeTurnsWhateverTheirCostIs(t *testing.T) {
	t.Parallel()
	reading, stepping, thinking := &toil{length: 15 * time.Millisecond}, &toil{length: 8 * time.Millisecond}, &toil{length: 15 * time.Millisecond}
	for name, cost := range map[string]struct {
		*toil
		game    costlyDrift
		message wire.Message
	}{
		"levels":           {reading, costlyDrift{reading: reading}, &wire.Ask{Request: netplay.Choose(drift(1, 0))}},
		"ticks amid pings": {stepping, costlyDrift{stepping: stepping}, &wire.Ping{}},
		"bots":             {thinking, costlyDrift{thinking: thinking}, &wire.Ping{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			crowdedOut(t, cost.game, cost.message)
			assert.Eventually(t, func() bool {
				most, done := cost.tally()
				return most == 1 && done >= 8
			}, 20*time.Second, 300*time.Millisecond)
		})
	}
}

func TestAPlayerWhoKeepsComingBackCostsNoCopyOfTheLevel(t *testing.T) {
	r := openRoom(t, toy.Drift{}, room.DefaultLimits(), room.NewShared(1))
	comeBack := func() *room.Guest {
		guest, refusal := r.Join(&wire.Hello{Token: wire.Token{1}}, deafLine{})
		require.Nil(t, refusal)
		return guest
	}
	const padding, returns = 1 << 20, 50
	choice, host := drift(60, 0), comeBack()
	choice.Level.Data = append(choice.Level.Data, bytes.Repeat([]byte{' '}, padding)...)
	host.Receive(&wire.Ask{Request: netplay.Choose(choice)})
	host.Receive(&wire.Ask{Request: netplay.Start()})
	assert.Less(t, toy.Allocated(func() {
		for range returns {
			comeBack()
		}
	}), returns*padding/10)
}

func TestABotsThinkingCountsTowardsItsRoomsShare(t *testing.T) {
	thinking := &toil{length: 200 * time.Millisecond}
	simulate(t, server.Config{Catalog: entities.Catalog{costlyDrift{thinking: thinking}}}, func(w *world) {
		ann := w.create()
		ann.Ask(netplay.Start())
		w.pass(20 * time.Second)
		_, done := thinking.tally()
		assert.InDelta(w, 11, (time.Duration(done) * thinking.length).Seconds(), 1, "half of the time, and the allowance")
		assert.True(w, ann.Lobby().Slowed)
	})
}

func TestABusyRoomDoesNotHoldUpTheListOfRooms(t *testing.T) {
	t.Parallel()
	reading := &toil{length: time.Second}
	w := newWorld(t, server.Config{Catalog: entities.Catalog{costlyDrift{reading: reading}}})
	defer w.close()
	ann := w.create()
	ann.Ask(netplay.List(true))
	w.until("it is listed", func() bool { return ann.Lobby().Listed })
	ann.Ask(netplay.Choose(drift(1, 0)))
	w.until("the room is busy", func() bool { most, _ := reading.tally(); return most > 0 })
	assert.Len(t, w.server.Listed(), 1)
	_, done := reading.tally()
	assert.Zero(t, done)
}
