package arkanoid

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/netplay"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// watched returns a view of a match whose balls are in the air, played here as red.
func watched(t *testing.T) (*view, stage.Moment) {
	t.Helper()
	game := Game()
	match, err := entities.Begin(game.Rules, entities.Setup{Level: game.Rules.Levels()[0]})
	require.NoError(t, err)
	for range rules.StageCountdown + 10 {
		match.Step(nil, nil)
	}
	v := newView(stage.Env{Kit: ui.NewKit(), Game: game}).(*view)
	m := stage.Moment{Frame: netplay.Frame{Match: match, Fraction: 1, Mine: entities.SeatsOf(0)}, Seconds: 1.0 / rules.Second}
	v.Update(m)
	return v, m
}

func TestOwnPaddleRunsAheadOfAStateTooLargeToRollBack(t *testing.T) {
	v, m := watched(t)
	start := stateOf(m).Paddles
	for range 3 {
		m.Ahead = append(m.Ahead, rules.Left)
		v.Update(m)
	}
	assert.InDelta(t, start[rules.Red].X-30, v.paddleX(m, rules.Red), 0.01)
	assert.InDelta(t, start[rules.Blue].X, v.paddleX(m, rules.Blue), 0.01)
	assert.Equal(t, start, stateOf(m).Paddles)
}

func TestCorrectionsGlideAndThenSettle(t *testing.T) {
	v, m := watched(t)
	s := stateOf(m)
	s.Paddles[rules.Blue].X += 100
	s.Balls[0].At.X += 60
	m.Match.Step(nil, nil)
	m.Corrected = true
	v.Update(m)
	assert.Less(t, v.paddleX(m, rules.Blue), s.Paddles[rules.Blue].X-60)
	assert.Less(t, v.tracks[s.Balls[0].ID].slip.X, -40.0)
	assert.Equal(t, gfx.Vec{}, v.tracks[s.Balls[1].ID].slip)

	m.Corrected = false
	for range rules.Second / 2 {
		m.Match.Step(nil, nil)
		v.Update(m)
	}
	assert.InDelta(t, s.Paddles[rules.Blue].X, v.paddleX(m, rules.Blue), 0.5)
	assert.Less(t, v.tracks[s.Balls[0].ID].slip.Len(), 0.5)
}

func TestRestlessPointerSendsFewChanges(t *testing.T) {
	changes := func(point func(frame int) float64) (count int) {
		var h hand
		paddle := rules.Paddle{X: 100}
		for frame := range 50 {
			if h.turn(rules.Towards(point(frame)), true, true, paddle); h.age == 0 {
				count++
			}
			paddle.Move(h.steer)
		}
		return count
	}
	assert.Equal(t, 1, changes(func(frame int) float64 { return 620 + float64(frame%7) }), "while the paddle is on its way")
	assert.Equal(t, 50/steadyFrames, changes(func(frame int) float64 { return 101 + 3*float64(frame) }), "while it keeps up")
}

func TestEveryEventSoundsAndEveryExtraHasASign(t *testing.T) {
	for kind := range rules.StageCleared + 1 {
		assert.NotEmpty(t, tonesOf(entities.Event{Kind: kind}, 0), rules.Describe(entities.Event{Kind: kind}))
	}
	for extra := rules.NoExtra + 1; extra < rules.ExtraCount; extra++ {
		assert.NotEmpty(t, extraLooks[extra].sign, extra.Traits().Name)
	}
}
