package shell

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/assets"
	"quintet/internal/store"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

const (
	iconSize      = 64   // pixels
	fadeSeconds   = 0.18 // for a scene to come in
	settleSeconds = 1.5  // for what the last input set moving to come to rest

	// nap spaces the frames of a screen at rest, since even an empty one wakes three
	// threads. It is shorter than a tap on a gamepad, whose buttons are not queued.
	nap = 3 * FrameTime

	// The least size of the screen in its own units, lying and upright.
	lyingWidth, lyingHeight     = 1280, 720
	uprightWidth, uprightHeight = 640, 1000
)

// Config is what a window is opened with.
type Config struct {
	// Version goes in crash reports.
	Version string
	// Bindings are those of every scene that may be shown.
	Bindings []input.Binding
	// Home makes the scene at the bottom of the stack.
	Home func(app *App) Scene
	// Opening, if set, makes the scene to start on.
	Opening Opening
	// Prepare, if set, is called before there is any scene.
	Prepare   func(app *App)
	Clipboard Clipboard
	Probe     Probe
}

// Opening makes a scene, or says why it cannot.
type Opening func(app *App) (Scene, error)

// Run opens the window, and returns when it is closed or ctx ends. It must be
// called once, from the main goroutine.
func Run(ctx context.Context, config Config) error {
	if err := config.Probe.checkDisplay(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	app := &App{
		Kit: ui.NewKit(), Store: store.Open(), Screen: physics.RectAt(0, 0, lyingWidth, lyingHeight),
		ctx: ctx, version: config.Version, home: config.Home, bindings: append(input.Common(), config.Bindings...),
		clipboard: cmp.Or(config.Probe.Clipboard, config.Clipboard), posted: make(chan func(), maxPosted),
	}
	defer app.Quit()
	if config.Prepare != nil {
		config.Prepare(app)
	}
	app.loadSettings()
	app.Push(app.home(app))
	if config.Opening != nil {
		scene, err := config.Opening(app)
		if err != nil {
			return err
		}
		app.Push(scene)
	}
	if config.Probe.Host == "" {
		go app.Sound.Connect(ctx)
	}

	ebiten.SetWindowTitle("Quintet")
	ebiten.SetWindowIcon([]image.Image{assets.Icon(iconSize)})
	ebiten.SetWindowSize(lyingWidth, lyingHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(updatesPerSecond)
	options := &ebiten.RunGameOptions{VMGuestEndpoint: config.Probe.Host, X11ClassName: "Quintet", X11InstanceName: "quintet"}
	err := ebiten.RunGameWithOptions(&loop{app: app, probe: config.Probe, scale: 1}, options)
	if err != nil && app.updated.IsZero() {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	return err
}

// loop is the App as Ebitengine sees it.
type loop struct {
	app        *App
	probe      Probe
	scale      float64 // pixels to a screen unit
	pixels     gfx.Vec
	stale      bool // the picture is behind the scene
	report     gfx.Report
	updateTime time.Duration
	busy       time.Duration // in Updates, since the last Draw
}

func (l *loop) Update() error {
	app := l.app
	if app.top() == nil || app.ctx.Err() != nil {
		return ebiten.Termination
	}
	start := time.Now()
	app.Input.Update(l.scale)
	dropped := ebiten.DroppedFiles()
	// Ebitengine makes up for a slow frame with further Updates, which would
	// make the next one slower still. Only those that bring input are taken.
	if l.busy > FrameTime && l.ownClock() && !app.Input.Fresh() && dropped == nil {
		return nil
	}
	app.entered, app.idle = app.entered+FrameSeconds, app.idle+FrameSeconds
	if app.Input.Active() {
		app.idle = 0
	}
	if app.Input.Pressed(input.Fullscreen) {
		app.SetFullscreen(!ebiten.IsFullscreen())
	}
	app.toasts.update()
	if dropped != nil && app.OnDrop != nil {
		app.guard(func() { app.OnDrop(dropped) })
	}
	app.guard(app.update)
	app.updated = time.Now()
	l.stale, l.updateTime = true, app.updated.Sub(start)
	l.busy += l.updateTime
	return nil
}

// ownClock is false while a test says when frames happen.
func (l *loop) ownClock() bool { return l.probe.Host == "" }

func (l *loop) Draw(screen *ebiten.Image) {
	app, scene := l.app, l.app.top()
	if scene == nil {
		return
	}
	start := time.Now()
	moving := !scene.Still() || app.idle <= settleSeconds || len(app.toasts) > 0
	resting := !moving && !app.stirred
	// Whatever has been moving is drawn once more, as it came to rest.
	l.busy, app.stirred = 0, moving
	if !resting || l.stale && !l.ownClock() {
		app.guard(func() { l.report = app.Render(screen, l.scale, func() { l.paint(screen, scene) }) })
		l.stale = false
	}
	l.probe.observe(app.top(), Observation{Report: l.report, UpdateTime: l.updateTime, DrawTime: time.Since(start)})
	if resting && l.ownClock() && runtime.GOOS != "js" {
		time.Sleep(nap)
	}
}

func (l *loop) paint(screen *ebiten.Image, scene Scene) {
	app := l.app
	screen.Fill(gfx.Ground)
	app.Input.ClearHotspots()
	scene.Draw()
	if app.entered < fadeSeconds && !app.Comfort.ReducedMotion {
		app.Layer()
		app.Rect(app.Screen.Grow(1), 0, gfx.Ground.Fade(1-effects.EaseOut(app.entered/fadeSeconds)))
	}
	app.toasts.draw(app.Kit, app.Screen)
}

// LayoutF asks for one pixel for each of the display's, which keeps HiDPI sharp.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	pixels := physics.V(max(1, math.Ceil(width*density)), max(1, math.Ceil(height*density)))
	if pixels != l.pixels {
		l.pixels, l.app.idle = pixels, 0
		l.scale = min(pixels.X/lyingWidth, pixels.Y/lyingHeight)
		if pixels.Y > pixels.X {
			l.scale = min(pixels.X/uprightWidth, pixels.Y/uprightHeight)
		}
		l.app.Screen = gfx.Rect{Max: pixels.Scale(1 / l.scale)}
	}
	return pixels.X, pixels.Y
}

// Layout is required by ebiten.Game, but LayoutF takes its place.
func (l *loop) Layout(width, height int) (int, int) { return width, height }
