//go:build !js

package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/store"
)

func TestEveryDamagedSaveIsKeptAsideAndToldOf(t *testing.T) {
	s := store.At(t.TempDir())
	require.NoError(t, s.SaveMatch("race", []byte("match")))
	sound := contents(t, filepath.Join(s.Location(), "saves/race.save"))
	for i := range sound {
		for _, damaged := range []string{sound[:i], sound[:i] + "~" + sound[i+1:]} {
			put(t, s, "saves/race.save", damaged)
			match, err := s.SavedMatch("race")
			assert.Nil(t, match)
			require.Error(t, err, "%q", damaged)
			assert.Equal(t, damaged, contents(t, noticeIn(t, err, store.Corrupt).KeptAs))
		}
	}
}

func TestANewerSaveIsLeftUntilItsPlaceIsNeeded(t *testing.T) {
	s := store.At(t.TempDir())
	const newer = "quintet save 2 and who knows what"
	file := put(t, s, "saves/race.save", newer)

	_, err := s.SavedMatch("race")
	assert.Contains(t, noticeIn(t, err, store.Newer).Error(), "race.save: the file is from a newer version of Quintet")
	_ = noticeIn(t, s.ForgetMatch("race"), store.Newer)
	assert.Equal(t, newer, contents(t, file))

	err = s.SaveMatch("race", []byte("ours"))
	assert.False(t, store.WriteFailed(err))
	assert.Equal(t, newer, contents(t, noticeIn(t, err, store.Newer).KeptAs))
	match, err := s.SavedMatch("race")
	require.NoError(t, err)
	assert.Equal(t, "ours", string(match))
}

func TestAMatchThatWillNotResumeCanBeKeptAside(t *testing.T) {
	s := store.At(t.TempDir())
	require.NoError(t, s.SaveMatch("race", []byte("under newer rules")))
	notice := noticeIn(t, s.SetMatchAside("race", errors.New("rules 9")), store.Unreadable)
	require.NoError(t, s.SaveMatch("race", nil))
	assert.Contains(t, contents(t, notice.KeptAs), "under newer rules")
}

func TestAnUnreadableRecordSparesTheOthersAndIsKept(t *testing.T) {
	for problem, text := range map[store.Problem]string{store.Corrupt: "\x00\x00", store.Newer: "quintet record 2 0\n"} {
		s := store.At(t.TempDir())
		_, err := s.Submit("race", store.Record{Key: "oval", Score: 1})
		require.NoError(t, err)
		folders, err := os.ReadDir(filepath.Join(s.Location(), "records/race"))
		require.NoError(t, err)
		file := put(t, s, "records/race/"+folders[0].Name()+"/other.record", text)

		_, err = s.Submit("race", store.Record{Key: "oval", Score: 2})
		if notice := noticeIn(t, err, problem); problem == store.Corrupt {
			file = notice.KeptAs
		}
		assert.Equal(t, text, contents(t, file))
		records, _ := s.Records("race")
		assert.Equal(t, 2, records["oval"].Score)
	}
}

func TestUnreadableSettingsAreLeftAndThenKeptAside(t *testing.T) {
	for problem, text := range map[store.Problem]string{store.Corrupt: "name = 'Ada\n", store.Newer: "version = 2\nvolume = 3\n"} {
		s := store.At(t.TempDir())
		file := put(t, s, "settings.toml", text)
		settings, err := s.Settings()
		_ = noticeIn(t, err, problem)
		assert.Equal(t, store.DefaultSettings(), settings)
		assert.Equal(t, text, contents(t, file))

		assert.Equal(t, text, contents(t, noticeIn(t, s.SaveSettings(settings), problem).KeptAs))
		_, err = s.Settings()
		require.NoError(t, err)
	}
}

func FuzzSave(f *testing.F) {
	f.Add("quintet save 1 00000000\n")
	f.Add("quintet save 2\n")
	f.Fuzz(func(t *testing.T, text string) {
		s := store.At(t.TempDir())
		file := put(t, s, "saves/race.save", text)
		if _, err := s.SavedMatch("race"); err != nil {
			var notice *store.Notice
			require.ErrorAs(t, err, &notice)
			if notice.KeptAs != "" {
				file = notice.KeptAs
			}
		}
		assert.Equal(t, text, contents(t, file))
	})
}
