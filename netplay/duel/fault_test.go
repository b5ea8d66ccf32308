package duel

import (
	"bytes"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/netplay"
)

func TestFaultEndsTheGameWithItsCauseAndAFlag(t *testing.T) {
	for _, c := range []struct {
		host  bool
		peer  *tape
		kind  error
		words string
	}{
		{true, says([]byte("GET /")), ErrProtocol, "the byte 71"},
		{true, says([]byte{2, 1, 1}), ErrProtocol, "a shot when a name was due"},
		{true, says([]byte{1, 0, 2, 0, 7}), ErrProtocol, "shot at 0, 7, but coordinates run from 1 to 15; try --zero-based"},
		{true, says([]byte{1, 0, 2, 7, 16}), ErrProtocol, "shot at 7, 16"},
		{true, says([]byte{1, 0, 2, 1, 1, 2, 1, 1}), ErrProtocol, "a shot when an answer was due"},
		{true, says([]byte{1, 0, 2, 1, 1, 4}), ErrProtocol, "the end of its fleet when an answer was due"},
		{true, says([]byte{1, 0, 4}), ErrProtocol, "the end of its fleet when a shot was due"},
		{false, says([]byte{1, 0, 2, 1, 1}), ErrProtocol, "try --host-first"},
		{false, says([]byte{1, 0, 3, 4, 0}), ErrProtocol, "its answer 4, 0 means nothing"},
		{false, says([]byte{1, 0, 3, 0, 1}), ErrProtocol, "its answer 0, 1 means nothing"},
		{false, says([]byte{1, 0, 3, 3, 0, 2, 1, 1, 3, 3, 0}), ErrImpossible, "try --result-by-kind"},
		{false, says([]byte{1, 0, 3, 0, 0}), ErrLeft, "closed the connection"},
		{false, says([]byte{1, 9, 'A'}), ErrLeft, "in the middle of a message"},
		{false, saysAndStays(), ErrSilent, "a name did not come within 1m0s; try a --name without accents"},
		{true, saysAndStays([]byte{1, 0}), ErrSilent, "try --host-first"},
		{false, saysAndStays([]byte{1, 0}), ErrSilent, "--pause"},
	} {
		synctest.Test(t, func(t *testing.T) {
			if c.peer.open != nil {
				c.peer.open = make(chan struct{}) // The test's clock waits only on channels of its own.
			}
			d := scripted(t, config(c.host))
			err := d.Play(t.Context(), c.peer.meet)
			require.ErrorIs(t, err, c.kind, c.words)
			require.ErrorContains(t, err, c.words)
			assert.Equal(t, Unfinished, d.Result().Verdict)
		})
	}
}

func TestPeerWithNoFleetDoesNotHangTheBot(t *testing.T) {
	c := config(false)
	c.Player.Who = entities.Hard
	d, err := New(c)
	require.NoError(t, err)
	err = d.Play(t.Context(), says([]byte{1, 0}, bytes.Repeat([]byte{3, 0, 0, 2, 15, 15}, battleship.MaxRounds)).meet)
	require.ErrorIs(t, err, ErrImpossible)
	assert.Equal(t, battleship.Columns, d.Result().Rounds)
}

func TestPeersNameIsOnlyEverText(t *testing.T) {
	d := scripted(t, config(true))
	require.Error(t, d.Play(t.Context(), says([]byte{1, 8, 0x1b, '[', 'H', '\n', 'Z', 'o', 0xe9, 0}).meet))
	assert.Equal(t, "[HZo\ufffd", d.Result().Opponent)
}

func TestPersonMayPlaceAfterThePeersFirstShot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config(true)
		c.Player.Who = entities.Human
		d, err := New(c)
		require.NoError(t, err)
		peer := saysAndStays([]byte{1, 0, 2, 1, 1})
		session := d.Start(t.Context(), peer.meet)
		defer session.Close()
		after := func(order battleship.Order) (awaited entities.Seats, events []entities.Event) {
			session.Submit(order.Input(1))
			time.Sleep(5 * time.Second)
			session.Update(0)
			session.Read(func(f netplay.Frame) { awaited, events = f.Awaited, slices.Clone(f.Events) })
			return awaited, events
		}
		awaited, _ := after(battleship.Order{Verb: battleship.Fire})
		assert.Equal(t, entities.SeatsOf(0, 1), awaited, "a shot before the fleet is ignored")
		awaited, events := after(battleship.Order{Verb: battleship.Place, Fleet: harbourFleet(t)})
		assert.Equal(t, entities.SeatsOf(1), awaited)
		assert.Equal(t, battleship.Fired, events[len(events)-1].Kind)
		after(battleship.Order{Verb: battleship.Fire, Column: 17})
		require.NoError(t, session.Err())
		time.Sleep(c.Timeout)
		require.ErrorIs(t, session.Err(), ErrSilent)
		assert.Equal(t, [][]byte{{3, 1, 0}, {2, 3, 2}}, peer.writes[1:])
	})
}

func FuzzReadMessage(f *testing.F) {
	f.Add([]byte{1, 2, 'a', 'b', 2, 1, 1, 3, 0, 0, 4, 9})
	f.Fuzz(func(t *testing.T, stream []byte) {
		var again []byte
		for reader := bytes.NewReader(stream); ; {
			m, err := readMessage(reader)
			if err != nil {
				break
			}
			again = append(again, m.bytes()...)
		}
		require.True(t, bytes.HasPrefix(stream, again))
	})
}

func FuzzPlay(f *testing.F) {
	f.Add([]byte{1, 0, 2, 1, 1, 3, 1, 1, 2, 5, 11, 3, 2, 0, 4}, uint8(1))
	f.Add(append([]byte{1, 1, 'x'}, bytes.Repeat([]byte{3, 1, 1, 2, 1, 1}, 20)...), uint8(8))
	f.Fuzz(func(t *testing.T, stream []byte, flags uint8) {
		c := config(flags&1 != 0)
		c.Player.Who, c.Dialect = entities.Hard, Dialect{flags&2 != 0, flags&4 != 0, flags&8 != 0, flags&16 != 0}
		d, err := New(c)
		require.NoError(t, err)
		err = d.Play(t.Context(), says(stream).meet)
		require.Equal(t, err != nil, d.Result().Verdict == Unfinished, "%v", err)
	})
}
