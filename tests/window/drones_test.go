package window_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/drones"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/tests/window/driver"
)

func battleIn(frame driver.Frame) *drones.Battle { return frame.Match().State.(*drones.Battle) }

// droneField is the part of a 1280×720 window that shows the field and no panel.
func droneField() image.Rectangle { return image.Rect(0, 0, 1000, 600) }

func TestDronesAreWatchedToTheirWinner(t *testing.T) {
	w := host.Open(t, "play", "drones", "--seed", "1")
	w.Wait(300)
	for _, team := range []gfx.Team{gfx.Red, gfx.Green, gfx.Violet, gfx.Blue} {
		pixels, _ := w.Look().Patch(droneField(), gfx.StandardPalette()[team])
		assert.Greater(t, pixels, 100, "team %d is in view", team)
	}
	w.Tap(ebiten.KeyBracketRight, ebiten.KeyBracketRight, ebiten.KeyBracketRight, ebiten.KeyBracketRight)
	frame := w.WaitUntil("the results", 60, driver.Saying(" wins"))

	winner := battleIn(frame).Outcome().Winner
	require.NotEmpty(t, winner)
	assert.True(t, frame.Says(strings.ToUpper(winner[:1])+winner[1:]+" wins"), frame.Texts())
}

func TestDronesCommanderBuysADroneAndChangesAnOrder(t *testing.T) {
	w := host.Open(t, "play", "drones", "--seed", "1", "--seat", "human", "--seat", "human")
	w.Wait(10)
	before := w.Look()
	assert.True(t, before.Says("Give your orders"))
	require.Equal(t, 13, battleIn(before).Sides[drones.Red].Alive())

	w.Tap(ebiten.KeyDigit3, ebiten.KeyDigit1, ebiten.KeyDigit8)
	w.Wait(6)
	sides := battleIn(w.Look()).Sides
	assert.Equal(t, 14, sides[drones.Red].Alive())
	assert.Equal(t, 50, sides[drones.Red].Gold)
	assert.Equal(t, [2]drones.Order{drones.Defend, drones.Defend}, sides[drones.Red].Orders)
	assert.Equal(t, [2]drones.Order{drones.Attack, drones.Attack}, sides[drones.Green].Orders)
	assert.Equal(t, 150, sides[drones.Green].Gold)
}

func TestDronesHeadlineKeepsOffTheInspectorOnAPhone(t *testing.T) {
	w := host.OpenWith(t, driver.Options{Args: []string{"play", "drones", "--seed", "1", "--seat", "human"}, Size: image.Pt(390, 844)})
	w.Wait(10)
	w.Tap(ebiten.KeyTab)
	frame := w.Look()
	assert.Greater(t, frame.Find("Give your orders").Y, frame.Find("fire-at-will").Y+20, "it is below the tree's last node")
}

func TestDronesAreCommandedByFingerAndGamepad(t *testing.T) {
	w := host.OpenWith(t, driver.Options{Args: []string{"play", "drones", "--seat", "human"}, Size: image.Pt(540, 1080)})
	w.Touch(w.Look().Find("Buy"))
	w.HoldButton(2, input.PadY)
	w.Wait(6)
	frame := w.Look()
	assert.Equal(t, 14, battleIn(frame).Sides[drones.Red].Alive())
	assert.Equal(t, drones.Attack, battleIn(frame).Sides[drones.Red].Orders[1])
	assert.Empty(t, frame.Overflows())
}

func TestDronesShowTheirTargetAndRunningNodeWhenClicked(t *testing.T) {
	w := host.Open(t, "play", "drones", "--seed", "1")
	w.Wait(180)
	w.Tap(ebiten.KeyP, ebiten.KeyF)
	w.Wait(90)
	followed := w.Look()
	w.Tap(ebiten.KeyF)
	w.Click(followed.Find("Following").Sub(gfx.Vec{X: 300}))
	require.False(t, w.Look().Says("Target:"), "a click on the grass closes the inspector")

	w.Click(gfx.Vec{X: 500, Y: 338})
	frame := w.Look()
	assert.True(t, frame.Says("Target: "), frame.Texts())
	lit := func(node string) int {
		at := frame.Find(node)
		pixels, _ := frame.Patch(image.Rect(200, int(at.Y)-8, 240, int(at.Y)+8), gfx.Panel)
		return 40*16 - pixels
	}
	assert.Greater(t, lit("approach"), 300)
	assert.Zero(t, lit("closest"))
}

func TestDronesInASwarmTakeFewDrawCalls(t *testing.T) {
	w := host.Open(t, "play", "drones", "--level", "swarm-100k")
	w.Wait(30)
	far := w.Look()
	w.Tap(ebiten.KeyF)
	w.Wait(60)
	for _, frame := range []driver.Frame{far, w.Look()} {
		assert.Less(t, frame.DrawCalls, 20)
		coloured := 0
		for _, colour := range gfx.StandardPalette() {
			pixels, _ := frame.Patch(droneField(), colour)
			coloured += pixels
		}
		assert.Greater(t, coloured, 2000)
	}
}

// BenchmarkFigureDronesFrame draws swarm-100k, from the whole field in to a front.
// It reports the zoom at which the median frame is slowest.
func BenchmarkFigureDronesFrame(b *testing.B) {
	for name, size := range map[string]image.Point{"720p": {1280, 720}, "1440p": {2560, 1440}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w := host.OpenWith(b, driver.Options{Args: []string{"play", "drones", "--level", "swarm-100k", "--seed", "1"}, Size: size})
				w.Tap(ebiten.KeyA)
				w.Wait(240)
				var medians []time.Duration
				calls := 0
				for range 7 {
					var times []time.Duration
					for range 7 {
						w.Wait(1)
						frame := w.Look()
						times, calls = append(times, frame.DrawTime), max(calls, frame.DrawCalls)
					}
					slices.Sort(times)
					medians = append(medians, times[len(times)/2])
					w.Hold(18, ebiten.KeyEqual)
				}
				b.ReportMetric(float64(medians[0])/1e6, "ms/frame-whole")
				b.ReportMetric(float64(slices.Max(medians))/1e6, "ms/frame-worst-zoom")
				b.ReportMetric(float64(calls), "draw-calls")
				w.Quit()
			}
		})
	}
}
