package driver

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/require"

	"quintet/physics"
)

// Wait lets frames pass, sixty to the second, as fast as the machine can and without drawing them.
func (w *Window) Wait(frames int) {
	w.t.Helper()
	alive := false
	w.host.inFrame(func() {
		w.AdvanceTicks(frames)
		alive = w.WaitTicks()
	})
	require.True(w.t, alive, "the game ended: %v", w.Err())
}

// WaitUntil lets frames pass, a stride at a time, until done holds. Slow bots
// and the network keep real time, so it pauses a little between strides.
func (w *Window) WaitUntil(what string, stride int, done func(Frame) bool) Frame {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		frame := w.Look()
		if done(frame) {
			return frame
		}
		require.True(w.t, time.Now().Before(deadline), "waited in vain for %s; the screen says %q", what, frame.Texts())
		w.Wait(stride)
	}
}

// Tap presses and releases keys, one after another.
func (w *Window) Tap(keys ...ebiten.Key) {
	w.t.Helper()
	for _, key := range keys {
		w.Hold(1, key)
	}
}

// Hold keeps keys down together for some frames, and then lets one more pass.
func (w *Window) Hold(frames int, keys ...ebiten.Key) {
	w.t.Helper()
	for _, key := range keys {
		w.PressKey(key)
	}
	w.Wait(frames)
	for _, key := range keys {
		w.ReleaseKey(key)
	}
	w.Wait(1)
}

// Type types text.
func (w *Window) Type(text string) {
	w.t.Helper()
	for _, character := range text {
		w.TypeRune(character)
	}
	w.Wait(1)
}

// Click clicks a pixel. What can be pressed is what the last Look drew.
func (w *Window) Click(at physics.Vec) {
	w.t.Helper()
	w.MoveCursor(at.X, at.Y)
	w.Wait(1)
	w.PressMouseButton(ebiten.MouseButtonLeft)
	w.Wait(1)
	w.ReleaseMouseButton(ebiten.MouseButtonLeft)
	w.Wait(1)
}

// ClickOn clicks the topmost text that holds the given words.
func (w *Window) ClickOn(words string) {
	w.t.Helper()
	w.Click(w.Look().Find(words))
}

// Touch taps a pixel with a finger.
func (w *Window) Touch(at physics.Vec) {
	w.t.Helper()
	w.PressTouch(1, at.X, at.Y)
	w.Wait(2)
	w.ReleaseTouch(1)
	w.Wait(1)
}

// HoldButton keeps a button of the first gamepad down for some frames.
func (w *Window) HoldButton(frames int, button ebiten.StandardGamepadButton) {
	w.t.Helper()
	for _, step := range []struct {
		state  vmhost.GamepadStandardButtonState
		frames int
	}{{vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}, frames}, {frames: 1}} {
		buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: step.state}
		w.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardButtons: buttons}})
		w.Wait(step.frames)
	}
}
