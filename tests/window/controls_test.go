package window_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"quintet/scenes/input"
	"quintet/tests/window/driver"
)

func clickThrough(w *driver.Window, path ...string) {
	for _, words := range path {
		w.ClickOn(words)
	}
}

func TestThePressThatLeavesAMenuDoesNothingInTheMatch(t *testing.T) {
	w := host.Open(t, "play", "regatta", "--level", regattaCourse(t, regattaMarks), "--seat", "human")
	w.Wait(regattaRoundFrames)
	w.Tap(ebiten.KeyEscape)
	w.Hold(2*regattaRoundFrames, ebiten.KeySpace) // Resume, and also the key that sails.
	assert.Zero(t, w.Look().Match().Tick())
	w.Tap(ebiten.KeySpace)
	assert.Equal(t, 1, w.Look().Match().Tick())
}

func TestRemappingNeverTakesAnActionsOnlyButton(t *testing.T) {
	w := host.Open(t)
	clickThrough(w, "Settings", "Controls", "Menus", "Fullscreen")
	w.HoldButton(1, input.PadA)
	assert.True(t, w.Look().Says("That would leave Confirm"))
	w.HoldButton(1, input.PadA)
	assert.True(t, w.Look().Says("Press a key or a button"), "A still confirms")
}

func TestTwoPlayersSwapAKeyRatherThanShareIt(t *testing.T) {
	w := host.Open(t)
	clickThrough(w, "Settings", "Controls", "Arkanoid", "Blue left")
	w.Tap(ebiten.KeyA)
	assert.Regexp(t, "^←", shownAfter(t, w.Look(), "Red left"))
}

func TestAMenuOnTheKeyThatConfirmsCanStillBeUsed(t *testing.T) {
	home := t.TempDir()
	w := host.OpenWith(t, driver.Options{Home: home})
	clickThrough(w, "Settings", "Controls", "Every match", "Menu")
	w.HoldButton(1, input.PadA)
	w.Quit()

	w = host.OpenWith(t, driver.Options{Home: home, Args: []string{"play", "arkanoid"}})
	for _, button := range []input.Button{input.PadA, input.PadUp, input.PadA} {
		w.HoldButton(1, button)
	}
	assert.True(t, w.Look().Says("Daily challenge"))
}
