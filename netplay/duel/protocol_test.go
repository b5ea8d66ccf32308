package duel

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels/fleet"
	"quintet/netplay/replay"
)

// transcript is a whole game, with the messages of each side.
type transcript struct {
	host         bool
	targets      []battleship.Column
	ours, theirs [][]byte
	verdict      Verdict
}

func transcribe(host bool, ours, theirs []exchange, verdict Verdict) transcript {
	s := transcript{host: host, verdict: verdict, ours: [][]byte{{1, 4, 'Z', 'o', 0xc3, 0xa9}}, theirs: [][]byte{{1, 5, 'N', 'o', 0xc3, 0xab, 'l'}}}
	for round, attack := range ours {
		s.targets = append(s.targets, attack.column)
		if defence := theirs[round]; host {
			s.ours, s.theirs = append(s.ours, defence.answer, attack.shot), append(s.theirs, defence.shot, attack.answer)
		} else {
			s.ours, s.theirs = append(s.ours, attack.shot, defence.answer), append(s.theirs, attack.answer, defence.shot)
		}
	}
	return s
}

func (s transcript) then(ours, theirs []byte) transcript {
	if ours != nil {
		s.ours = append(s.ours, ours)
	}
	s.theirs = append(s.theirs, theirs)
	return s
}

func (s transcript) check(t *testing.T, pieces ...[]byte) Result {
	t.Helper()
	d, peer := scripted(t, config(s.host), s.targets...), says(pieces...)
	require.NoError(t, d.Play(t.Context(), peer.meet))
	require.Equal(t, s.ours, peer.writes, "each message is one write")
	result := d.Result()
	require.Equal(t, s.verdict, result.Verdict)
	require.Equal(t, "Noël", result.Opponent)
	return result
}

func endings(t *testing.T, host bool) map[string]transcript {
	t.Helper()
	// The blast takes the last vessel unannounced, two shots sooner.
	byBlast, byShots, gone := sinking(t, 17), sinking(t, 18), []byte{4}
	lateBlast := append(misses(2), byBlast...)
	var nextShot []byte // A client that is afloat fires on before it hears.
	if !host {
		nextShot = []byte{2, 15, 15}
	}
	return map[string]transcript{
		"win by 18 sunk":       transcribe(host, byShots, misses(len(byShots)), Won),
		"win by blast":         transcribe(host, byBlast, misses(len(byBlast)), Won).then(nextShot, gone),
		"loss by blast":        transcribe(host, misses(len(byBlast)), byBlast, Lost).then(gone, nil),
		"loss to a live peer":  transcribe(host, misses(len(byBlast)), byBlast, Lost).then(gone, []byte{2, 1, 1}),
		"draw by two blasts":   transcribe(host, byBlast, byBlast, Drawn).then(gone, gone),
		"draw by shots, blast": transcribe(host, byShots, lateBlast, Drawn).then(gone, nil),
	}
}

func TestWholeGamesByteForByte(t *testing.T) {
	for _, host := range []bool{false, true} {
		for name, game := range endings(t, host) {
			t.Run(fmt.Sprintf("%s/host=%t", name, host), func(t *testing.T) {
				result := game.check(t, game.theirs...)
				require.NoError(t, replay.Verify(fleet.Game{}, result.Replay))
				stream := bytes.Join(game.theirs, nil)
				game.check(t, stream)
				game.check(t, slices.Collect(slices.Chunk(stream, 1))...)
			})
		}
	}
}

func TestStreamMayBeSplitAtEveryByte(t *testing.T) {
	for _, host := range []bool{false, true} {
		game := endings(t, host)["draw by two blasts"]
		stream := bytes.Join(game.theirs, nil)
		for cut := range stream {
			game.check(t, stream[:cut], stream[cut:])
		}
	}
}

func TestSideThatSaid18SunkStillListensForADraw(t *testing.T) {
	// The midget goes first, so that the blast leaves nothing unannounced.
	all := sinking(t, 18)
	announced := slices.Concat(all[len(all)-2:], all[:len(all)-2])
	for _, host := range []bool{false, true} {
		draw := transcribe(host, append(misses(2), sinking(t, 17)...), announced, Drawn).then(nil, []byte{4})
		draw.check(t, draw.theirs...)
		synctest.Test(t, func(t *testing.T) {
			loss := transcribe(host, misses(len(announced)), announced, Lost)
			d, peer := scripted(t, config(host)), saysAndStays(loss.theirs...)
			require.NoError(t, d.Play(t.Context(), peer.meet))
			assert.Equal(t, loss.ours, peer.writes)
			assert.Equal(t, Lost, d.Result().Verdict)
		})
	}
}

func TestEveryCellHitIsAWinEvenIfASunkIsLeftOut(t *testing.T) {
	all := sinking(t, 18)
	all[9].answer = []byte{3, 1, 0}
	game := transcribe(false, all, misses(len(all)), Won)
	game.check(t, game.theirs...)
}

func TestDialectsChangeTheBytes(t *testing.T) {
	c := config(true)
	c.Dialect = Dialect{ZeroBased: true, HostFirst: true, ResultByKind: true}
	d := scripted(t, c, 0, 0, 0, 16)
	peer := says([]byte{1, 0}, []byte{3, 2, 0, 2, 0, 0}, []byte{3, 3, 0, 2, 0, 0}, []byte{3, 3, 1, 2, 0, 0}, []byte{3, 1, 0, 2, 12, 5})
	require.ErrorIs(t, d.Play(t.Context(), peer.meet), ErrLeft)
	assert.Equal(t, [][]byte{{2, 0, 0}, {3, 1, 0}, {2, 0, 0}, {3, 3, 0}, {2, 0, 0}, {3, 3, 0}, {2, 1, 1}, {3, 2, 0}}, peer.writes[1:9])
	hits := d.battle.Chart(d.us).Hits
	assert.Equal(t, []int{2, 1, 1}, []int{hits[0].Count(), hits[1].Count(), hits[2].Count()})
}

func TestWithoutBlastsEverySinkingIsAnnounced(t *testing.T) {
	c, all := config(true), sinking(t, 18)
	c.Dialect.NoBlast = true
	game := transcribe(true, misses(len(all)), all, Lost)
	d, peer := scripted(t, c), saysAndStays(game.theirs...)
	require.NoError(t, d.Play(t.Context(), peer.meet))
	assert.Equal(t, game.ours, peer.writes)
}

func TestPauseComesBetweenAnAnswerAndTheNextShot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config(true)
		c.Pause = 70 * time.Millisecond
		peer := says([]byte{1, 0, 2, 1, 1, 3, 0, 0, 2, 1, 1})
		require.ErrorIs(t, scripted(t, c).Play(t.Context(), peer.meet), ErrLeft)
		var gaps []time.Duration
		for i := range peer.times[1:] {
			gaps = append(gaps, peer.times[i+1].Sub(peer.times[i]))
		}
		assert.Equal(t, []time.Duration{0, c.Pause, 0, c.Pause}, gaps)
	})
}

func TestReplayHoldsNoEnemyFleet(t *testing.T) {
	game := endings(t, false)["win by blast"]
	match, err := game.check(t, game.theirs...).Replay.Final(fleet.Game{})
	require.NoError(t, err)
	assert.Nil(t, match.State.(*battleship.Battle).Sides[1].Sea)
	assert.Equal(t, entities.Player{Who: entities.Program, Name: "Noël"}, match.Setup.Players[1])
}
