package engine

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/local"
	"quintet/netplay/replay"
	"quintet/physics"
	"quintet/tests/samples"
)

// BenchmarkFigureSimAndSeek times a recorded match through sim, then continuing
// and saving it, and then seeks in its replay.
func BenchmarkFigureSimAndSeek(b *testing.B) {
	for _, size := range samples.Sizes() {
		b.Run(size.Name(), func(b *testing.B) {
			file := filepath.Join(b.TempDir(), "match.qreplay")
			args := append(size.Args("sim"), "--record", file)
			if size.Level == "swarm-100k" {
				args = append(args, "--ticks=2400") // The two busiest of its eighteen minutes.
			}
			start := time.Now()
			require.Zero(b, cli.Run(b.Context(), games.All(), args, io.Discard, b.Output()))
			reportTime(b, time.Since(start), "sim")

			data, err := os.ReadFile(file)
			require.NoError(b, err)
			game, err := games.Catalog().Find(size.Game)
			require.NoError(b, err)
			recorded := timeContinueAndSave(b, game, data)
			timeSeeks(b, game, recorded)
			b.ReportMetric(recorded.Duration.Seconds(), "match-s")
			b.ReportMetric(float64(len(data))/1000, "file-KB")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func reportTime(b *testing.B, d time.Duration, name string) {
	b.ReportMetric(d.Seconds()*1000, name+"-ms")
}

// timeContinueAndSave leaves out the disk.
func timeContinueAndSave(b *testing.B, game entities.Game, file []byte) *replay.Replay {
	start := time.Now()
	recorded, err := replay.Read(bytes.NewReader(file))
	require.NoError(b, err)
	session, err := local.Resume(game, recorded, local.Options{})
	require.NoError(b, err)
	defer session.Close()
	reportTime(b, time.Since(start), "continue")

	start = time.Now()
	require.NoError(b, replay.Write(io.Discard, session.Replay()))
	reportTime(b, time.Since(start), "save")
	return recorded
}

// timeSeeks reports the worst of some seeks, each in a new player and followed
// by a step back: the time to land, and the longest frame on the way.
func timeSeeks(b *testing.B, game entities.Game, recorded *replay.Replay) {
	const seeks = 8
	var opening, landing, back, longestFrame time.Duration
	seek := func(player *replay.Player, tick int) (total time.Duration) {
		for catchingUp := true; catchingUp; {
			start := time.Now()
			player.Update(0)
			player.Seek(tick)
			frame := time.Since(start)
			total, longestFrame = total+frame, max(longestFrame, frame)
			player.Read(func(f netplay.Frame) { catchingUp = f.Link.Trouble == netplay.CatchingUp })
		}
		return total
	}
	var random physics.Rand
	for range seeks {
		start := time.Now()
		player, err := replay.NewPlayer(game, recorded)
		require.NoError(b, err)
		opening = max(opening, time.Since(start))
		tick := 1 + random.IntN(recorded.Ticks)
		landing = max(landing, seek(player, tick))
		back = max(back, seek(player, tick-1))
	}
	reportTime(b, opening, "open")
	reportTime(b, landing, "land")
	reportTime(b, back, "step-back")
	reportTime(b, longestFrame, "frame")
}
