package window_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

const (
	regattaRoundFrames = 45 // a little more than a round takes to show

	// The first mark lies off the port bow, where a ship that goes straight on misses it.
	regattaMarks = `{"mode": "REGATTA", "checkpoints": [
		{"position": {"x": 380, "y": 260}, "shape": {"type": "circle", "radius": 90}},
		{"position": {"x": 9000, "y": 0}, "shape": {"type": "circle", "radius": 90}}]}`
	regattaBattle = `{"mode": "BATTLE"}`
)

// regattaCourse writes an open sea with a second ship 200 to port of the first.
func regattaCourse(t *testing.T, goal string) string {
	t.Helper()
	return fixture.File(t, "pond.json", fmt.Sprintf(`{"goal": %s,
		"ship": {"life": 1000, "deck": {"width": 3, "length": 4}, "entities": [
			{"type": "oar", "x": 1, "y": 0}, {"type": "oar", "x": 1, "y": 2}, {"type": "canon", "x": 2, "y": 0},
			{"type": "sail", "x": 2, "y": 1}, {"type": "rudder", "x": 3, "y": 1}]},
		"startingPositions": [{"x": 0, "y": 0}, {"x": 0, "y": 200}],
		"wind": {"orientation": 0, "strength": 50}, "seaEntities": [],
		"maxRound": 50, "minumumCrewSize": 6, "maximumCrewSize": 6}`, goal))
}

func regattaState(frame driver.Frame) *regatta.State { return frame.Match().State.(*regatta.State) }

func sailRounds(w *driver.Window, rounds int) {
	for range rounds {
		w.Tap(ebiten.KeySpace)
		w.Wait(regattaRoundFrames)
	}
}

func TestRegattaKeysSailThroughACheckpoint(t *testing.T) {
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, regattaMarks), "--seat", "human")
	w.Hold(27, ebiten.KeyArrowLeft)
	assert.True(t, w.Look().Says("← 44°"))
	sailRounds(w, 3)
	w.Wait(regattaRoundFrames)

	frame := w.Look()
	ship := regattaState(frame).Vessels[0]
	assert.Equal(t, 3, ship.Rounds, "a round waits for its key")
	assert.Equal(t, 1, ship.Passed)
	assert.InDelta(t, 0.768, ship.Position.Orientation, 0.001, "a turn lasts one round")
	assert.True(t, frame.Says("1 / 2"))
}

func TestRegattaKeysFireACannon(t *testing.T) {
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, regattaBattle), "--seat", "human,human")
	sailRounds(w, 2) // each player in turn, while the crews load
	require.True(t, w.Look().Says("In range"))
	w.Tap(ebiten.KeyQ)
	require.True(t, w.Look().Says("Fire!"))
	sailRounds(w, 1)
	w.Tap(ebiten.KeySpace)
	w.Wait(14)

	frame := w.Look()
	state := regattaState(frame)
	require.Len(t, state.Shots, 1)
	assert.InDelta(t, 700, state.Vessels[1].Life, 1)
	assert.Equal(t, 1000, state.Vessels[0].Life)
	assert.True(t, frame.Says(fmt.Sprintf("−%d", state.Vessels[0].Dealt)), "the hit is shown")
	assert.False(t, frame.Says("Fire!"), "the order is spent")
}

func TestRegattaShipKeepsSailingOnItsOarsAndSails(t *testing.T) {
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, regattaMarks), "--seat", "human")
	w.Tap(ebiten.KeyR, ebiten.KeyArrowDown, ebiten.KeyEnter)
	w.Wait(4 * regattaRoundFrames)
	ship := regattaState(w.Look()).Vessels[0]
	assert.Equal(t, 4, ship.Rounds)
	assert.InDelta(t, 4*50, ship.Position.X, 1e-6, "the wind alone drives it")
}

func TestRegattaShipGlidesThroughItsRound(t *testing.T) {
	const marksAround = `{"mode": "REGATTA", "checkpoints": [
		{"position": {"x": 300, "y": -200}, "shape": {"type": "circle", "radius": 20}},
		{"position": {"x": -100, "y": 300}, "shape": {"type": "circle", "radius": 20}}]}`
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, marksAround), "--seat", "human,human")
	w.Tap(ebiten.KeyM) // The whole chart holds still while the ships stay within the marks.
	w.Wait(3 * regattaRoundFrames)
	w.Tap(ebiten.KeySpace, ebiten.KeySpace)
	var heights []float64
	for range 3 {
		w.Wait(10)
		frame := w.Look()
		require.Equal(t, 1, frame.Match().Tick())
		pixels, middle := frame.Patch(image.Rect(300, 0, 1080, 560), gfx.StandardPalette()[gfx.Red])
		require.Positive(t, pixels)
		heights = append(heights, middle.Y)
	}
	assert.Greater(t, heights[0]-heights[1], 15.0)
	assert.InDelta(t, heights[0]-heights[1], heights[1]-heights[2], 8)
}

func TestRegattaFingerSteersOnAPhone(t *testing.T) {
	w := host.OpenWith(t, driver.Options{
		Args: []string{"play", "regatta", "--level", regattaCourse(t, regattaMarks), "--seat", "human"}, Size: image.Pt(390, 844),
	})
	w.Wait(regattaRoundFrames)
	w.Touch(w.Look().Find("Furled"))
	w.Touch(physics.V(370, 300))
	w.Touch(w.Look().Find("Deck"))
	frame := w.Look()
	ship := regattaState(frame).Vessels[0]
	assert.Equal(t, 1, ship.Rounds)
	assert.Negative(t, ship.Position.Orientation, "it turns to starboard")
	assert.Equal(t, 1, ship.SailsRaised())
	assert.True(t, frame.Says("LIFT_SAIL"))
	assert.Empty(t, frame.Overflows())
}

func TestRegattaDeckViewSaysWhyACockpitsActionWasIgnored(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the cockpit is a shell script")
	}
	cockpit := `read init; while read round; do echo '[{"sailorId":0,"type":"OAR"},{"sailorId":3,"type":"OAR"}]'; done`
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, regattaMarks), "--cockpit", cockpit)
	w.Tap(ebiten.KeyP)
	frame := w.WaitUntil("a step", 1, func(frame driver.Frame) bool {
		w.Tap(ebiten.KeyPeriod)
		return frame.Match().Tick() > 0
	})
	assert.True(t, frame.Says("The sailor is not at such a post."), frame.Texts())

	stepped := w.Look().Match().Tick()
	w.Wait(3 * regattaRoundFrames)
	assert.Equal(t, stepped, w.Look().Match().Tick(), "it stays paused")
	w.Tap(ebiten.KeyComma)
	assert.Equal(t, stepped-1, w.Look().Match().Tick())
}
