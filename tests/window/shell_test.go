package window_test

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/scenes/input"
	"quintet/scenes/shell"
	"quintet/tests/window/driver"
)

func TestEveryGameIsTwoPressesFromItsCard(t *testing.T) {
	w := host.Open(t)
	for _, game := range games.All() {
		w.Tap(ebiten.KeyEnter, ebiten.KeyEnter)
		w.Wait(10)
		assert.Equal(t, game.Name(), w.Look().Setup.Game)
		w.Tap(ebiten.KeyEscape)
		w.ClickOn("Save and leave")
		w.MoveCursor(0, 0)
		w.Tap(ebiten.KeyEscape, ebiten.KeyArrowRight)
	}
}

func TestGamepadStartsPausesAndResumesAMatch(t *testing.T) {
	w := host.Open(t)
	w.HoldButton(1, input.PadA)
	w.HoldButton(1, input.PadA)
	w.HoldButton(1, input.PadStart)
	paused := w.Look()
	require.True(t, paused.Says("Paused"))
	w.Wait(60)
	require.Equal(t, paused.Match().Tick(), w.Look().Match().Tick())

	w.HoldButton(1, input.PadA)
	w.Wait(60)
	assert.Greater(t, w.Look().Match().Tick(), paused.Match().Tick()+50)
}

func TestClosingTheWindowSavesTheMatchAndContinueResumesItExactly(t *testing.T) {
	home := t.TempDir()
	w := host.OpenWith(t, driver.Options{Home: home, Args: []string{"play", "arkanoid", "--seat", "human", "--seat", "hard"}})
	w.Hold(30, ebiten.KeyArrowLeft)
	w.Wait(300)
	left := w.Look().Match()
	w.Quit()

	w = host.OpenWith(t, driver.Options{Home: home})
	w.Tap(ebiten.KeyEnter)
	w.ClickOn("Continue")
	resumed := w.Look().Match()
	assert.Equal(t, left.Tick(), resumed.Tick())
	assert.Equal(t, left.Checksum(), resumed.Checksum())
}

func TestAFinishedMatchLeavesARecordAndAReplayThatSeeks(t *testing.T) {
	w := host.Open(t)
	w.ClickOn("Daily challenge")
	w.ClickOn("Arkanoid")
	end := w.WaitUntil("the results", 3000, driver.Saying("Rematch")).Match()
	w.Wait(30)
	w.ClickOn("Leave")
	assert.True(t, w.Look().Says("Best: "))

	w.Tap(ebiten.KeyEscape)
	w.ClickOn("Replays")
	w.Tap(ebiten.KeyEnter, ebiten.KeyP)
	start := w.Look().Match().Tick()
	w.Tap(ebiten.KeyPeriod, ebiten.KeyPeriod, ebiten.KeyComma)
	assert.Equal(t, start+1, w.Look().Match().Tick())
	w.Hold(200, ebiten.KeyPageDown)
	assert.Equal(t, end.Checksum(), w.Look().Match().Checksum())
}

func TestARemappedKeyWorksTomorrow(t *testing.T) {
	home := t.TempDir()
	w := host.OpenWith(t, driver.Options{Home: home})
	for _, words := range []string{"Settings", "Controls", "Every match", "Menu"} {
		w.ClickOn(words)
	}
	w.Tap(ebiten.KeyM)
	w.Quit()

	w = host.OpenWith(t, driver.Options{Home: home, Args: []string{"play", "arkanoid"}})
	w.Tap(ebiten.KeyEscape)
	assert.False(t, w.Look().Says("Paused"))
	w.Tap(ebiten.KeyM)
	assert.True(t, w.Look().Says("Paused"))
}

func TestAColourBlindPaletteChangesThePicture(t *testing.T) {
	w := host.Open(t)
	w.ClickOn("Settings")
	w.ClickOn("Team colours")
	w.Tap(ebiten.KeyEscape)
	w.ClickOn("Arkanoid")
	w.Tap(ebiten.KeyEnter)
	w.Wait(30)
	frame := w.Look()
	standard, _ := frame.Patch(frame.Picture.Bounds(), shell.Palettes()[0].Colours[0])
	safe, _ := frame.Patch(frame.Picture.Bounds(), shell.Palettes()[1].Colours[0])
	assert.Greater(t, safe, 10*standard+100)
}

func TestACrashLeavesAReportAndAReplay(t *testing.T) {
	home := t.TempDir()
	w := host.OpenWith(t, driver.Options{Home: home, Args: []string{"play", "arkanoid"}, CrashAtTick: 100})
	w.WaitUntil("the message", 50, driver.Saying("Quintet has crashed"))
	files, err := filepath.Glob(filepath.Join(home, "*", "crashes", "*"))
	require.NoError(t, err)
	require.Len(t, files, 2)

	w.ClickOn("Back to the menu")
	assert.True(t, w.Look().Says("Daily challenge"))
}
