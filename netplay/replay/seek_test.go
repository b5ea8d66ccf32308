package replay_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/levels"
	"quintet/levels/bricks"
	"quintet/netplay/replay"
	"quintet/physics"
)

// BenchmarkFigureSeek reports the slowest of many seeks in ten minutes of
// Arkanoid, each in a player that has cached nothing, and each with a step back.
func BenchmarkFigureSeek(b *testing.B) {
	const ticks = 10 * 60 * 60
	game := bricks.Game{}
	level, err := levels.Open(game, "campaign")
	require.NoError(b, err)
	match, err := entities.Begin(game, entities.Setup{Level: level, Seed: 1, Players: entities.Players(entities.Hard, entities.Hard)})
	require.NoError(b, err)
	runner, recorder := entities.NewRunner(match), replay.NewRecorder(match)
	runner.OnTick = recorder.Record
	for match.Tick() < ticks {
		require.True(b, runner.StepNow(b.Context()))
	}
	file := replay.File(recorder.Replay())
	read, err := replay.Read(bytes.NewReader(file))
	require.NoError(b, err)

	var slowest time.Duration
	var random physics.Rand
	for b.Loop() {
		player, err := replay.NewPlayer(game, read)
		require.NoError(b, err)
		tick, start := 1+random.IntN(ticks), time.Now()
		player.Seek(tick)
		player.Seek(tick - 1)
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(float64(len(file))/1000, "file-KB")
}
