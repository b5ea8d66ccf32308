package network

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/levels"
	"quintet/levels/bricks"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/tests/fixture"
	"quintet/tests/network/badline"
)

// timed writes a built-in level with a closed floor and a time limit, so that careless players last just that long.
func timed(t testing.TB, name string, seconds int) string {
	t.Helper()
	level, err := levels.Open(bricks.Game{}, name)
	require.NoError(t, err)
	text := regexp.MustCompile(`(?m)^(time|floor):.*\n`).ReplaceAllString(string(level.Data), "")
	text = regexp.MustCompile(`(?m)^blocks:`).ReplaceAllString(text, fmt.Sprintf("time: %d\nfloor: on\nblocks:", seconds))
	return fixture.File(t, name+".bricks", text)
}

// traffic is the most bytes a second that a client sent and got, with the WebSocket's own.
type traffic struct{ up, down float64 }

// badMatch has three processes play a level through a delay, jitter and a stall.
func badMatch(t testing.TB, level string, seconds, balls int) (most traffic) {
	t.Helper()
	server := serve(t, "--open", "arkanoid", "--level", timed(t, level, seconds))
	var lines [2]badline.Line
	var reports [2]*json.Decoder
	for i := range lines {
		lines[i].RoundTrip, lines[i].Jitter = roundTrip, jitter
		proxy, err := lines[i].Listen(server.Address.Host)
		require.NoError(t, err)
		player := exec.CommandContext(t.Context(), os.Args[0])
		player.Env = append(os.Environ(), playerEnv+"="+proxy.Addr().String())
		player.Stderr = os.Stderr
		stdout, err := player.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, player.Start())
		t.Cleanup(func() { _, _ = player.Wait(), proxy.Close() })
		reports[i] = json.NewDecoder(stdout)
	}
	var results [2]report
	for i := range lines {
		require.NoError(t, reports[i].Decode(&results[i]))
		lines[i].Up.Store(0) // The level and the snapshot have come.
		lines[i].Down.Store(0)
	}
	start := time.Now()
	time.Sleep(time.Second)
	lines[0].Stall(2 * time.Second)
	lines[1].Stall(2 * time.Second)
	for i := range lines {
		require.NoError(t, reports[i].Decode(&results[i]))
	}
	played := time.Since(start).Seconds()
	metrics, err := server.Metrics()
	require.NoError(t, err)
	log, _ := server.Stop()

	for i, result := range results {
		up, down := float64(lines[i].Up.Load())/played, float64(lines[i].Down.Load())/played
		t.Logf("client %d: checksum %016x, %d balls, %d of %d presses shown on the next frame, %.0f B/s up, %.0f B/s down",
			i+1, result.Checksum, result.Balls, result.Shown, result.Presses, up, down)
		most = traffic{max(most.up, up), max(most.down, down)}
		assert.Contains(t, log, fmt.Sprintf("checksum=%016x", result.Checksum))
		assert.GreaterOrEqual(t, result.Balls, balls)
		assert.True(t, result.Stalled)
		assert.Positive(t, result.Presses)
		assert.Equal(t, result.Presses, result.Shown)
	}
	if metrics["quintet_snapshots_total"] == 2 { // A machine too busy to keep up needs more.
		assert.Less(t, max(most.up, most.down), 2000.0)
	}
	t.Logf("server: %s, %.0f snapshots", regexp.MustCompile(`ticks=.*`).FindString(log), metrics["quintet_snapshots_total"])
	return most
}

func TestThreeProcessesFinishAMatchOverABadLine(t *testing.T) {
	t.Parallel()
	// The matches mostly wait for the clock, so they overlap however few the cores.
	var matches sync.WaitGroup
	for level, balls := range map[string]int{"classic": 2, "storm": 10_000} {
		matches.Go(func() { t.Run(level, func(t *testing.T) { badMatch(t, level, 5, balls) }) })
	}
	matches.Wait()
}

func BenchmarkFigureArkanoidTraffic(b *testing.B) {
	for level, balls := range map[string]int{"classic": 2, "storm": 10_000} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				most := badMatch(b, level, 6, balls)
				b.ReportMetric(most.up, "up-B/s")
				b.ReportMetric(most.down, "down-B/s")
			}
		})
	}
}

func TestSIGTERMTellsThePlayersAndClosesCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	server := serve(t, "--open", "race")
	ann := client.Join(games.Catalog(), server.Address, client.Options{})
	await(t, "the player is seated", func() bool { return ann.Lobby().Self().Seat == 0 }, ann)
	assert.Len(t, ann.Lobby().Places, 2)
	metrics, err := server.Metrics()
	require.NoError(t, err)
	assert.InDelta(t, 1, metrics["quintet_connections"], 0)

	log, err := server.Stop()
	require.NoError(t, err)
	assert.Contains(t, log, `msg="server closed"`)
	await(t, "the player is told", func() bool { return ann.Err() != nil }, ann)
	requireRefusal(t, ann.Err(), netplay.Closing, "the server is closing")

	late := client.Join(games.Catalog(), server.Address, client.Options{})
	await(t, "a latecomer is told", func() bool { return late.Err() != nil }, late)
	requireRefusal(t, late.Err(), netplay.Unreachable, server.Address.Host)
}

// BenchmarkFigureJoinSwarm joins a battle of 50,000 drones ten seconds in.
func BenchmarkFigureJoinSwarm(b *testing.B) {
	for b.Loop() {
		server := serve(b, "--open", "drones", "--level", "swarm-50k")
		metric := func(name string) float64 {
			metrics, err := server.Metrics()
			require.NoError(b, err)
			return metrics["quintet_"+name+"_total"]
		}
		tickOf := func(room netplay.Room) (tick int) {
			room.Read(func(frame netplay.Frame) { tick = frame.Match.Tick() })
			return tick
		}
		first := client.Join(games.Catalog(), server.Address, client.Options{Watch: true})
		await(b, "the battle is on", func() bool { return tickOf(first) > 200 }, first)

		var line badline.Line
		proxy, err := line.Listen(server.Address.Host)
		require.NoError(b, err)
		start, late := time.Now(), metric("late_ticks")
		second := client.Join(games.Catalog(), invite.Address{Host: proxy.Addr().String(), Code: invite.Open}, client.Options{Watch: true})
		await(b, "the newcomer catches up", func() bool { return tickOf(second) >= tickOf(first)-2 }, first, second)
		b.ReportMetric(time.Since(start).Seconds(), "join-s")
		b.ReportMetric(metric("late_ticks")-late, "late-ticks")
		b.ReportMetric(float64(line.Down.Swap(0))/1e6, "snapshot-MB")

		first.Close()
		start = time.Now()
		await(b, "time passes", func() bool { return time.Since(start) > 3*time.Second }, second)
		b.ReportMetric(float64(line.Down.Load())/time.Since(start).Seconds(), "down-B/s")
		require.InDelta(b, 2, metric("snapshots"), 0, "every checksum agreed")
		second.Close()
		_ = proxy.Close()
	}
}
