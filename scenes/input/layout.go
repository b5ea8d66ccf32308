package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// layoutFrames is how long the names of the keys are trusted.
const layoutFrames = 5 * 60

// layout remembers the names of the keys. They can change at any time, but
// asking for one is a round trip to the window's thread.
type layout struct {
	names  map[ebiten.Key]string
	frames int
}

// age lets a frame pass. The first forgets what was asked before there was a window.
func (l *layout) age() {
	if l.frames%layoutFrames == 0 {
		l.names = nil
	}
	l.frames++
}

// name returns "" for a key that types nothing.
func (l *layout) name(key ebiten.Key) string {
	if l.names == nil {
		l.names = map[ebiten.Key]string{}
	}
	name, known := l.names[key]
	if !known {
		name = strings.TrimSpace(ebiten.KeyName(key))
		l.names[key] = name
	}
	return name
}
