package window_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"quintet/scenes/gfx"
	"quintet/tests/window/driver"
)

func TestRaceHintIsOnlyForTheDriverWhoAsked(t *testing.T) {
	w := host.Open(t, raceArgs(t, "P---------F\n-----------\nP---------F", "--seat", "human,human")...)
	w.Tap(ebiten.KeyH)
	w.WaitUntil("the hint", 5, func(f driver.Frame) bool {
		count, _ := f.Patch(image.Rect(0, 0, 1000, 670), gfx.Gold)
		return count > 100
	})
	driveWith(w, ebiten.KeyD, ebiten.KeyD)
	frame := w.Look()
	assert.True(t, raceCar(frame, 0).Hinted)
	assert.Equal(t, 1, raceCar(frame, 1).Moves)
	assert.False(t, raceCar(frame, 1).Hinted)
}

func TestRaceHasNoHintAgainstPeopleOnline(t *testing.T) {
	server := serve(t, "127.0.0.1:0", "--open", "race", "--seat", "human,human")
	small := driver.Options{Args: []string{"join", server.Host}, Size: image.Pt(640, 360)}
	both := party{host.OpenWith(t, small), host.OpenWith(t, small)}
	assert.False(t, both.untilSays(both[0], "Other start").Says("Hint"))
}
