package engine

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/replay"
	"quintet/physics"
	"quintet/tests/samples"
)

// BenchmarkFigureSimAndSeek times a whole recorded match through sim, and then
// the slowest of some seeks in its replay, each in a player that has cached nothing.
func BenchmarkFigureSimAndSeek(b *testing.B) {
	const seeks = 12
	for _, size := range samples.Sizes() {
		b.Run(size.Name(), func(b *testing.B) {
			file := filepath.Join(b.TempDir(), "match.qreplay")
			start := time.Now()
			require.Zero(b, cli.Run(b.Context(), games.All(), append(size.Args("sim"), "--record", file), io.Discard, b.Output()))
			b.ReportMetric(time.Since(start).Seconds()*1000, "sim-ms")

			data, err := os.ReadFile(file)
			require.NoError(b, err)
			recorded, err := replay.Read(bytes.NewReader(data))
			require.NoError(b, err)
			game, err := games.Catalog().Find(size.Game)
			require.NoError(b, err)
			var slowest time.Duration
			var random physics.Rand
			for range seeks {
				player, err := replay.NewPlayer(game, recorded)
				require.NoError(b, err)
				start := time.Now()
				player.Seek(1 + random.IntN(recorded.Ticks))
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(recorded.Duration.Seconds(), "match-s")
			b.ReportMetric(slowest.Seconds()*1000, "seek-ms")
			b.ReportMetric(float64(len(data))/1000, "file-KB")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFigureJoin times a watcher's way into a running match on loopback, until it has caught up.
func BenchmarkFigureJoin(b *testing.B) {
	tickOf := func(room netplay.Room) (tick int) {
		room.Read(func(frame netplay.Frame) { tick = frame.Match.Tick() })
		return tick
	}
	for _, size := range samples.Sizes() {
		b.Run(size.Name(), func(b *testing.B) {
			options := host.Options{Listen: "127.0.0.1:0", Setup: size.Setup(b, games.Catalog()), Watch: true, Eager: true}
			room, err := host.Open(games.Catalog(), options)
			require.NoError(b, err)
			defer room.Close()
			time.Sleep(3 * time.Second)
			room.Update(0)
			reached := tickOf(room)
			require.Positive(b, reached)

			start := time.Now()
			watcher := client.Join(games.Catalog(), room.Invitation(), client.Options{Watch: true})
			defer watcher.Close()
			for tickOf(watcher) < reached {
				require.NoError(b, watcher.Err())
				time.Sleep(time.Millisecond)
				watcher.Update(time.Millisecond)
			}
			b.ReportMetric(time.Since(start).Seconds()*1000, "join-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}
