package replay_test

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/levels"
	"quintet/levels/bricks"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/netplay/toy"
	"quintet/physics"
)

func TestSeekReachesTheStateOfAnyTick(t *testing.T) {
	recorded, sums := record(t, toy.Drift{}, toy.DriftLevel(2000, tick, 0, 0))
	player, err := replay.NewPlayer(toy.Drift{}, recorded)
	require.NoError(t, err)
	var seeker netplay.Seeker = player
	rapid.Check(t, func(t *rapid.T) {
		target := rapid.IntRange(-5, 2005).Draw(t, "tick")
		seeker.Seek(target)
		seeker.StepOnce()
		land(seeker)
		assert.Equal(t, sums[min(max(target, 0)+1, 2000)], shown(seeker).Match.Checksum())
	})
}

// slowReplay plays 600 ticks, each of which takes a third of a frame's budget on a simulated clock.
func slowReplay(t *testing.T, test func(t *testing.T, player *replay.Player, sums []uint64)) {
	synctest.Test(t, func(t *testing.T) {
		recorded, sums := record(t, toy.Drift{}, toy.DriftLevel(600, tick, 0, tickCost))
		player, err := replay.NewPlayer(toy.Drift{}, recorded)
		require.NoError(t, err)
		test(t, player, sums)
	})
}

const tickCost = netplay.FrameBudget / 3

func TestAFarSeekIsSpreadOverFramesAndSaysSo(t *testing.T) {
	slowReplay(t, func(t *testing.T, player *replay.Player, sums []uint64) {
		player.Seek(500)
		assert.Equal(t, 256+3, shown(player).Match.Tick())
		assert.Equal(t, netplay.CatchingUp, shown(player).Link.Trouble)

		start := time.Now()
		player.Update(tick)
		player.Seek(player.Goal() - 1)
		assert.Equal(t, netplay.FrameBudget, time.Since(start), "one frame has one budget")
		assert.True(t, shown(player).Jumped)

		land(player)
		assert.Equal(t, sums[499], shown(player).Match.Checksum())
	})
}

func TestStepsBackReplayFewTicks(t *testing.T) {
	slowReplay(t, func(t *testing.T, player *replay.Player, sums []uint64) {
		player.Seek(500)
		land(player)
		start := time.Now()
		for back := 1; back <= 100; back++ {
			player.Seek(player.Goal() - 1)
			land(player)
			require.Equal(t, sums[500-back], shown(player).Match.Checksum())
		}
		assert.Less(t, time.Since(start), 200*tickCost)
	})
}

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
		land(player)
		player.Seek(tick - 1)
		land(player)
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(float64(len(file))/1000, "file-KB")
}
