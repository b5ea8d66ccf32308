package arkanoid

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/entities"
	"quintet/physics"
)

// withBlueBot lets a ball come down near x while red stands still, and returns the colour that it leaves in.
func withBlueBot(t *testing.T, stage Stage, x float64) Colour {
	t.Helper()
	w := newWorld(stage)
	bot, ball := w.NewBot(Blue.Seat(), entities.Hard), w.throw(Red, physics.V(x, 200), physics.V(0.04, 1))
	for ball.Heading.Y > 0 && ball.At.Y < FloorY {
		if bot.Look(w.State) != entities.Idle {
			w.held[Blue] = bot.Think(t.Context()).Held
		}
		w.run(1)
	}
	assert.Negative(t, ball.Heading.Y)
	return ball.Colour
}

func TestBotLeavesABallThatItsPartnerStandsUnder(t *testing.T) {
	assert.Equal(t, Red, withBlueBot(t, stageOf(3, plain(Red, 1), plain(Blue, 4), plain(Blue, 4)), 245))
}

func TestBotTakesABallThatItsPartnerHasNoUseFor(t *testing.T) {
	assert.Equal(t, Blue, withBlueBot(t, stageOf(1, plain(Blue, 4)), 250))
}

func TestBotCoversForAPartnerWhoDoesNotMove(t *testing.T) {
	assert.Equal(t, Blue, withBlueBot(t, pair(), 300))
}
