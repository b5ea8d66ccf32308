package arkanoid

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/entities"
	"quintet/physics"
)

func TestPaddlesPassThroughEachOtherAndStopAtTheWalls(t *testing.T) {
	w := newWorld(pair())
	w.held = [2]entities.Held{Right, Left}
	start := w.Paddles[Red].X
	w.run(1)
	assert.InDelta(t, start+10, w.Paddles[Red].X, 0)
	w.run(60)
	assert.InDelta(t, 660, w.Paddles[Red].X, 0)
	assert.InDelta(t, 40, w.Paddles[Blue].X, 0)
}

func TestEachKindOfInputMovesThePaddleAtMostTenATick(t *testing.T) {
	for held, want := range map[entities.Held]float64{
		Left | Right: 300, Tilt(0.1): 300, Tilt(0.5): 305, Tilt(-0.3): 297.5, Tilt(-7): 290,
		Towards(303): 303, Towards(0): 290, Towards(9000): 310, Towards(0) | Right: 310,
	} {
		paddle := Paddle{X: 300}
		paddle.Move(held)
		assert.InDelta(t, want, paddle.X, 0, "input %b", held)
	}
}

func TestWhereTheBallMeetsThePaddleSetsItsAngle(t *testing.T) {
	var sideways []float64
	for _, offset := range []float64{-38, -20, 5, 20, 38} {
		w := newWorld(pair())
		ball := w.throw(Blue, physics.V(w.Paddles[Blue].X+offset, PaddleTop-7), physics.V(-0.5, 1))
		w.run(1)
		assert.Equal(t, offset < 0, ball.Heading.X < 0)
		sideways = append(sideways, ball.Heading.X)
	}
	assert.IsIncreasing(t, sideways)
}

func TestPaddlesEndSendsTheBallUpAndAway(t *testing.T) {
	w := newWorld(pair())
	ball := w.throw(Red, physics.V(w.Paddles[Blue].X+50, PaddleTop+5), physics.V(-0.1, 1))
	w.held[Blue] = Right
	w.run(1)
	assert.Equal(t, Blue, ball.Colour)
	assert.Positive(t, ball.Heading.X)
	assert.Less(t, ball.At.Y, PaddleTop-w.radius)
}
