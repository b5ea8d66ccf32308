package arkanoid

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/entities"
	"quintet/physics"
)

func (w *world) missRedBall() {
	w.throw(Red, physics.V(20, FieldSize+5), physics.V(0.1, 1))
	w.run(1)
}

func TestBallsRideThePaddlesThroughTheCountdown(t *testing.T) {
	w := startedWorld(false, pair())
	w.held = [2]entities.Held{Left | Launch, Right | Launch}
	w.run(StageCountdown)
	assert.Equal(t, []string{"serve-in-3", "serve-in-2", "serve-in-1"}, w.texts())
	for _, ball := range w.Balls {
		assert.InDelta(t, w.Paddles[ball.Colour].X, ball.At.X, PaddleWidth/2)
	}
	assert.NotEqual(t, w.Balls[0].Colour, w.Balls[1].Colour)
	w.run(1)
	assert.Equal(t, 2, w.count(BallServed))
}

func TestOnlyTheLastBallCostsALife(t *testing.T) {
	w := newWorld(pair())
	w.missRedBall()
	assert.Equal(t, 3, w.Lives)
	w.Balls = nil
	w.missRedBall()
	assert.Equal(t, 2, w.Lives)
	assert.Len(t, w.Balls, 2)
}

func TestBothLoseWithTheLastLife(t *testing.T) {
	w := newWorld(pair())
	w.Lives, w.Balls = 1, nil
	w.missRedBall()
	assert.Equal(t, entities.Outcome{Over: true}, w.Outcome())
}

func TestCoopGoesOnPastEmptyStagesAndBothWinAtTheEnd(t *testing.T) {
	one := stageOf(1, plain(Red, 1))
	w := newWorld(one, stageOf(1, wall(Steel)), one)
	w.hit(0, Red)
	w.run(ClearedPause + StageCountdown)
	assert.Equal(t, 2, w.StageIndex)
	w.hit(0, Red)
	assert.Equal(t, entities.Outcome{Over: true, Winners: entities.SeatsOf(0, 1), Winner: "both"}, w.Outcome())
}

func TestFirstToClearTheirColourWinsVersus(t *testing.T) {
	w := startedWorld(true, pair(), pair()).inPlay()
	for range 4 {
		w.hit(2, Blue)
	}
	assert.Equal(t, entities.Outcome{Over: true, Winners: entities.SeatsOf(1), Winner: "blue"}, w.Outcome())
}

func TestFallenVersusBallIsServedByTheOtherPlayer(t *testing.T) {
	w := startedWorld(true, pair()).inPlay()
	w.missRedBall()
	w.run(ServePause - 1)
	assert.Zero(t, w.count(BallServed))
	assert.Equal(t, Blue, w.Balls[1].Colour)
	assert.InDelta(t, w.Paddles[Blue].X, w.Balls[1].At.X, PaddleWidth/2)
	w.run(1)
	assert.Equal(t, 1, w.count(BallServed))
}

func TestHigherScoreWinsATimedVersus(t *testing.T) {
	stage := pair()
	stage.Time = 1
	w := startedWorld(true, stage).inPlay()
	w.hit(0, Red)
	w.run(Second)
	assert.Equal(t, "red", w.Outcome().Winner)
}

func TestComboMultipliesPointsUntilItLapses(t *testing.T) {
	w := newWorld(pair())
	w.Blocks[0].Lives = 100
	for range ComboStep {
		w.hit(0, Red)
	}
	assert.Equal(t, (ComboStep+1)*hitPoints, w.Score())
	w.run(ComboWindow)
	assert.Zero(t, w.Combo(Red).Hits)
}

func TestStalledStageGetsGiftsThenLosesItsWallsThenIsPassed(t *testing.T) {
	cells := slices.Repeat([]Cell{wall(Steel)}, 9)
	cells[4] = Cell{Kind: Hidden, Colour: Blue, Lives: 4}
	stage := stageOf(3, cells...)
	stage.Help = true
	w := newWorld(stage)
	w.Paddles[Blue].X = 50
	w.run(giftPeriod)
	assert.Len(t, w.Drops, 1)
	assert.Equal(t, Plain, w.Blocks[4].Kind)
	w.run(crumbleAfter)
	assert.Equal(t, Empty, w.Blocks[7].Kind)
	assert.False(t, w.Outcome().Over)
	w.run(concedeAfter)
	assert.Equal(t, "both", w.Outcome().Winner)
	assert.Zero(t, w.Score())
}
