package arkanoid

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

func TestOwnColourTakesOneLife(t *testing.T) {
	w := newWorld(pair())
	ball := w.hit(0, Red)
	assert.EqualValues(t, 3, w.Blocks[0].Lives)
	assert.Positive(t, ball.Heading.Y)
	assert.Equal(t, []string{"block-0-gs", fmt.Sprintf("ball-%d-c1", ball.ID)}, w.texts())
}

func TestWrongColourBouncesWithoutDamage(t *testing.T) {
	w := newWorld(pair())
	assert.Positive(t, w.hit(0, Blue).Heading.Y)
	assert.EqualValues(t, 4, w.Blocks[0].Lives)
	assert.Zero(t, w.Score())
}

func TestBallTakesThePaddlesColour(t *testing.T) {
	w := newWorld(pair())
	ball := w.throw(Red, physics.V(w.Paddles[Blue].X, PaddleTop-10), physics.V(0.1, 1))
	w.run(1)
	assert.Equal(t, Blue, ball.Colour)
	assert.Negative(t, ball.Heading.Y)
	assert.Contains(t, w.texts(), fmt.Sprintf("ball-%d-cc", ball.ID))
}

func TestNearerCentreTakesTheBallWherePaddlesOverlap(t *testing.T) {
	for x, want := range map[float64]Colour{305: Red, 315: Blue} {
		w := newWorld(pair())
		w.Paddles[Red].X, w.Paddles[Blue].X = 300, 320
		ball := w.throw(want.Other(), physics.V(x, PaddleTop-10), physics.V(0.05, 1))
		w.run(1)
		assert.Equal(t, want, ball.Colour)
	}
}

func TestSeedPicksOnlyTheColoursLeftOpen(t *testing.T) {
	stage := stageOf(10, append(slices.Repeat([]Cell{plain(Neither, 4)}, 19), plain(Blue, 4))...)
	set := &Set{Lives: 1, Stages: []Stage{stage}}
	first := New(set, 0, false, 1)
	assert.Equal(t, first.Blocks, New(set, 0, false, 1).Blocks)
	assert.NotEqual(t, first.Blocks, New(set, 0, false, 2).Blocks)
	assert.Equal(t, Blue, first.Blocks[19].Colour)
	assert.Equal(t, [2]int{40, 40}, first.LivesLeft())
}

func TestBlocksOfOneShadeShareAColour(t *testing.T) {
	var cells []Cell
	for i := range 12 {
		cells = append(cells, Cell{Kind: Plain, Colour: Neither, Lives: 1, Shade: uint8(1 + i%2)})
	}
	w := newWorld(stageOf(12, cells...))
	for i := range cells {
		assert.Equal(t, w.Blocks[0].Colour^Colour(i%2), w.Blocks[i].Colour)
	}
}

func TestVersusLeavesOutWhatWouldHelpTheOpponent(t *testing.T) {
	w := startedWorld(true, stageOf(2, Cell{Kind: Turncoat, Colour: Red, Lives: 2, Extra: Prism}, plain(Blue, 2)))
	assert.Equal(t, Block{Kind: Plain, Colour: Red, Extra: Claim, Lives: 2, Full: 2}, w.Blocks[0])
}

func TestVersusGivesBothColoursTheSameLives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(&Set{Lives: 1, Stages: []Stage{anyStage(t)}}, 0, true, rapid.Uint64().Draw(t, "seed"))
		require.Equal(t, s.LivesLeft()[Red], s.LivesLeft()[Blue])
	})
}
