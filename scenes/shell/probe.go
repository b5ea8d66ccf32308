package shell

import (
	"errors"
	"os"
	"runtime"
	"time"

	"quintet/entities"
	"quintet/scenes/gfx"
)

// ErrNoDisplay is Run's error where there is nothing to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Probe lets another program drive the window and see into it, for tests and
// screenshots. Its zero value is an ordinary window.
type Probe struct {
	// Host is the endpoint of an Ebitengine vmhost, which stands in for the display.
	Host string
	// Listen, if set, is the only address that the window may host on.
	Listen string
	// Clipboard, if set, stands in for the system's.
	Clipboard Clipboard
	OnFrame   func(Observation)
	// Wanted, if set, says which frames OnFrame is told of.
	Wanted func() bool
}

// Observation is what went into one frame.
type Observation struct {
	gfx.Report
	// UpdateTime is how long the last Update took, and DrawTime how long the
	// scene took to draw, before the GPU's part.
	UpdateTime, DrawTime time.Duration
	// Setup and Snapshot are those of the match on show, if there is one.
	Setup    entities.Setup
	Snapshot []byte
}

// MatchScene is a Scene that shows a match.
type MatchScene interface {
	Snapshot() (entities.Setup, []byte)
}

func (p Probe) observe(scene Scene, observation Observation) {
	if p.OnFrame == nil || p.Wanted != nil && !p.Wanted() {
		return
	}
	if match, ok := scene.(MatchScene); ok {
		observation.Setup, observation.Snapshot = match.Snapshot()
	}
	p.OnFrame(observation)
}

func (p Probe) checkDisplay() error {
	usesX11 := runtime.GOOS != "windows" && runtime.GOOS != "darwin" && runtime.GOOS != "js"
	if usesX11 && p.Host == "" && os.Getenv("DISPLAY") == "" {
		return ErrNoDisplay
	}
	return nil
}
