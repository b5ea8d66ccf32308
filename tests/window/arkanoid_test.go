package window_test

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/scenes/gfx"
	"quintet/tests/window/driver"
)

// At 1280 by 720, the field's middle and its scale in pixels.
const fieldMiddle, fieldScale = 640, 0.93

func arkanoidState(frame driver.Frame) *arkanoid.State { return frame.Match().State.(*arkanoid.State) }

// paddlePixel returns how far across the picture a paddle is.
func paddlePixel(t *testing.T, frame driver.Frame, colour arkanoid.Colour) float64 {
	t.Helper()
	count, middle := frame.Patch(image.Rect(318, 630, 962, 640), gfx.StandardPalette()[colour])
	require.Greater(t, count, 200, "pixels of the %s paddle", colour)
	return middle.X
}

func assertPaddleAt(t *testing.T, frame driver.Frame, colour arkanoid.Colour, x float64) {
	t.Helper()
	assert.InDelta(t, x, arkanoidState(frame).Paddles[colour].X, 2, "the %s paddle in the state", colour)
	assert.InDelta(t, fieldMiddle+(x-350)*fieldScale, paddlePixel(t, frame, colour), 6, "the %s paddle in the picture", colour)
}

func TestTwoPlayersGoFromTheMenuIntoArkanoid(t *testing.T) {
	w := host.Open(t)
	require.True(t, w.Look().Says("Arkanoid"))
	w.Tap(ebiten.KeyEnter, ebiten.KeyEnter)
	w.Wait(40)

	frame := w.Look()
	assert.Equal(t, "arkanoid", frame.Setup.Game)
	assert.Equal(t, entities.SeatsOf(0, 1), frame.Setup.Humans())
	assert.True(t, frame.Says("Stage 1 of 24") && frame.Says("A paddle gives the ball"), frame.Texts())
	assert.Empty(t, frame.Overflows())
	assertPaddleAt(t, frame, arkanoid.Red, 233)
	assertPaddleAt(t, frame, arkanoid.Blue, 467)

	w.Hold(10, ebiten.KeyA, ebiten.KeyArrowRight)
	frame = w.Look()
	assertPaddleAt(t, frame, arkanoid.Red, 133)
	assertPaddleAt(t, frame, arkanoid.Blue, 567)

	w.Hold(30, ebiten.KeyD, ebiten.KeyNumpad4) // They pass through each other.
	frame = w.Look()
	assertPaddleAt(t, frame, arkanoid.Red, 433)
	assertPaddleAt(t, frame, arkanoid.Blue, 267)

	w.Wait(arkanoid.StageCountdown - 40)
	s := arkanoidState(w.Look())
	assert.Equal(t, arkanoid.Playing, s.Phase)
	require.Len(t, s.Balls, 2)
	assert.Less(t, s.Balls[0].At.Y, 550.0)
}

func TestTheColourRuleIsOnShowInOnePlaceAtATime(t *testing.T) {
	w := host.Open(t, "play", "arkanoid", "--seed", "1")
	for _, frames := range []int{40, arkanoid.StageCountdown + 3*arkanoid.Second} {
		w.Wait(frames)
		assert.Equal(t, 1, strings.Count(strings.Join(w.Look().Texts(), " "), "A paddle gives"))
	}
}

func TestOwnPaddleMovesOnTheFrameAfterTheKey(t *testing.T) {
	w := host.Open(t, "play", "arkanoid", "--seat", "human", "--seat", "easy")
	w.Wait(30)
	before := paddlePixel(t, w.Look(), arkanoid.Red)
	w.PressKey(ebiten.KeyArrowLeft)
	w.Wait(1)
	assert.Less(t, paddlePixel(t, w.Look(), arkanoid.Red), before-3)
}

func TestMouseStickAndFingersSteerPaddles(t *testing.T) {
	pixel := func(x float64) float64 { return fieldMiddle + (x-350)*fieldScale }
	w := host.Open(t, "play", "arkanoid")
	w.MoveCursor(pixel(600), 400)
	w.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardAxes: map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickHorizontal: -0.5}}})
	w.Wait(20)
	w.UpdateGamepads(nil)
	w.Wait(2)
	frame := w.Look()
	assertPaddleAt(t, frame, arkanoid.Blue, 600)
	assertPaddleAt(t, frame, arkanoid.Red, 233-20*5)

	// Each finger keeps its paddle, even when the two cross.
	w.PressTouch(1, pixel(150), 600)
	w.PressTouch(2, pixel(550), 500)
	for x := 150.0; x <= 550; x += 10 {
		w.MoveTouch(1, pixel(x), 600)
		w.MoveTouch(2, pixel(700-x), 500)
		w.Wait(1)
	}
	w.Wait(10)
	s := arkanoidState(w.Look()) // A touch screen's buttons make the field a little smaller.
	assert.InDelta(t, 550, s.Paddles[arkanoid.Red].X, 20)
	assert.InDelta(t, 150, s.Paddles[arkanoid.Blue].X, 20)
}

func TestStormIsDrawnInAFewCalls(t *testing.T) {
	w := host.Open(t, "play", "arkanoid", "--level", "storm")
	w.Wait(arkanoid.StageCountdown + 30)
	frame := w.Look()
	assert.GreaterOrEqual(t, len(arkanoidState(frame).Balls), 10000)
	assert.LessOrEqual(t, frame.DrawCalls, 8)
	blue, _ := frame.Patch(image.Rect(318, 380, 962, 600), gfx.StandardPalette()[gfx.Blue].Mix(gfx.Ground, 0.15))
	assert.Greater(t, blue, 5000)
}

func TestAnUprightPhoneOffersASliderAndExplainsTheStagesBlocks(t *testing.T) {
	w := host.OpenWith(t, driver.Options{Args: []string{"play", "arkanoid", "--set", "stage=9"}, Size: image.Pt(390, 844)})
	w.Touch(gfx.Vec{X: 100, Y: 300})
	at := w.Look().Find("Slide here")
	w.PressTouch(1, 340, at.Y)
	w.Wait(40)
	frame := w.Look()
	assert.InDelta(t, 620, arkanoidState(frame).Paddles[arkanoid.Blue].X, 15)
	assert.True(t, frame.Says("Changes colour") && frame.Says("It bounces off"), frame.Texts())
	assert.False(t, frame.Says("Heals"), "this stage has no such block")
	assert.Empty(t, frame.Overflows())
}

func TestUprightArkanoidEndsInResults(t *testing.T) {
	w := host.OpenWith(t, driver.Options{
		Args: []string{"play", "arkanoid", "--mode", "versus", "--seat", "human", "--seat", "hard", "--seed", "1"},
		Size: image.Pt(360, 740),
	})
	w.Wait(60)
	assert.Empty(t, w.Look().Overflows())
	frame := w.WaitUntil("the results", 600, driver.Saying("Rematch"))
	assert.True(t, frame.Says("Blue wins"), frame.Texts())
}
