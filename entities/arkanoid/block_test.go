package arkanoid

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/physics"
)

func withSpare(cell Cell) Stage { return stageOf(3, cell, Cell{}, plain(Blue, 4)) }

func TestOnlyEnergyBreaksStoneAndNothingBreaksSteel(t *testing.T) {
	for kind, after := range map[Kind]Kind{Stone: Empty, Rubble: Empty, Steel: Steel} {
		w := newWorld(withSpare(wall(kind)))
		w.hit(0, Red)
		assert.Equal(t, kind, w.Blocks[0].Kind)
		w.catch(Red, Energy)
		w.hit(0, Red)
		assert.Equal(t, after, w.Blocks[0].Kind)
	}
}

func TestWallsAreNotNeededToClearAStage(t *testing.T) {
	w := newWorld(stageOf(4, plain(Red, 1), wall(Stone), wall(Rubble), wall(Steel)))
	w.hit(0, Red)
	assert.Equal(t, "both", w.Outcome().Winner)
}

func TestRubbleScattersTheBall(t *testing.T) {
	w := newWorld(withSpare(wall(Rubble)))
	first := w.hit(0, Red)
	assert.NotEqual(t, first.Heading, w.hit(0, Red).Heading)
}

func TestHiddenBlockShowsOnceHitByEitherColour(t *testing.T) {
	for _, colour := range Colours() {
		w := newWorld(withSpare(Cell{Kind: Hidden, Colour: Red, Lives: 4}))
		w.hit(0, colour)
		assert.Equal(t, Plain, w.Blocks[0].Kind)
	}
}

func TestHealingBlockRegainsOnlyWhatItLost(t *testing.T) {
	w := newWorld(withSpare(Cell{Kind: Healing, Colour: Red, Lives: 3}))
	w.hit(0, Red)
	w.hit(0, Red)
	w.run(healPeriod)
	assert.EqualValues(t, 2, w.Blocks[0].Lives)
	w.run(2 * healPeriod)
	assert.EqualValues(t, 3, w.Blocks[0].Lives)
}

func TestBombsDestroyTheirNeighboursInAChain(t *testing.T) {
	bomb := Cell{Kind: Bomb, Colour: Red, Lives: 1}
	w := newWorld(stageOf(5, wall(Stone), bomb, bomb, plain(Blue, 4), plain(Blue, 4)))
	w.hit(1, Red)
	w.run(3 * fuseLength)
	assert.Equal(t, [2]int{0, 4}, w.LivesLeft())
	assert.Equal(t, Stone, w.Blocks[0].Kind)
}

func TestSproutGrowsBlocksWhereNoBallIs(t *testing.T) {
	cells := make([]Cell, 9)
	cells[4] = Cell{Kind: Sprout, Colour: Red, Lives: 1}
	w := newWorld(stageOf(3, cells...))
	w.hit(4, Red)
	assert.Equal(t, 7, w.count(BlockGrown))
	assert.Equal(t, Empty, w.Blocks[7].Kind)
}

func TestTurncoatNeedsBothColours(t *testing.T) {
	w := newWorld(withSpare(Cell{Kind: Turncoat, Colour: Red, Lives: 2}))
	w.hit(0, Red)
	w.hit(0, Red)
	assert.Equal(t, Turncoat, w.Blocks[0].Kind)
	w.hit(0, Blue)
	assert.Equal(t, Empty, w.Blocks[0].Kind)
}

func TestBlocksGrowBackInTheirColour(t *testing.T) {
	stage := withSpare(plain(Red, 1))
	stage.Regrow = 2
	w := newWorld(stage)
	w.hit(0, Red)
	w.run(Second)
	assert.Zero(t, w.LivesLeft()[Red])
	w.run(Second)
	assert.Equal(t, 1, w.LivesLeft()[Red])
}

func TestAnyBallBreaksTheSpecialBlockForThreeMore(t *testing.T) {
	for _, colour := range Colours() {
		w := newWorld(pair())
		id := w.specialID()
		assert.Equal(t, physics.V(350, 350), w.BlockBox(id).Centre())
		w.Blocks[id] = Block{Kind: Special, Colour: Neither}
		w.hit(id, colour)
		assert.Len(t, w.Balls, 1+3)
		assert.Contains(t, w.texts(), "be-3-gs")
	}
}

func TestSpecialBlockReturnsEveryTwentySecondsIfThereIsNone(t *testing.T) {
	w := newWorld(pair())
	w.run(20*Second - 1)
	assert.Empty(t, w.texts())
	w.run(1 + 25*Second)
	assert.Equal(t, []string{"new-be"}, w.texts())
}

func TestSpecialBlockLiesBetweenATallGridAndThePaddles(t *testing.T) {
	stage := stageOf(1, slices.Repeat([]Cell{{Kind: Sprout, Lives: 1}}, 5)...)
	stage.Top, stage.BlockHeight = 0, LowestBlock/5
	w := newWorld(stage)
	assert.Greater(t, w.BlockBox(w.specialID()).Min.Y, w.BlockBox(4).Max.Y)
	assert.Less(t, w.BlockBox(w.specialID()).Max.Y, PaddleTop-50)
}
