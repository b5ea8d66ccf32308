package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/tests/samples"
)

// BenchmarkFigureJoin times a watcher's way into a running match on loopback, until it has caught up.
func BenchmarkFigureJoin(b *testing.B) {
	tickOf := func(room netplay.Room) (tick int) {
		room.Read(func(frame netplay.Frame) { tick = frame.Match.Tick() })
		return tick
	}
	for _, size := range samples.Sizes() {
		b.Run(size.Name(), func(b *testing.B) {
			options := host.Options{Listen: "127.0.0.1:0", Setup: size.Setup(b, games.Catalog()), Watch: true}
			room, err := host.Open(games.Catalog(), options)
			require.NoError(b, err)
			defer room.Close()
			room.Ask(netplay.Start())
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
