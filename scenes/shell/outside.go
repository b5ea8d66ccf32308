package shell

import "github.com/hajimehoshi/ebiten/v2"

// maxPosted is the most work that waits for a frame before Post does.
const maxPosted = 64

// Suspender is a Scene with something to keep when the window goes out of sight.
type Suspender interface{ Suspend() }

// Interrupter is a Scene that should not run on while the player's attention is elsewhere.
type Interrupter interface{ Interrupt() }

// Interrupt tells the top scene that something has taken the player away from it.
func (a *App) Interrupt() {
	if interrupter, ok := a.top().(Interrupter); ok {
		interrupter.Interrupt()
	}
}

func (a *App) watchFocus() {
	was := a.focused
	if a.focused = ebiten.IsFocused(); was && !a.focused {
		a.Interrupt()
		a.idle = 0 // A scene at rest is drawn again.
	}
}

// Post has work done in the next frame. It is how other goroutines reach a scene.
func (a *App) Post(work func()) {
	select {
	case a.posted <- work:
	case <-a.ctx.Done():
	}
}

func (a *App) doPosted() {
	for len(a.posted) > 0 && a.top() != nil {
		(<-a.posted)()
		a.Stir()
	}
}

// SetHidden is for a window that gets no frames while it is out of sight, and
// may be ended there without warning: a browser's tab. Call it between frames.
func (a *App) SetHidden(hidden bool) {
	if !hidden {
		a.applyVolume()
		return
	}
	a.Sound.SetVolume(0, 0)
	a.guard(func() {
		for _, scene := range a.stack {
			if suspender, ok := scene.(Suspender); ok {
				suspender.Suspend()
			}
		}
	})
}
