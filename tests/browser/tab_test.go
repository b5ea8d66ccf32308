//go:build !js

package browser

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"quintet/physics"
	"quintet/scenes/shell"
	"quintet/tests/window/driver"
)

// patience bounds every wait, generously, for a loaded machine.
const patience = 90 * time.Second

// Small screens, because every pixel is drawn in software.
func laptop() chromedp.Action[chromedp.Void] { return chromedp.EmulateViewport(640, 360) }

func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// tab is the game in a browser. Any error on its console, such as a breach of its policy, fails the test.
type tab struct {
	t     testing.TB
	ctx   context.Context
	close func()
}

func open(browser context.Context, t testing.TB, screen chromedp.Action[chromedp.Void], link string) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(false))
	require.NoError(t, chromedp.Do(ctx, screen))
	var listening sync.WaitGroup
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			// Oto says this, harmlessly, if two keys are released before sound is allowed.
			if message.Type == "error" && message.Text != "call to released function" || message.IsException() {
				t.Error("the console says:", message)
				cancel()
			} else if message.Type == "log" { // A panic comes this way.
				t.Log(message)
			}
		}
	})
	b := &tab{t: t, ctx: ctx, close: func() { cancel(); listening.Wait() }}
	t.Cleanup(b.close)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "globalThis.quintetProbe = []"})
	b.do(chromedp.Navigate(link))
	return b
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	require.NoError(b.t, err)
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err)
	return value
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, action)
}

// look returns the next frame.
func (b *tab) look() driver.Frame {
	b.t.Helper()
	var observation shell.Observation
	require.NoError(b.t, json.Unmarshal([]byte(evaluate[string](b, "new Promise((tell) => quintetProbe.push(tell))")), &observation))
	return driver.FrameOf(b.t, observation)
}

func (b *tab) until(what string, done func(driver.Frame) bool) driver.Frame {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		frame := b.look()
		if done(frame) && evaluate[bool](b, "cover.hidden") {
			return frame
		}
		require.True(b.t, time.Now().Before(deadline), "waited in vain for %s; the screen says %q", what, frame.Texts())
	}
}

func (b *tab) untilSays(words string) driver.Frame {
	b.t.Helper()
	return b.until(words, driver.Saying(words))
}

// press presses and releases a key, and lets the game see that it is up again.
func (b *tab) press(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key))
	b.look()
	b.look()
}

// hold keeps a key down until the function that it returns is called.
func (b *tab) hold(key string) (release func()) {
	events := kb.Encode([]rune(key)[0])
	call(b, input.DispatchKeyEvent, *events[0])
	return func() { call(b, input.DispatchKeyEvent, *events[len(events)-1]) }
}

// rest keeps a finger down until the function that it returns is called.
func (b *tab) rest(at physics.Vec) (lift func()) {
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
	return func() { touch(input.DispatchTouchEventTypeTouchEnd) }
}

// tapOn taps some words as soon as they show, more quickly than a frame.
func (b *tab) tapOn(words string) {
	b.t.Helper()
	b.rest(b.untilSays(words).Find(words))()
}

// picture keeps a screenshot among the test's artifacts.
func (b *tab) picture(name string) {
	b.t.Helper()
	file := filepath.Join(b.t.ArtifactDir(), strings.ReplaceAll(name, " ", "-")+".png")
	require.NoError(b.t, os.WriteFile(file, run(b, chromedp.CaptureScreenshot()), 0o600))
}

func (b *tab) show() { call(b, page.BringToFront, cdp.Empty{}) }

// closeAsUser lets the page hear that it is closing.
func (b *tab) closeAsUser() {
	b.t.Helper()
	gone, err := chromedp.Detached(b.ctx)
	require.NoError(b.t, err)
	_, _ = chromedp.Call(b.ctx, page.Close, cdp.Empty{}) // The tab may go before it answers.
	<-gone
	b.close()
}
