//go:build !js

package formats

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/store"
	"quintet/internal/version"
)

// Every release's sample of the store holds these same things.

func sampleSettings() store.Settings {
	return store.Settings{
		Name: "Zoë", Language: "pt", Fullscreen: true, ReducedMotion: true, ReducedFlashing: true,
		Palette: "tritan", Server: "localhost:7000", Volume: store.Volume{Master: 90, Effects: 50, Music: 0},
		Keys:    map[string][]string{"pause": {"Escape", "P"}},
		Buttons: map[string][]string{"pause": {"Start"}},
		Setups: map[string]store.Setup{
			"race": {Level: "oval", Mode: "race", Seats: []string{"human", "hard"}, Options: map[string]string{"landing": "on"}},
		},
	}
}

func sampleRecord() store.Record {
	return store.Record{
		Key: "oval/race", Score: 42, LowerIsBetter: true, Medal: store.Silver, Stage: 3,
		Date: time.Unix(1_800_000_000, 0), Replay: []byte("best\x00run"),
	}
}

func sampleDraft() store.Draft {
	return store.Draft{ID: "sample", Name: "mine.txt", Place: "mine.txt", Seen: []byte{1, 2}, Lost: "Dim", Level: []byte("draft"), Page: 2}
}

func TestThisReleaseHasASampleOfTheStore(t *testing.T) {
	folder := "testdata/stores/" + version.Number
	if _, err := os.Stat(folder); err != nil && *add {
		s := store.At(folder)
		_, err := s.Submit("race", sampleRecord())
		require.NoError(t, err)
		require.NoError(t, s.SaveSettings(sampleSettings()))
		require.NoError(t, s.SaveMatch("race", []byte("saved\r\nmatch")))
		require.NoError(t, s.AddReplay("race", []byte("recent")))
		require.NoError(t, s.SaveLevel("race", "mine.txt", []byte("level")))
		require.NoError(t, s.SaveDraft("race", sampleDraft()))
	}
	assert.DirExists(t, folder, "run go test ./tests/formats -add")
}

func TestEveryReleasesStoreOpens(t *testing.T) {
	folders, err := filepath.Glob("testdata/stores/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		s := store.At(t.TempDir())
		require.NoError(t, os.CopyFS(s.Location(), os.DirFS(folder)))

		settings, err := s.Settings()
		require.NoError(t, err)
		assert.Equal(t, sampleSettings(), settings)

		record, _, err := s.Record("race", "oval/race")
		require.NoError(t, err)
		assert.Equal(t, sampleRecord(), record)

		match, err := s.SavedMatch("race")
		require.NoError(t, err)
		assert.Equal(t, "saved\r\nmatch", string(match))

		recents, err := s.Replays()
		require.NoError(t, err)
		require.Len(t, recents, 1)
		recent, err := s.Replay(recents[0])
		require.NoError(t, err)
		assert.Equal(t, "recent", string(recent))

		level, err := s.Level("race", "mine.txt")
		require.NoError(t, err)
		assert.Equal(t, "level", string(level))

		drafts, err := s.Drafts("race")
		require.NoError(t, err)
		require.Len(t, drafts, 1)
		assert.NotZero(t, drafts[0].Date)
		drafts[0].Date = time.Time{}
		assert.Equal(t, sampleDraft(), drafts[0])
	}
}
