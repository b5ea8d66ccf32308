package network

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/server"
	"quintet/netplay/toy"
)

// moveUnheard has someone make a move that never leaves their machine, and stay away for a while.
func (w *world) moveUnheard(p *person, move byte, away time.Duration) {
	p.line.Cut()
	w.frame()
	p.command(move)
	p.frozen = true
	w.pass(away)
	p.frozen = false
	w.pass(5 * time.Second)
}

func TestAMoveThatABotHasSinceMadeIsNotPlayedInALaterTurn(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(netplay.Choice{Game: "guess"}, 0, 0)
		w.moveUnheard(ann, 9, 40*time.Second)
		bob.command(9)
		w.pass(2 * time.Second)
		assert.False(w, ann.over(), "the number that Ann meant to hide was taken for her guess")
		assert.Equal(w, entities.SeatsOf(0), ann.shown().Awaited)
		ann.command(9)
		w.finish(ann, bob)
	})
}

func TestAMoveThatNoBotHasMadeIsPlayedAfterACut(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(netplay.Choice{Game: "guess"}, 0, 0)
		ann.command(3)
		w.moveUnheard(bob, 9, 20*time.Second)
		assert.EqualValues(w, 9, bob.shown().Match.State.(*toy.GuessState).Numbers[1])
	})
}
