package entities_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/toy"
)

func runnerOf(t *testing.T, game entities.Game, seats ...entities.Who) *entities.Runner {
	t.Helper()
	match, err := entities.Begin(game, entities.Setup{Level: game.Levels()[0], Players: entities.Players(seats...)})
	require.NoError(t, err)
	runner := entities.NewRunner(match)
	t.Cleanup(runner.Close)
	return runner
}

// ponderer hides its number after a second's thought.
type ponderer struct{ crash bool }

func (ponderer) Look(entities.State) entities.Effort { return entities.Slow }

func (p ponderer) Think(ctx context.Context) entities.Input {
	if p.crash {
		panic("lost in thought")
	}
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
	return entities.Input{Command: []byte{1}}
}

func TestRunnerTakesTicksAtTheGamesPace(t *testing.T) {
	runner := runnerOf(t, toy.Drift{}, entities.Human, entities.Human)
	runner.Advance(t.Context(), time.Second+time.Second/120, time.Hour)
	assert.Equal(t, 60, runner.Tick())
	assert.InDelta(t, 0.5, runner.Fraction(), 0.01)
}

func TestOnlyChangesOfAHeldInputReachATick(t *testing.T) {
	runner := runnerOf(t, toy.Drift{}, entities.Human, entities.Human)
	var seen []entities.Input
	runner.OnTick = func(inputs []entities.Input, _ []entities.Event) { seen = append(seen, inputs...) }
	for range 3 {
		require.NoError(t, runner.Submit(entities.Input{Held: toy.Left}))
		require.NoError(t, runner.Submit(entities.Input{Held: toy.Right}))
		runner.StepNow(t.Context())
	}
	assert.Equal(t, []entities.Input{{Held: toy.Right}}, seen)
}

func TestATurnWaitsForEverySeatAndTakesOneCommandOfEach(t *testing.T) {
	runner := runnerOf(t, toy.Guess{}, entities.Human, entities.Human)
	require.NoError(t, runner.Submit(entities.Input{Command: []byte{7}}))
	require.NoError(t, runner.Submit(entities.Input{Command: []byte{9}}))
	assert.False(t, runner.StepNow(t.Context()))
	require.NoError(t, runner.Submit(entities.Input{Seat: 1, Command: []byte{9}}))
	runner.Advance(t.Context(), time.Second, time.Hour)
	assert.Equal(t, "first", runner.State.Outcome().Winner)
}

func TestSubmitRefusesWhatCannotBeApplied(t *testing.T) {
	runner := runnerOf(t, toy.Drift{}, entities.Human, entities.Human)
	require.ErrorIs(t, runner.Submit(entities.Input{Seat: 2}), entities.ErrRefused)
	require.ErrorIs(t, runner.Submit(entities.Input{Command: make([]byte, entities.MaxCommandSize+1)}), entities.ErrRefused)
	for range 64 {
		require.NoError(t, runner.Submit(entities.Input{Command: []byte{1}}))
	}
	require.ErrorIs(t, runner.Submit(entities.Input{Command: []byte{1}}), entities.ErrRefused)
}

func TestASlowBotThinksBesideTheMatchButStepNowWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner := runnerOf(t, toy.Drift{}, entities.Human, entities.Program)
		runner.SetBot(1, ponderer{})
		runner.Advance(t.Context(), time.Second/2, time.Hour)
		walker := &runner.State.(*toy.DriftState).Walkers[1]
		assert.Equal(t, 30, runner.Tick())
		assert.Zero(t, walker.Commands)
		runner.StepNow(t.Context())
		assert.Equal(t, 2, walker.Commands, "the old thought, and one about this tick")
	})
}

func TestASlowBotsPanicReachesWhoeverRunsTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner := runnerOf(t, toy.Guess{}, entities.Human, entities.Program)
		runner.SetBot(1, ponderer{crash: true})
		runner.TryStep(t.Context())
		synctest.Wait()
		assert.Panics(t, func() { runner.TryStep(t.Context()) })
	})
}

func TestABotThatTakesOverDoesNotMoveTwiceInOneTurn(t *testing.T) {
	runner := runnerOf(t, toy.Guess{}, entities.Human, entities.Easy)
	require.NoError(t, runner.Submit(entities.Input{Command: []byte{7}}))
	runner.SetBot(0, runner.State.NewBot(0, entities.Easy))
	require.True(t, runner.StepNow(t.Context()))
	assert.Equal(t, entities.SeatsOf(0), runner.Awaited(), "no second command is left over")
}

func TestADismissedBotLetsGo(t *testing.T) {
	runner := runnerOf(t, toy.Drift{}, entities.Human, entities.Easy)
	runner.Advance(t.Context(), time.Second/10, time.Hour)
	require.Equal(t, toy.Left, runner.Held(1))
	runner.SetBot(1, nil)
	runner.StepNow(t.Context())
	assert.Zero(t, runner.Held(1))
}
