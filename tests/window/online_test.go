package window_test

import (
	"bufio"
	"context"
	"image"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/arkanoid"
	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/netplay/invite"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

// serve runs quintet serve until the test ends.
func serve(t *testing.T, listen string, flags ...string) invite.Address {
	t.Helper()
	printed, stdout := io.Pipe()
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	running.Go(func() {
		defer stdout.Close()
		assert.Zero(t, cli.Run(ctx, games.All(), append([]string{"serve", "--listen", listen}, flags...), stdout, t.Output()))
	})
	t.Cleanup(func() { stop(); running.Wait() })
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	running.Go(func() { _, _ = io.Copy(io.Discard, printed) })
	address, err := invite.Parse(strings.TrimPrefix(line, "serving at "))
	require.NoError(t, err)
	return address
}

func briefArkanoid(t *testing.T, seconds int) string {
	t.Helper()
	return fixture.File(t, "brief.bricks", fixture.BriefArkanoid(seconds))
}

// party is the windows of one room. None may stand still while another is waited for.
type party []*driver.Window

func (p party) until(w *driver.Window, what string, done func(driver.Frame) bool) driver.Frame {
	return w.WaitUntil(what, 1, func(frame driver.Frame) bool {
		if done(frame) {
			return true
		}
		p.play(6)
		return false
	})
}

func (p party) untilSays(w *driver.Window, words string) driver.Frame {
	return p.until(w, words, driver.Saying(words))
}

// play lets frames pass no faster than the room's own clock.
func (p party) play(frames int) {
	for range frames / 2 {
		next := time.Now().Add(time.Second / 30)
		for _, w := range p {
			w.Wait(2)
		}
		time.Sleep(time.Until(next))
	}
}

func TestTwoJoinedWindowsPlayArkanoidToOneChecksum(t *testing.T) {
	server := serve(t, "127.0.0.1:0", "--open", "arkanoid", "--mode", "versus", "--level", briefArkanoid(t, 4))
	red := host.Open(t, "join", server.Host)
	party{red}.untilSays(red, "People here: 1")
	blue := host.OpenWith(t, driver.Options{Args: []string{"join", server.Host}, Size: image.Pt(640, 360)})
	both := party{red, blue}
	both.until(blue, "the match", driver.MatchIsOn)
	blue.PressKey(ebiten.KeyArrowRight)
	both.play(20)

	before := both.until(red, "the match", driver.MatchIsOn)
	red.PressKey(ebiten.KeyArrowLeft)
	red.Wait(1)
	after := red.Look()
	t.Logf("in one frame the paddle went from %v to %v", arkanoidState(before).Paddles[arkanoid.Red].X, arkanoidState(after).Paddles[arkanoid.Red].X)
	assert.Less(t, arkanoidState(after).Paddles[arkanoid.Red].X, arkanoidState(before).Paddles[arkanoid.Red].X)
	assert.Less(t, paddlePixel(t, after, arkanoid.Red), paddlePixel(t, before, arkanoid.Red))

	both.play(240)
	redEnd, blueEnd := both.until(red, "the end", driver.MatchIsOver), both.until(blue, "the end", driver.MatchIsOver)
	t.Logf("after %d ticks, red %016x, blue %016x", redEnd.Match().Tick(), redEnd.Match().Checksum(), blueEnd.Match().Checksum())
	assert.Equal(t, redEnd.Match().Checksum(), blueEnd.Match().Checksum())
	assert.Less(t, arkanoidState(blueEnd).Paddles[arkanoid.Red].X, 100.0)
	assert.Greater(t, arkanoidState(redEnd).Paddles[arkanoid.Blue].X, 600.0)
}

func TestThePingKeepsClearOfTheGamesOwnButtons(t *testing.T) {
	server := serve(t, "127.0.0.1:0", "--open", "drones", "--seat", "human,easy,easy,easy")
	w := host.OpenWith(t, driver.Options{Args: []string{"join", server.Host}, Size: image.Pt(360, 640)})
	party{w}.untilSays(w, "Buy")
	for _, size := range []image.Point{{360, 640}, {640, 360}} {
		w.Resize(size)
		w.Touch(physics.V(100, 100))
		frame := party{w}.untilSays(w, " ms")
		assert.Empty(t, frame.Overflows())
		ping := frame.Labels[slices.IndexFunc(frame.Labels, func(label gfx.Label) bool { return strings.HasSuffix(label.Text, " ms") })]
		buy := frame.Labels[slices.IndexFunc(frame.Labels, func(label gfx.Label) bool { return strings.Contains(label.Text, "Buy") })]
		assert.Greater(t, ping.Pixels.Min.Y, buy.Pixels.Max.Y+buy.Pixels.Height()/2, "at %v", size)
	}
}
