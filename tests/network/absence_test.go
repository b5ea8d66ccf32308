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
	for name, annMovesFirst := range map[string]bool{"the turn is over": true, "the turn waits for another": false} {
		t.Run(name, func(t *testing.T) {
			simulate(t, server.Config{}, func(w *world) {
				ann, bob := w.pair(netplay.Choice{Game: "guess"}, 0, 0)
				if annMovesFirst {
					ann.command(9)
					w.pass(time.Second)
					ann.command(1)
				}
				w.moveUnheard(bob, 9, 40*time.Second)
				if !annMovesFirst {
					ann.command(9)
					w.pass(time.Second)
				}
				ann.command(2)
				w.pass(time.Second)
				assert.False(w, ann.over(), "the number that Bob meant to hide was taken for his guess")
				assert.Equal(w, entities.SeatsOf(1), bob.shown().Awaited)
				bob.command(9)
				w.finish(ann, bob)
			})
		})
	}
}

func TestAMoveThatNoBotHasMadeIsPlayedAfterACut(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(netplay.Choice{Game: "guess"}, 0, 0)
		ann.command(3)
		w.moveUnheard(bob, 9, 20*time.Second)
		assert.EqualValues(w, 9, bob.shown().Match.State.(*toy.GuessState).Numbers[1])
	})
}
