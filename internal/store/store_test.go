//go:build !js

package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/store"
)

func noticeIn(t *testing.T, err error, problem store.Problem) *store.Notice {
	t.Helper()
	var notice *store.Notice
	require.ErrorAs(t, err, &notice)
	require.Equal(t, problem, notice.Problem, "%v", err)
	return notice
}

func contents(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(data)
}

func put(t testing.TB, s *store.Store, name, text string) string {
	t.Helper()
	file := filepath.Join(s.Location(), name)
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func TestANewPlayerHasNothingAndNoNotice(t *testing.T) {
	s := store.At(filepath.Join(t.TempDir(), "quintet"))
	settings, err := s.Settings()
	require.NoError(t, err)
	assert.Equal(t, store.DefaultSettings(), settings)
	match, err := s.SavedMatch("race")
	require.NoError(t, err)
	assert.Nil(t, match)
	records, err := s.Records("race")
	require.NoError(t, err)
	assert.Empty(t, records)
	require.NoError(t, s.ForgetMatch("race"))
	assert.NoDirExists(t, s.Location())
}

func TestEachGameHasOneSavedMatch(t *testing.T) {
	s := store.At(t.TempDir())
	require.NoError(t, s.SaveMatch("race", []byte("first")))
	require.NoError(t, s.SaveMatch("race", []byte("second\n")))
	require.NoError(t, s.SaveMatch("drones", []byte("other")))
	require.NoError(t, s.ForgetMatch("drones"))

	match, err := s.SavedMatch("race")
	require.NoError(t, err)
	assert.Equal(t, "second\n", string(match))
	match, err = s.SavedMatch("drones")
	require.NoError(t, err)
	assert.Nil(t, match)
}

func TestARecordKeepsTheBestOfEachPart(t *testing.T) {
	s := store.At(t.TempDir())
	submit := func(result store.Record) bool {
		result.Key = "classic/co-op"
		best, err := s.Submit("arkanoid", result)
		require.NoError(t, err)
		return best
	}
	day := time.Unix(1_800_000_000, 0)
	assert.True(t, submit(store.Record{Score: 10, Medal: store.Gold, Replay: []byte("ten")}))
	assert.True(t, submit(store.Record{Score: 30, Date: day, Replay: []byte("thirty")}))
	assert.False(t, submit(store.Record{Score: 20, Stage: 4, Replay: []byte("twenty")}))
	assert.False(t, submit(store.Record{Score: 30, Replay: []byte("thirty again")}))

	want := store.Record{Key: "classic/co-op", Score: 30, Medal: store.Gold, Stage: 4, Date: day, Replay: []byte("thirty")}
	record, _, err := s.Record("arkanoid", want.Key)
	require.NoError(t, err)
	assert.Equal(t, want, record)
	want.Replay = nil
	records, err := s.Records("arkanoid")
	require.NoError(t, err)
	assert.Equal(t, map[string]store.Record{want.Key: want}, records)
}

func TestTheLowestCostIsTheRecord(t *testing.T) {
	s := store.At(t.TempDir())
	for _, cost := range []int{30, 20, 25} {
		_, err := s.Submit("race", store.Record{Key: "oval", Score: cost, LowerIsBetter: true})
		require.NoError(t, err)
	}
	record, _, err := s.Record("race", "oval")
	require.NoError(t, err)
	assert.Equal(t, 20, record.Score)
}

func TestTwoCopiesAtOnceLoseNoRecord(t *testing.T) {
	folder := t.TempDir()
	const rounds = 25
	var copies sync.WaitGroup
	for _, result := range []func(n int) store.Record{
		func(n int) store.Record { return store.Record{Key: "shared", Score: n} },
		func(n int) store.Record { return store.Record{Key: "shared", Stage: n} },
		func(n int) store.Record { return store.Record{Key: fmt.Sprint(n)} },
	} {
		copies.Go(func() {
			s := store.At(folder)
			for n := 1; n <= rounds; n++ {
				_, err := s.Submit("race", result(n))
				assert.NoError(t, err)
			}
		})
	}
	copies.Wait()
	records, err := store.At(folder).Records("race")
	require.NoError(t, err)
	assert.Len(t, records, rounds+1)
	assert.Equal(t, rounds, records["shared"].Score)
	assert.Equal(t, rounds, records["shared"].Stage)
}

func TestOnlyTheNewestReplaysAreKept(t *testing.T) {
	s := store.At(t.TempDir())
	treasured := put(t, s, "replays/0-my-best-ever.qreplay", "mine")
	for n := range 53 {
		require.NoError(t, s.AddReplay("race", fmt.Append(nil, n)))
	}
	recents, err := s.Replays()
	require.NoError(t, err)
	require.Len(t, recents, 50)
	newest, err := s.Replay(recents[0])
	require.NoError(t, err)
	assert.Equal(t, "52", string(newest))
	assert.Equal(t, "3", contents(t, recents[49].File))
	assert.Equal(t, "race", recents[0].Game)
	assert.WithinDuration(t, time.Now(), recents[0].Date, time.Minute)
	assert.FileExists(t, treasured)
}

func TestLevelsArePlainFilesInTheirGamesFolder(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "levels/race/dropped2", "##")
	put(t, s, "levels/race/.DS_Store", "")
	require.NoError(t, s.SaveLevel("race", "Côte d'Azur.txt", []byte("#.#")))

	names, err := s.Levels("race")
	require.NoError(t, err)
	assert.Equal(t, []string{"Côte d'Azur.txt", "dropped2"}, names)
	level, err := s.Level("race", names[0])
	require.NoError(t, err)
	assert.Equal(t, "#.#", string(level))
	for _, name := range []string{"", "..", "../../settings.toml", `a\b`, "c:d", "line\nbreak"} {
		_ = noticeIn(t, s.SaveLevel("race", name, nil), store.BadName)
	}
}

func TestACrashReportLiesBesideItsReplay(t *testing.T) {
	file, err := store.At(t.TempDir()).ReportCrash("stack", []byte("replay"))
	require.NoError(t, err)
	assert.Equal(t, "stack", contents(t, file))
	assert.Equal(t, "replay", contents(t, file[:len(file)-len(".txt")]+".qreplay"))
}
