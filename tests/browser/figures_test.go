//go:build !js

package browser

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"quintet/assets/web"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

// BenchmarkFigureBrowserLoad times an invitation from the click to the first
// frame and to the lobby, on a first visit and on a second.
func BenchmarkFigureBrowserLoad(b *testing.B) {
	server := serve(b)
	game, err := os.Stat(filepath.Join(theProduct(b).site, web.Game))
	require.NoError(b, err)
	for b.Loop() {
		browser := launch(b)
		for _, visit := range []string{"first", "cached"} {
			tab := open(browser, b, phone(), newRoom(b, server).invitation.Link())
			tab.untilSays("I am ready")
			b.ReportMetric(evaluate[float64](tab, "performance.now()"), visit+"-joined-ms")
			b.ReportMetric(evaluate[float64](tab, `performance.getEntriesByName("first frame")[0].startTime`), visit+"-frame-ms")
			tab.close()
		}
	}
	b.ReportMetric(float64(game.Size())/1e6, "download-MB")
}

// BenchmarkFigureBrowserDrones finds the largest battle whose opening a watching browser keeps up with.
func BenchmarkFigureBrowserDrones(b *testing.B) {
	theProduct(b)
	for b.Loop() {
		largest := 0
		for _, size := range []int{10000, 25000, 50000, 75000, 100000} {
			if !follows(b, size) {
				break
			}
			largest = size
		}
		b.ReportMetric(float64(largest), "drones")
	}
}

// follows reports whether a browser takes nearly all of the ticks in their time, and never says that it is behind.
func follows(b *testing.B, size int) bool {
	const fighting, watched, ticksPerSecond, enough = 15 * time.Second, 5 * time.Second, 20, 0.9
	// The small screen keeps drawing in software from deciding the figure.
	tab := open(launch(b), b, chromedp.EmulateViewport(320, 180), serve(b, "--open", "drones", "--level", swarm(b, size)).Link())
	defer tab.close()
	behind := func(frame driver.Frame) bool { return frame.Says("Catching up") || frame.Says("too slow") }
	tab.until("the battle", shows("drones"))
	time.Sleep(fighting)
	first, start := tab.look(), time.Now()
	last, fellBehind := first, false
	for time.Since(start) < watched {
		time.Sleep(watched / 10)
		last = tab.look()
		fellBehind = fellBehind || behind(last)
	}
	rate := float64(last.Match().Tick()-first.Match().Tick()) / time.Since(start).Seconds()
	b.Logf("%d drones: %.1f ticks a second, behind: %v", size, rate, fellBehind)
	return rate >= enough*ticksPerSecond && !fellBehind
}

// swarm writes a level as dense as the built-in swarms, with its four armies face to face.
func swarm(b *testing.B, size int) string {
	half := int(math.Sqrt(float64(size)) * 5 / 2)
	text := fmt.Sprintf("scenario 1\ntitle Swarm\nfield %d %d\nsight 22\n", 2*half+20, 2*half+20)
	var teams strings.Builder
	for i, team := range []string{"red", "green", "blue", "violet"} {
		x, y := i%2*(half+20), i/2*(half+20)
		fmt.Fprintf(&teams, "team %s drones %d castle %d %d camp %d %d %d %d\n", team, size/4, x+half/2, y+half/2, x, y, half, half)
	}
	return fixture.File(b, "swarm.txt", text+teams.String())
}
