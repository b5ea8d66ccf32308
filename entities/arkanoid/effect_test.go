package arkanoid

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/physics"
)

func caught(colour Colour, extras ...Extra) *world {
	w := newWorld(pair())
	for _, extra := range extras {
		w.catch(colour, extra)
	}
	return w
}

// fall lets a ball come down at x, and returns it once it has reached the paddles' row.
func (w *world) fall(x float64) *Ball {
	ball := w.throw(Red, physics.V(x, PaddleTop-7), physics.V(0.05, 1))
	w.run(5)
	return ball
}

func TestBrokenBlockDropsItsExtraForAPaddleToCatch(t *testing.T) {
	w := newWorld(withSpare(Cell{Kind: Plain, Colour: Red, Lives: 1, Extra: Life}))
	w.hit(0, Red)
	w.held[Blue] = Towards(w.Drops[0].At.X)
	w.run(5 * Second)
	assert.Equal(t, 4, w.Lives)
	assert.Contains(t, w.texts(), "extra-life-caught")
}

func TestPointsExtrasScore(t *testing.T) {
	for i, points := range []int{200, 500, 1000, 2000, 5000, 10000} {
		assert.Equal(t, [2]int{0, points}, caught(Blue, Points200+Extra(i)).Scores)
	}
}

func TestGoldMakesEveryBlockDropPoints(t *testing.T) {
	w := caught(Red, Gold)
	w.Blocks[0].Lives = 1
	w.hit(0, Red)
	assert.Equal(t, Points1000, w.Drops[0].Extra)
}

func TestWidthChangesWithinLimits(t *testing.T) {
	assert.InDelta(t, 100, caught(Blue, Wider).Paddles[Blue].Width(), 0)
	assert.InDelta(t, 40, caught(Blue, Narrower, Narrower, Narrower).Paddles[Blue].Width(), 0)
}

func TestStickyPaddleHoldsTheBallUntilLaunch(t *testing.T) {
	w := caught(Blue, Sticky)
	ball := w.fall(w.Paddles[Blue].X + 20)
	w.held[Blue] = Right
	w.run(3)
	assert.InDelta(t, w.Paddles[Blue].X+20, ball.At.X, 1)
	w.held[Blue] = Launch
	w.run(3)
	assert.Less(t, ball.At.Y, PaddleTop-15)
}

func TestEnergyBallGoesThroughBlocks(t *testing.T) {
	w := caught(Blue, Energy)
	assert.Negative(t, w.hit(0, Blue).Heading.Y)
	assert.Equal(t, Empty, w.Blocks[0].Kind)
}

func TestEnergyBallSparesTheOpponentsBlocks(t *testing.T) {
	w := startedWorld(true, pair()).inPlay()
	w.catch(Blue, Energy)
	assert.Positive(t, w.hit(0, Blue).Heading.Y)
}

func TestExtraBallLeavesTheCatchersPaddle(t *testing.T) {
	w := caught(Blue, ExtraBall)
	w.run(5)
	assert.Equal(t, Blue, w.Balls[1].Colour)
	assert.Less(t, w.Balls[1].At.Y, PaddleTop-15)
}

func TestFloorReturnsBallsForAWhile(t *testing.T) {
	w := caught(Blue, Floor)
	assert.Negative(t, w.fall(50).Heading.Y)
	w.Balls = w.Balls[:1]
	w.run(10 * Second)
	assert.Positive(t, w.fall(50).Heading.Y)
}

func TestFrozenPaddleStandsForASecond(t *testing.T) {
	w := caught(Blue, Freeze, Prolong)
	x := w.Paddles[Blue].X
	w.held[Blue] = Left
	w.run(Second - 2)
	assert.InDelta(t, x, w.Paddles[Blue].X, 0)
	w.run(3)
	assert.Less(t, w.Paddles[Blue].X, x)
}

func TestLaserObeysTheColourRule(t *testing.T) {
	for target, want := range map[int][2]int{0: {4, 4}, 2: {4, 0}} {
		w := caught(Blue, Laser)
		w.Paddles[Blue].X = w.BlockBox(target).Centre().X
		w.run(3 * Second)
		assert.Equal(t, want, w.LivesLeft())
	}
}

func TestTheLaterOfFastAndSlowCounts(t *testing.T) {
	assert.Greater(t, caught(Red, Slow, Fast).Speed(), pair().Speed)
	assert.Less(t, caught(Red, Fast, Slow).Speed(), pair().Speed)
}

func TestSurpriseBecomesOtherExtras(t *testing.T) {
	w, seen := newWorld(pair()), map[Extra]bool{}
	for range 100 {
		w.catch(Red, Surprise)
		w.endExtras()
	}
	for _, event := range w.events {
		if event.Kind == ExtraCaught {
			seen[Extra(event.Value)] = true
		}
	}
	assert.Greater(t, len(seen), 15)
	assert.NotContains(t, seen, Surprise)
}

func TestJokerCollectsOnlyGoodExtras(t *testing.T) {
	w := newWorld(pair())
	w.drop(Wider, centre())
	w.drop(Freeze, centre())
	w.catch(Blue, Joker)
	assert.Equal(t, 1, w.Paddles[Blue].Size)
	assert.Len(t, w.Drops, 1)
}

func TestDarknessLastsTenSeconds(t *testing.T) {
	w := caught(Blue, Darkness)
	assert.True(t, w.Active(Darkness))
	w.run(10 * Second)
	assert.False(t, w.Active(Darkness))
	assert.Contains(t, w.texts(), "extra-darkness-ended")
}

func TestChaosBouncesAtRandom(t *testing.T) {
	w := caught(Red, Chaos)
	first := w.hit(0, Blue)
	assert.NotEqual(t, first.Heading, w.hit(0, Blue).Heading)
}

func TestGhostPaddleExistsOnlyWhileItMoves(t *testing.T) {
	w := caught(Blue, Ghost)
	w.run(Second)
	assert.Positive(t, w.fall(w.Paddles[Blue].X).Heading.Y)
	w.Balls, w.held[Blue] = w.Balls[:1], Tilt(0.25)
	assert.Negative(t, w.fall(w.Paddles[Blue].X).Heading.Y)
}

func TestResetEndsAndProlongLengthensActiveExtras(t *testing.T) {
	w := caught(Blue, Laser, Wider)
	w.catch(Red, Prolong)
	assert.Greater(t, int(w.Paddles[Blue].Timers[Laser]), 14*Second)
	assert.False(t, w.Active(Sticky))
	w.catch(Red, Reset)
	assert.False(t, w.Active(Laser))
	assert.Zero(t, w.Paddles[Blue].Size)
}

func TestExplosiveBallDestroysNeighbours(t *testing.T) {
	w := newWorld(stageOf(3, plain(Red, 4), plain(Blue, 4), plain(Blue, 4)))
	w.catch(Red, Explosive)
	w.hit(0, Red)
	w.run(fuseLength)
	assert.Equal(t, [2]int{0, 4}, w.LivesLeft())
}

func TestWeakBallSometimesDoesNoDamage(t *testing.T) {
	w := caught(Red, Weak)
	w.Blocks[0].Lives = 200
	for range 100 {
		w.hit(0, Red)
	}
	assert.InDelta(t, 140, w.Blocks[0].Lives, 15)
}

func TestMagnetsPullTheirOwnSortOfExtra(t *testing.T) {
	for magnet, pulled := range map[Extra]Extra{GoodMagnet: Wider, BadMagnet: Narrower} {
		w := caught(Blue, magnet)
		w.drop(Wider, centre())
		w.drop(Narrower, centre())
		w.run(10)
		for _, drop := range w.Drops {
			assert.Equal(t, drop.Extra == pulled, drop.At.X > centre().X)
		}
	}
}

func TestPrismBallHarmsBothColours(t *testing.T) {
	w := caught(Red, Prism)
	w.hit(0, Blue)
	w.hit(2, Red)
	assert.Equal(t, [2]int{4, 3}, w.LivesLeft())
}

func TestBrushRepaintsTheOtherColour(t *testing.T) {
	w := caught(Red, Brush)
	w.hit(2, Red)
	assert.Equal(t, [2]int{8, 0}, w.LivesLeft())
}

func TestSwapAndClaimRepaintBallsInTheAir(t *testing.T) {
	for extra, want := range map[Extra][]Colour{Swap: {Red, Blue, Red}, Claim: {Red, Blue, Blue}} {
		w := newWorld(pair())
		w.throw(Red, centre(), aim(0))
		w.throw(Blue, centre(), aim(0))
		w.catch(Blue, extra)
		assert.True(t, slices.EqualFunc(w.Balls, want, func(b Ball, c Colour) bool { return b.Colour == c }))
	}
}

func TestBridgeReturnsBallsBetweenThePaddles(t *testing.T) {
	w := caught(Red, Bridge)
	between := *w.fall(380)
	assert.Negative(t, between.Heading.Y)
	assert.Equal(t, Blue, between.Colour)
	assert.Positive(t, w.fall(600).Heading.Y)
}
