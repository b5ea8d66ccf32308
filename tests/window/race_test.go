package window_test

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

// raceStraight takes four moves at best.
const raceStraight = `
XXXXXXXXXXXXX
X----------FX
XP---------FX
X----------FX
XXXXXXXXXXXXX`

// glideFrames is long enough for a move to be taken and shown.
const glideFrames = 30

func raceArgs(t *testing.T, track string, flags ...string) []string {
	t.Helper()
	file := fixture.File(t, "track.txt", track)
	return append([]string{"play", "race", "--level", file}, flags...)
}

func raceCar(f driver.Frame, seat int) race.Car { return f.Match().State.(*race.State).Cars[seat] }

func driveWith(w *driver.Window, keys ...ebiten.Key) {
	for _, key := range keys {
		w.Tap(key)
		w.Wait(glideFrames)
	}
}

// shownAfter returns the text that is drawn next after a caption.
func shownAfter(t *testing.T, f driver.Frame, caption string) string {
	t.Helper()
	texts := f.Texts()
	for i := len(texts) - 2; i >= 0; i-- {
		if texts[i] == caption {
			return texts[i+1]
		}
	}
	require.Failf(t, "no such caption", "%q is not among %q", caption, texts)
	return ""
}

func waitForWords(w *driver.Window, words string) driver.Frame {
	return w.WaitUntil(words, glideFrames, driver.Saying(words))
}

func TestRaceIsDrivenToTheFinishWithOneCrash(t *testing.T) {
	w := host.Open(t, raceArgs(t, raceStraight)...)
	driveWith(w, ebiten.KeyE, ebiten.KeyD)
	crashed := w.Look()
	assert.Equal(t, circuit.Pose{At: circuit.Pt(2, 1)}, raceCar(crashed, 0).Pose)
	assert.Equal(t, "26", shownAfter(t, crashed, "Cost"))

	driveWith(w, ebiten.KeyD, ebiten.KeyNumpad6, ebiten.KeyArrowRight, ebiten.KeyEnter)
	assert.Equal(t, "→3 ↓0", shownAfter(t, w.Look(), "Velocity"))
	driveWith(w, ebiten.KeyS)

	results := waitForWords(w, "Best possible")
	assert.Equal(t, "30", shownAfter(t, results, "Cost"))
	assert.Equal(t, "6", shownAfter(t, results, "Moves"))
	assert.Equal(t, "1", shownAfter(t, results, "Crashes"))
	assert.Equal(t, "4", shownAfter(t, results, "Best possible"))
}

func TestRaceKeepsKeysTypedAheadAndUndoesThem(t *testing.T) {
	w := host.Open(t, raceArgs(t, raceStraight)...)
	w.Tap(ebiten.KeyD, ebiten.KeyD, ebiten.KeyA, ebiten.KeyX, ebiten.KeyU)
	w.Wait(2 * glideFrames)
	car := raceCar(w.Look(), 0)
	assert.Equal(t, circuit.Pose{At: circuit.Pt(5, 2), Velocity: circuit.Pt(1, 0)}, car.Pose)
	assert.Equal(t, 3, car.Cost())
}

func TestRaceIsDrivenByMouseGamepadAndTouch(t *testing.T) {
	w := host.Open(t, raceArgs(t, raceStraight)...)
	w.Wait(glideFrames)
	f := w.Look()
	// The safe cells lie to the right of the car, and their middle is in the column beside it.
	field := image.Rect(0, 0, int(f.Find("Cost").X)-60, f.Picture.Rect.Dy())
	count, dots := f.Patch(field, gfx.Good)
	require.NotZero(t, count)
	w.Click(dots)
	w.Wait(glideFrames)
	assert.Equal(t, circuit.Pt(1, 0), raceCar(w.Look(), 0).Velocity)

	w.HoldButton(2, input.PadRight)
	w.HoldButton(2, input.PadA)
	w.Wait(glideFrames)
	assert.Equal(t, circuit.Pt(2, 0), raceCar(w.Look(), 0).Velocity)

	w.Touch(f.Find("A").Add(physics.V(10, 10)))
	w.Wait(glideFrames)
	assert.Equal(t, circuit.Pt(1, 0), raceCar(w.Look(), 0).Velocity)
}

func TestRaceMarksCrashesAndDoomedMoves(t *testing.T) {
	w := host.Open(t, raceArgs(t, "X--------X\nXP-------X\nX--------X\nXFXXXXXXXX")...)
	field := image.Rect(0, 0, 1000, 670)
	marks := func(f driver.Frame) int {
		count, _ := f.Patch(field, 0xffa53cff)
		return count
	}
	driveWith(w, ebiten.KeyD)
	assert.Zero(t, marks(w.Look()))
	driveWith(w, ebiten.KeyD)
	w.WaitUntil("a doomed move", 5, func(f driver.Frame) bool { return marks(f) > 500 })
}

func TestRaceInRealTimeTakesTheHeldArrowsOfEachDriver(t *testing.T) {
	w := host.Open(t, raceArgs(t, "P---------F\n-----------\nP---------F", "--mode", "realtime", "--set", "tempo=120", "--seat", "human,human")...)
	const beat = 30
	w.Wait(4*beat + beat/2)
	w.Hold(beat, ebiten.KeyArrowRight, ebiten.KeyD)
	w.Hold(beat, ebiten.KeyD)
	f := w.Look()
	assert.Equal(t, circuit.Pt(2, 0), raceCar(f, 0).At)
	assert.Equal(t, circuit.Pt(3, 2), raceCar(f, 1).At)
}

func TestRaceKeepsTheMedalAndTheGhostOfTheBestRun(t *testing.T) {
	options := driver.Options{Args: raceArgs(t, raceStraight), Home: t.TempDir()}
	w := host.OpenWith(t, options)
	waitForWords(w, "6") // The cost of bronze, so the optimum is known.
	assert.False(t, w.Look().Says("Your best"))
	driveWith(w, ebiten.KeyD, ebiten.KeyD, ebiten.KeyD, ebiten.KeyD)
	waitForWords(w, "Gold medal")
	w.Quit()

	w = host.OpenWith(t, options)
	assert.True(t, w.Look().Says("Your best"))
}

func TestRaceHintShowsTheBestMoveAndCostsTheGold(t *testing.T) {
	w := host.Open(t, raceArgs(t, raceStraight)...)
	w.Tap(ebiten.KeyH)
	w.WaitUntil("the hint", 5, func(f driver.Frame) bool {
		count, _ := f.Patch(image.Rect(0, 0, 1000, 670), gfx.Gold)
		return count > 100
	})
	driveWith(w, ebiten.KeyD, ebiten.KeyD, ebiten.KeyD, ebiten.KeyD)
	waitForWords(w, "Silver medal")
}

func TestRaceCameraFollowsTheCarOnALargeTrack(t *testing.T) {
	row := strings.Repeat("-", 400)
	w := host.Open(t, raceArgs(t, "-"+row+"F\nP"+row+"F\n-"+row+"F")...)
	for range 14 {
		driveWith(w, ebiten.KeyD)
	}
	w.Wait(2 * glideFrames)
	f := w.Look()
	assert.Equal(t, 105, raceCar(f, 0).At.X)
	count, _ := f.Patch(image.Rect(0, 200, 1000, 670), gfx.Good)
	assert.NotZero(t, count, "the next moves are in sight")
}

func TestRaceWithEightCarsFitsEveryScreen(t *testing.T) {
	w := host.Open(t, "play", "race", "--level", "harbour", "--seat", "human,human,easy,easy,medium,medium,hard,hard")
	for _, size := range []image.Point{{1280, 720}, {390, 844}, {844, 390}} {
		w.Resize(size)
		w.Wait(2)
		f := w.Look()
		assert.Empty(t, f.Overflows(), size)
		assert.Less(t, f.DrawCalls, 20, size)
	}
}
