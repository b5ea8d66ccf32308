package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
)

func TestAnOutputNeverOverwritesTheInput(t *testing.T) {
	track := scratchFile(t, "track-2.txt", "P--F\n")
	folder := filepath.Dir(track)
	link := filepath.Join(folder, "link")
	require.NoError(t, os.Link(track, link))
	for _, args := range [][]string{
		{"solve", track, "--png", track},
		{"solve", track, "--png", link},
		{"sim", "race", "--level", track, "--record", track},
		{"sim", "race", "--level", track, "--record", filepath.Join(folder, "track.txt"), "--runs=2"},
		{"sim", "regatta", "--cockpit", "cat " + track, "--record", track},
	} {
		got := runWith(t, games.Catalog(), args...)
		assert.Equal(t, exitFailed, got.status, args)
		assert.Contains(t, got.stderr, "would overwrite", args)
		text, err := os.ReadFile(track)
		require.NoError(t, err)
		assert.Equal(t, "P--F\n", string(text), args)
	}
}

func TestAnOutputThatCannotBeWrittenIsRefusedBeforeTheWork(t *testing.T) {
	folder := t.TempDir()
	picture := filepath.Join(folder, "wins.png")
	for _, flags := range [][]string{
		{"--record", folder},
		{"--csv", folder},
		{"--csv", filepath.Join(scratchFile(t, "file", ""), "below.csv")},
		{"--csv", picture, "--plot", picture},
	} {
		got := runWith(t, games.Catalog(), append([]string{"sim", "drones"}, flags...)...)
		assert.Equal(t, exitFailed, got.status, flags)
		assert.Contains(t, got.stderr, flags[0])
		assert.Empty(t, got.stdout, flags)
	}
	assert.NoFileExists(t, picture)
}

func TestOneRunIsToldInWords(t *testing.T) {
	got := runWith(t, games.Catalog(), "sim", "race", "--level", scratchFile(t, "track.txt", "P--F\n"), "--seat", "hard")
	assert.Contains(t, got.stdout, "  cars:\n    1: cost 2, crashes 0, finished true, moves 2\n")
}

func TestHelpIsAlsoACommand(t *testing.T) {
	assert.Equal(t, runToy(t, "--help"), runToy(t, "help"))
	assert.Equal(t, runToy(t, "sim", "--help"), runToy(t, "help", "sim"))
}
