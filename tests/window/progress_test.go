package window_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"quintet/tests/window/driver"
)

func TestAHastyEnterContinuesTheSavedMatch(t *testing.T) {
	w := host.Open(t)
	w.Tap(ebiten.KeyEnter, ebiten.KeyEnter)
	w.Wait(300)
	w.Tap(ebiten.KeyEscape)
	saved := w.Look().Match().Checksum()
	w.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyEnter)
	assert.Equal(t, saved, w.Look().Match().Checksum())
}

func TestARestartLeavesNoSaveOfTheAbandonedMatch(t *testing.T) {
	w := host.Open(t)
	clickThrough(w, "Vector race", "Play")
	driveWith(w, ebiten.KeyD)
	w.Tap(ebiten.KeyEscape)
	w.ClickOn("Restart")
	w.Tap(ebiten.KeyEscape)
	w.ClickOn("Save and leave")
	frame := w.Look()
	assert.True(t, frame.Says("Edit this level"))
	assert.False(t, frame.Says("Continue"))
}

func TestALookAtALaterStageIsNoProgress(t *testing.T) {
	home := t.TempDir()
	w := host.OpenWith(t, driver.Options{Home: home, Args: []string{"play", "arkanoid", "--set", "stage=20"}})
	w.Wait(60)
	w.Quit()

	w = host.OpenWith(t, driver.Options{Home: home})
	w.Tap(ebiten.KeyEnter)
	frame := w.Look()
	assert.True(t, frame.Says("Best: "))
	assert.False(t, frame.Says("Reached stage"))
}
