package store_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/store"
)

// These tests change or end a process, so each runs again as a child of itself.
const childFolder = "QUINTET_TEST_STORE"

func child(t *testing.T, folder string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$")
	command.Env = append(os.Environ(), childFolder+"="+folder)
	return command
}

// saveAll writes version n of every kind of file that is ever replaced.
func saveAll(s *store.Store, n int) []error {
	filler := bytes.Repeat([]byte{byte(n)}, 256<<10)
	settings := store.DefaultSettings()
	settings.Name = fmt.Sprint(n)
	_, recordErr := s.Submit("race", store.Record{Key: "oval", Score: n, Replay: filler})
	return []error{recordErr, s.SaveMatch("race", filler), s.SaveLevel("race", "mine", filler), s.SaveSettings(settings)}
}

// requireWhole checks that every file is a whole version from least to most.
func requireWhole(t *testing.T, s *store.Store, least, most int) {
	t.Helper()
	record, _, err := s.Record("race", "oval")
	require.NoError(t, err)
	match, err := s.SavedMatch("race")
	require.NoError(t, err)
	level, err := s.Level("race", "mine")
	require.NoError(t, err)
	for _, data := range [][]byte{record.Replay, match, level} {
		require.Equal(t, 256<<10, bytes.Count(data, data[:1]))
		require.GreaterOrEqual(t, int(data[0]), least)
		require.LessOrEqual(t, int(data[0]), most)
	}
	settings, err := s.Settings()
	require.NoError(t, err)
	require.NotEmpty(t, settings.Name)
	levels, err := s.Levels("race")
	require.NoError(t, err)
	require.Equal(t, []string{"mine"}, levels)
}

func requireRefused(t *testing.T, s *store.Store, problem store.Problem, sentence string) {
	t.Helper()
	_, crashErr := s.ReportCrash("a report that is longer than the room left", nil)
	for _, err := range append(saveAll(s, 2), s.AddReplay("race", make([]byte, 1<<16)), crashErr) {
		assert.Contains(t, noticeIn(t, err, problem).Error(), sentence)
		assert.True(t, store.WriteFailed(err))
	}
	requireWhole(t, s, 1, 1)
}

func requireChildPasses(t *testing.T, folder string) {
	t.Helper()
	output, err := child(t, folder).CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
}

func TestBeingKilledDuringASaveLosesNothing(t *testing.T) {
	if folder := os.Getenv(childFolder); folder != "" {
		for n := 1; n < 256; n++ {
			saveAll(store.At(folder), n)
			fmt.Println("saved", n)
		}
		return
	}
	for round := range 20 {
		folder := t.TempDir()
		saver := child(t, folder)
		out, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		saved := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if n, _ := fmt.Sscanf(lines.Text(), "saved %d", &saved); n == 1 && saved == 1 {
				time.Sleep(time.Duration(round) * 500 * time.Microsecond)
				require.NoError(t, saver.Process.Kill())
			}
		}
		require.Error(t, saver.Wait())
		requireWhole(t, store.At(folder), saved, saved+1)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	folder := os.Getenv(childFolder)
	if folder == "" {
		requireChildPasses(t, t.TempDir())
		return
	}
	s := store.At(folder)
	saveAll(s, 1)
	// The kernel now cuts each write short after 16 bytes, as a disk does when it fills.
	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 16, Max: limit.Max}))
	requireRefused(t, s, store.Full, "not saved, because there is no room left")
	drafts, err := os.ReadDir(filepath.Join(folder, "unfinished"))
	require.NoError(t, err)
	assert.Empty(t, drafts)

	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	saveAll(s, 2)
	requireWhole(t, s, 2, 2)
}

func TestAReadOnlyFolderLosesNothing(t *testing.T) {
	folder := os.Getenv(childFolder)
	if folder == "" {
		folder = t.TempDir()
		saveAll(store.At(folder), 1)
		setModes(t, folder, 0o555)
		defer setModes(t, folder, 0o755)
		requireChildPasses(t, folder)
		return
	}
	require.NoError(t, os.Chdir(folder)) //nolint:usetesting // The process could not return afterwards.
	if os.Geteuid() == 0 {
		const nobody = 65534
		require.NoError(t, syscall.Setuid(nobody)) // Modes do not bind root.
	}
	requireRefused(t, store.At("."), store.ReadOnly, "not saved, because the folder is read-only")
}

func setModes(t *testing.T, folder string, mode fs.FileMode) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(folder, func(name string, _ fs.DirEntry, _ error) error { return os.Chmod(name, mode) }))
}
