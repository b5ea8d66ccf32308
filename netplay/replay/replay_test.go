package replay_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/netplay/toy"
)

const tick = time.Second / 60

// record plays a bot against a seat that walks right and commands now and then.
// It returns the replay as read back from a file, and every tick's checksum.
func record(t testing.TB, game entities.Game, level entities.Level) (*replay.Replay, []uint64) {
	t.Helper()
	match, err := entities.Begin(game, entities.Setup{Level: level, Seed: 7, Players: entities.Players(entities.Human, entities.Easy)})
	require.NoError(t, err)
	runner, recorder := entities.NewRunner(match), replay.NewRecorder(match)
	runner.OnTick = recorder.Record
	sums := []uint64{match.Checksum()}
	require.NoError(t, runner.Submit(entities.Input{Held: toy.Right}))
	for runner.StepNow(t.Context()) {
		sums = append(sums, match.Checksum())
		if match.Tick()%100 == 0 {
			require.NoError(t, runner.Submit(entities.Input{Command: []byte("go")}))
		}
	}
	read, err := replay.Read(bytes.NewReader(file(t, recorder.Replay())))
	require.NoError(t, err)
	return read, sums
}

func file(t testing.TB, r *replay.Replay) []byte {
	t.Helper()
	var data bytes.Buffer
	require.NoError(t, replay.Write(&data, r))
	return data.Bytes()
}

func shown(session netplay.Session) (frame netplay.Frame) {
	session.Read(func(f netplay.Frame) { frame = f })
	return frame
}

// land updates a seeker until its seek has ended.
func land(seeker netplay.Seeker) {
	for shown(seeker).Link.Trouble == netplay.CatchingUp {
		seeker.Update(0)
	}
}

func TestRecordedMatchVerifies(t *testing.T) {
	recorded, sums := record(t, toy.Drift{}, toy.DriftLevel(1000, tick, 0, 0))
	require.NoError(t, replay.Verify(toy.Drift{}, recorded))
	assert.Equal(t, sums[1000], recorded.Checksum)
	assert.Equal(t, 1000*tick, recorded.Duration)
	assert.Equal(t, "north", recorded.Outcome.Winner)
}

func TestVerifyFindsAnotherSeedOrResult(t *testing.T) {
	recorded, _ := record(t, toy.Drift{}, toy.DriftLevel(300, tick, 0, 0))
	reseeded, rigged := *recorded, *recorded
	reseeded.Setup.Seed++
	rigged.Outcome.Winner = "south"
	require.ErrorIs(t, replay.Verify(toy.Drift{}, &reseeded), replay.ErrDiverged)
	require.ErrorIs(t, replay.Verify(toy.Drift{}, &rigged), replay.ErrDiverged)
}

func TestHeaderIsReadWithoutTheRest(t *testing.T) {
	recorded, _ := record(t, toy.Drift{}, toy.DriftLevel(300, tick, 10_000, 0))
	data := bytes.NewReader(file(t, recorded))
	header, err := replay.ReadHeader(data)
	require.NoError(t, err)
	assert.Equal(t, recorded.Header, header)
	assert.Less(t, int(data.Size())-data.Len(), 200)
}

func TestEveryChangedOrMissingByteIsNoticed(t *testing.T) {
	recorded, _ := record(t, toy.Drift{}, toy.DriftLevel(300, tick, 0, 0))
	data := file(t, recorded)
	for i := range data {
		changed := bytes.Clone(data)
		changed[i] ^= 1
		_, err := replay.Read(bytes.NewReader(changed))
		require.Error(t, err, "byte %d changed", i)
		_, err = replay.Read(bytes.NewReader(data[:i]))
		require.Error(t, err, "cut at %d", i)
	}
}

func TestForeignAndNewerFilesAreNamed(t *testing.T) {
	_, err := replay.Read(bytes.NewReader([]byte("hello")))
	require.ErrorIs(t, err, replay.ErrNotReplay)
	_, err = replay.Read(bytes.NewReader([]byte("QUINTET REPLAY\n\x02....")))
	require.ErrorIs(t, err, replay.ErrNewer)
}

func TestPlayerKeepsTheGamesPace(t *testing.T) {
	recorded, _ := record(t, toy.Drift{}, toy.DriftLevel(100, tick, 0, 0))
	player, err := replay.NewPlayer(toy.Drift{}, recorded)
	require.NoError(t, err)
	events := 0
	for range 41 {
		player.Update(tick / 2)
		events += len(shown(player).Events)
	}
	assert.Equal(t, 20, shown(player).Match.Tick())
	assert.InDelta(t, 0.5, shown(player).Fraction, 0.01)
	assert.Equal(t, 2, events)
}

func TestOlderRulesStillReachTheTrueResult(t *testing.T) {
	recorded, sums := record(t, toy.Drift{}, toy.DriftLevel(700, tick, 0, 0))
	newer := toy.Drift{Revision: 1}
	require.EqualError(t, replay.Verify(newer, recorded), "recorded under version 1 of the drift rules, and this program has version 2")

	player, err := replay.NewPlayer(newer, recorded)
	require.NoError(t, err)
	for range 700 {
		player.StepOnce()
	}
	assert.Equal(t, sums[700], shown(player).Match.Checksum())
}

func TestNewerRulesAreRefused(t *testing.T) {
	recorded, _ := record(t, toy.Drift{Revision: 1}, toy.DriftLevel(10, tick, 0, 0))
	_, err := replay.NewPlayer(toy.Drift{}, recorded)
	require.ErrorContains(t, err, "install a newer Quintet")
}

func TestSnapshotsKeepToTheirBudget(t *testing.T) {
	match, err := entities.Begin(toy.Drift{}, entities.Setup{Level: toy.DriftLevel(50_000, tick, 50_000, 0)})
	require.NoError(t, err)
	runner, recorder := entities.NewRunner(match), replay.NewRecorder(match)
	recorder.SetBudget(500_000)
	runner.OnTick = recorder.Record
	for runner.StepNow(t.Context()) {
		continue
	}
	assert.InDelta(t, 450_000, len(file(t, recorder.Replay())), 150_000)
	require.NoError(t, replay.Verify(toy.Drift{}, recorder.Replay()))
}

func TestALargeReplayIsReadBack(t *testing.T) {
	recorded, _ := record(t, toy.Drift{}, toy.DriftLevel(4, tick, 3<<20, 0))
	require.NoError(t, replay.Verify(toy.Drift{}, recorded))
}

func TestViewsHoldOnlyWhatOneSeatSaw(t *testing.T) {
	match, err := entities.Begin(toy.Guess{}, entities.Setup{Seed: 99})
	require.NoError(t, err)
	runner, recorder := entities.NewRunner(match), replay.NewViewRecorder(match, 1)
	runner.OnTick = recorder.Record
	for runner.StepNow(t.Context()) {
		continue
	}
	views, err := replay.Read(bytes.NewReader(file(t, recorder.Replay())))
	require.NoError(t, err)
	require.NoError(t, replay.Verify(toy.Guess{}, views))
	assert.Zero(t, views.Setup.Seed)

	var events []string
	require.NoError(t, replay.Events(toy.Guess{}, views, func(tick int, event entities.Event) error {
		events = append(events, fmt.Sprint(tick, " ", toy.Guess{}.Describe(event)))
		return nil
	}))
	assert.Equal(t, []string{"1 0-1-5", "2 1-0-1", "3 1-1-1"}, events[:3])

	player, err := replay.NewPlayer(toy.Guess{}, views)
	require.NoError(t, err)
	player.Seek(3)
	assert.Equal(t, [2]uint8{0, 5}, shown(player).Match.State.(*toy.GuessState).Numbers)
}
