// Package shell is the window: the loop, the stack of scenes, and what lasts
// from one scene to the next. It knows no game and no particular screen.
package shell

import (
	"context"
	"io/fs"
	"time"

	"quintet/internal/store"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// The time from one Update to the next. Drawing may be quicker or slower.
const (
	updatesPerSecond = 60
	FrameTime        = time.Second / updatesPerSecond
	FrameSeconds     = 1.0 / updatesPerSecond
)

const unattendedSeconds = 30

// Scene is one screen. Only the top one of the stack is updated and drawn.
type Scene interface {
	Update()
	Draw()
	// Still reports that nothing moves but in answer to the player, so that
	// drawing can stop while they do nothing.
	Still() bool
	// Close is called once, when the scene leaves the stack.
	Close()
}

// Resumer is a Scene that must know when it is on top again.
type Resumer interface{ Resume() }

// Tender is a Scene with work to do in every frame, also while others cover it.
type Tender interface{ Tend() }

// App is what every scene is handed.
type App struct {
	*ui.Kit
	Store    *store.Store
	Settings store.Settings
	// Screen is the whole window, in screen units: at least 1280 by 720, or
	// 640 by 1000 when it is upright.
	Screen gfx.Rect
	// NoFullscreen says that the platform has none, as on an iPhone, where asking for it would panic.
	NoFullscreen bool
	// OnDrop, if set, is given the files that are dropped on the window.
	OnDrop func(files fs.FS)

	bindings   []input.Binding // as they are before remapping
	ctx        context.Context
	version    string
	home       func(*App) Scene
	clipboard  Clipboard
	posted     chan func()
	crashed    bool
	focused    bool
	stack      []Scene
	toasts     toasts
	fullscreen bool      // as last applied
	entered    float64   // seconds since the top scene changed
	idle       float64   // seconds since the player did anything
	stirred    bool      // a still scene must be drawn again
	updated    time.Time // when the last Update ran
}

// Context ends when the window closes.
func (a *App) Context() context.Context { return a.ctx }

// Unattended reports that nobody seems to be there, so that scenery may stop moving.
func (a *App) Unattended() bool { return a.idle > unattendedSeconds }

// Stir has a scene that is Still drawn once more, after a change that the player did not make.
func (a *App) Stir() { a.stirred = true }

// Lag returns how long after the last Update this frame is being drawn.
func (a *App) Lag() time.Duration { return min(time.Since(a.updated), FrameTime) }

// Push shows a scene over the present one.
func (a *App) Push(scene Scene) {
	a.stack = append(a.stack, scene)
	a.enter()
}

// Pop closes the top scene. The window closes with the last one.
func (a *App) Pop() {
	a.closeTop()
	if resumer, ok := a.top().(Resumer); ok {
		resumer.Resume()
	}
}

// Replace closes the top scene and shows another.
func (a *App) Replace(scene Scene) {
	a.closeTop()
	a.Push(scene)
}

// PopTo closes every scene that is over the given one.
func (a *App) PopTo(scene Scene) {
	for len(a.stack) > 0 && a.top() != scene {
		a.closeTop()
	}
}

// Quit closes every scene, and so the window.
func (a *App) Quit() {
	for len(a.stack) > 0 {
		a.closeTop()
	}
}

// Page draws the backdrop and the hints of a screen of menus, and returns the room left.
func (a *App) Page(hints []ui.Hint) gfx.Rect {
	a.Gradient(a.Screen.Grow(1), 0, gfx.Ground.Mix(gfx.Panel, 0.7), gfx.Ground)
	screen := a.Screen
	a.Hints(hints, gfx.CutBottom(&screen, a.HintsHeight(hints, screen.Width())))
	return a.PageArea(hints)
}

// PageArea returns the room that Page leaves, without drawing.
func (a *App) PageArea(hints []ui.Hint) gfx.Rect {
	area := a.Screen
	gfx.CutBottom(&area, a.HintsHeight(hints, area.Width()))
	area = area.Grow(-ui.Margin)
	area.Max.Y += ui.Gap
	return area
}

func (a *App) update() {
	if a.doPosted(); a.top() == nil {
		return
	}
	a.watchFocus()
	if _, takesText := a.top().(Paster); takesText && (a.Input.Pasted || a.Input.Pressed(pasteAction)) {
		a.pasteClipboard()
	}
	a.top().Update()
	for i := 0; i < len(a.stack); i++ { //nolint:intrange // Tending may change the stack.
		if tender, ok := a.stack[i].(Tender); ok {
			tender.Tend()
		}
	}
}

func (a *App) top() Scene {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1]
}

func (a *App) closeTop() {
	top := a.top()
	a.stack[len(a.stack)-1] = nil
	a.stack = a.stack[:len(a.stack)-1]
	a.enter()
	top.Close()
}

func (a *App) enter() {
	a.entered, a.idle = 0, 0
	a.Input.ClearHotspots()
	a.Input.Spend()
}
