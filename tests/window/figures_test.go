package window_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/tests/samples"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkFigureLaunch times the way from a new process to a picture on the display.
func BenchmarkFigureLaunch(b *testing.B) {
	commands := map[string][]string{"menu": nil}
	names := []string{"menu"}
	for _, size := range samples.Sizes() {
		commands[size.Name()], names = size.Args("play"), append(names, size.Name())
	}
	for _, name := range names {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for range 5 {
				start := time.Now()
				game := host.Launch(b, commands[name]...)
				times = append(times, time.Since(start))
				require.NoError(b, game.Kill())
			}
			slices.Sort(times)
			b.ReportMetric(milliseconds(times[len(times)/2]), "ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFigureFrame times Update and Draw together, ten seconds into a match of bots.
func BenchmarkFigureFrame(b *testing.B) {
	const frames = 60
	for _, size := range samples.Sizes() {
		b.Run(size.Name(), func(b *testing.B) {
			w := host.Open(b, size.Args("play")...)
			for range 100 {
				w.Wait(6)
				time.Sleep(10 * time.Millisecond) // Slow bots keep real time.
			}
			w.Look()
			var total, worst time.Duration
			for range frames {
				w.Wait(1)
				frame := w.Look()
				total, worst = total+frame.UpdateTime+frame.DrawTime, max(worst, frame.UpdateTime+frame.DrawTime)
			}
			b.ReportMetric(milliseconds(total/frames), "ms-mean")
			b.ReportMetric(milliseconds(worst), "ms-worst")
			b.ReportMetric(float64(w.Look().DrawCalls), "draw-calls")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFigureRest measures the CPU of a window in which nothing moves. It needs Linux and xdotool.
func BenchmarkFigureRest(b *testing.B) {
	b.Run("paused", func(b *testing.B) {
		game := host.Launch(b, "play", "drones")
		require.NoError(b, exec.Command("xdotool", "search", "--sync", "--name", "^Quintet$", "windowfocus", "--sync", "key", "Escape").Run())
		reportRest(b, game, 5*time.Second)
	})
	b.Run("lobby", func(b *testing.B) { reportRest(b, host.Launch(b, "play", "arkanoid", "--host"), 5*time.Second) })
	b.Run("unattended menu", func(b *testing.B) { reportRest(b, host.Launch(b), 45*time.Second) })
}

func reportRest(b *testing.B, game *os.Process, settle time.Duration) {
	const span = 10 * time.Second
	// The fourteenth and fifteenth fields are CPU time, in hundredths of a second.
	hundredths := func() (sum float64) {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", game.Pid))
		require.NoError(b, err)
		for _, field := range strings.Fields(string(stat))[13:15] {
			n, err := strconv.ParseFloat(field, 64)
			require.NoError(b, err)
			sum += n
		}
		return sum
	}
	time.Sleep(settle)
	before := hundredths()
	time.Sleep(span)
	b.ReportMetric((hundredths()-before)/span.Seconds(), "%-of-a-core")
	b.ReportMetric(0, "ns/op")
}
