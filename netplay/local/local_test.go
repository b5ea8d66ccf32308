package local_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/local"
	"quintet/netplay/replay"
	"quintet/netplay/toy"
)

func drift(t *testing.T, options local.Options, seats ...entities.Who) *local.Session {
	t.Helper()
	match, err := entities.Begin(toy.Drift{}, entities.Setup{Level: toy.DriftLevel(600, time.Second/60, 0, 0), Players: entities.Players(seats...)})
	require.NoError(t, err)
	session := local.New(match, options)
	t.Cleanup(session.Close)
	return session
}

func step(session netplay.Stepper, ticks int) (frame netplay.Frame) {
	for range ticks {
		session.StepOnce()
	}
	session.Update(0)
	session.Read(func(f netplay.Frame) { frame = f })
	return frame
}

func TestResumedMatchEndsAsOneThatWasNotSaved(t *testing.T) {
	whole := drift(t, local.Options{}, entities.Human, entities.Easy)
	whole.Submit(entities.Input{Held: toy.Right})
	step(whole, 333)
	resumed, err := local.Resume(toy.Drift{}, whole.Replay(), local.Options{})
	require.NoError(t, err)

	assert.Equal(t, step(whole, 300).Match.Checksum(), step(resumed, 300).Match.Checksum())
	assert.Zero(t, resumed.Replay().First())
	assert.Equal(t, whole.Replay().Header, resumed.Replay().Header)
	require.NoError(t, replay.Verify(toy.Drift{}, resumed.Replay()))
}

func TestMatchSavedUnderOlderRulesResumes(t *testing.T) {
	old := drift(t, local.Options{}, entities.Human, entities.Easy)
	step(old, 100)
	resumed, err := local.Resume(toy.Drift{Revision: 1}, old.Replay(), local.Options{})
	require.NoError(t, err)
	assert.Equal(t, 400, step(resumed, 300).Match.Tick())
	require.NoError(t, replay.Verify(toy.Drift{Revision: 1}, resumed.Replay()))
}

func TestReplayOfACrashCrashesAgain(t *testing.T) {
	session := drift(t, local.Options{}, entities.Human)
	step(session, 20)
	session.Submit(entities.Input{Command: []byte(toy.Panic)})
	require.Panics(t, session.StepOnce)
	report := session.Replay()
	assert.True(t, report.Crashed)
	assert.PanicsWithValue(t, "drift was told to", func() { _ = replay.Verify(toy.Drift{}, report) })
}

func TestEventsAreGivenOnce(t *testing.T) {
	session := drift(t, local.Options{Unrecorded: true})
	assert.Len(t, step(session, 20).Events, 2)
	assert.Empty(t, step(session, 0).Events)
	assert.Nil(t, session.Replay())
}

type walker struct{ closed bool }

func (*walker) Look(entities.State) entities.Effort  { return entities.Quick }
func (*walker) Think(context.Context) entities.Input { return entities.Input{Held: toy.Right} }
func (w *walker) Close() error                       { w.closed = true; return nil }

func TestOutsideBotPlaysItsSeatAndIsClosed(t *testing.T) {
	bot := &walker{}
	session := drift(t, local.Options{Bots: map[entities.Seat]entities.Bot{1: bot}}, entities.Human, entities.Program)
	frame := step(session, 10)
	assert.Equal(t, 10, frame.Match.State.(*toy.DriftState).Walkers[1].X)
	assert.Equal(t, entities.SeatsOf(0), frame.Mine)
	session.Close()
	assert.True(t, bot.closed)
}
