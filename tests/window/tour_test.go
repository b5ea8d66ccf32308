package window_test

import (
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/physics"
	"quintet/scenes/locale"
	"quintet/tests/window/driver"
)

var tourFolder = flag.String("tour", "", "keep a picture of every screen, at every size, in this folder") //nolint:gochecknoglobals // Flags of a test must be.

// tourist goes through every screen in one language. It uses keys alone, so that it need not read.
type tourist struct {
	*driver.Window
	t        *testing.T
	language string
}

func TestNoTextOverflowsOnAnyScreenInAnyLanguage(t *testing.T) {
	finished := recordEveryGame(t)
	for _, language := range locale.Languages() {
		t.Run(language.Code, func(t *testing.T) {
			open := func(args ...string) tourist {
				options := driver.Options{Args: args, Env: []string{"LANG=" + language.Code + ".UTF-8"}}
				return tourist{host.OpenWith(t, options), t, language.Code}
			}
			open().tourMenus()
			open().tourGames()
			open().tourEditor()
			open("play", "battleship", "--mode", "arsenal", "--seat", "human", "--seat", "easy").tourPanel("battleship-arsenal", ebiten.KeyEnter)
			open("play", "regatta", "--level", "duel").tourPanel("regatta-deck", ebiten.KeyV)
			open("play", "drones", "--seat", "human").tourPanel("drones-inspector", ebiten.KeyTab)
			for _, game := range games.All() {
				open("replay", finished[game.Name()]).tourReplay(game.Name())
			}
		})
	}
}

func recordEveryGame(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, game := range games.All() {
		files[game.Name()] = filepath.Join(t.TempDir(), "match.qreplay")
		args := []string{"sim", game.Name(), "--level", game.DemoLevel, "--record", files[game.Name()]}
		require.Zero(t, cli.Run(t.Context(), games.All(), args, io.Discard, t.Output()))
	}
	return files
}

// see checks the present screen, lying on a desk and upright on a phone.
func (w tourist) see(screen string) {
	w.t.Helper()
	sizes := []image.Point{{X: 585, Y: 1266}, {X: 1280, Y: 720}}
	if *tourFolder != "" {
		sizes = append([]image.Point{{X: 2560, Y: 1440}, {X: 1266, Y: 585}}, sizes...)
	}
	for _, size := range sizes {
		w.Resize(size)
		w.Wait(15)
		frame := w.Look()
		name := fmt.Sprintf("%s-%s-%dx%d", screen, w.language, size.X, size.Y)
		assert.Empty(w.t, frame.Overflows(), name)
		across := physics.RectAt(-1, 0, float64(size.X)+2, 1)
		for _, label := range frame.Labels {
			// A world may scroll its names out of sight, but no sentence may leave the screen.
			isSentence := len(label.Text) > 24
			assert.False(w.t, isSentence && (label.Pixels.Min.X < across.Min.X || label.Pixels.Max.X > across.Max.X), "%s: %q", name, label.Text)
		}
		if *tourFolder != "" {
			require.NoError(w.t, os.MkdirAll(*tourFolder, 0o750))
			frame.Save(filepath.Join(*tourFolder, name+".png"))
		}
	}
}

func (w tourist) tourMenus() {
	defer w.Quit()
	w.Wait(120)
	w.see("menu")
	w.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	for _, screen := range []string{"online", "daily", "replays", "settings"} {
		w.Tap(ebiten.KeyEnter)
		w.see(screen)
		if screen == "online" {
			w.Tap(ebiten.KeyEnter)
			w.see("lobby")
			w.Tap(ebiten.KeyEscape)
		}
		if screen != "settings" {
			w.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown)
		}
	}
	w.Tap(ebiten.KeyEnter)
	w.see("prompt")
	w.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	for group := range 3 + len(games.All()) {
		w.Tap(ebiten.KeyEnter)
		w.see(fmt.Sprint("controls-", group))
		w.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown)
	}
}

func (w tourist) tourGames() {
	defer w.Quit()
	for _, game := range games.All() {
		w.Tap(ebiten.KeyEnter)
		w.Wait(60)
		w.see(game.Name() + "-setup")
		w.Tap(ebiten.KeyEnter)
		w.Wait(60)
		require.Equal(w.t, game.Name(), w.Look().Setup.Game)
		w.see(game.Name() + "-play")
		w.Tap(ebiten.KeyEscape)
		if game.Name() == games.All()[0].Name() {
			w.see("pause")
		}
		w.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyArrowRight)
	}
}

func (w tourist) tourEditor() {
	defer w.Quit()
	w.Tap(ebiten.KeyEscape)
	w.see("quit")
	w.Tap(ebiten.KeyEscape, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	w.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	w.see("editor-games")
	for i, game := range games.All() {
		if game.Editor == nil {
			continue
		}
		w.Tap(ebiten.KeyEnter)
		if i == 0 {
			w.see("editor-levels")
		}
		w.Tap(ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEnter)
		w.see(game.Name() + "-editor")
		if i == 0 {
			w.Tap(ebiten.KeyTab, ebiten.KeyArrowUp)
			w.see("editor-settings")
			w.Tap(ebiten.KeyF)
			w.see("editor-file")
			w.Tap(ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyEnter, ebiten.KeyEscape)
			w.see("editor-leave")
			w.Tap(ebiten.KeyEscape)
		}
		w.Hold(60, ebiten.KeyZ)
		w.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown)
	}
}

// tourPanel sees a panel that a key opens in a match.
func (w tourist) tourPanel(screen string, key ebiten.Key) {
	defer w.Quit()
	w.Wait(10)
	w.Tap(key)
	w.Wait(30)
	w.see(screen)
}

func (w tourist) tourReplay(game string) {
	defer w.Quit()
	w.Hold(55, ebiten.KeyPageDown)
	w.see(game + "-replay")
	w.Hold(100, ebiten.KeyPageDown)
	w.Wait(120)
	require.True(w.t, w.Look().Match().State.Outcome().Over)
	w.see(game + "-results")
}
