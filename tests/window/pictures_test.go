package window_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"quintet/tests/window/driver"
)

var pictureFolder = flag.String("pictures", "", "write the manual's pictures to this folder") //nolint:gochecknoglobals // Flags of a test must be.

// TestPictures is the command that makes the pictures in docs/pictures.
func TestPictures(t *testing.T) {
	if *pictureFolder == "" {
		t.Skip("give -pictures FOLDER to make the manual's pictures")
	}
	for _, picture := range []struct {
		name, command string
		tick          int
	}{
		{"arkanoid", "play arkanoid --set stage=9 --seat hard,hard --seed 3", 1500},
		{"drones", "play drones --level crossroads --seed 2", 420},
		{"race", "play race --level harbour --seat hard,medium,easy,medium --seed 1", 120},
		{"regatta", "play regatta --level melee --seat hard,hard,hard,hard,hard,hard --seed 1", 9},
		{"battleship", "play battleship --seat hard,hard --seed 1", 110},
	} {
		w := host.Open(t, strings.Fields(picture.command)...)
		w.WaitUntil(picture.name, 30, func(f driver.Frame) bool { return f.Match().Tick() >= picture.tick }).
			Save(filepath.Join(*pictureFolder, picture.name+".png"))
		w.Quit()
	}

	w := host.Open(t)
	for range 40 { // Looking gives the slow bots real time to think in.
		w.Wait(25)
		w.Look()
	}
	w.Look().Save(filepath.Join(*pictureFolder, "menu.png"))
}
