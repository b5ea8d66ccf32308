//go:build unix

package editor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSavingFollowsALinkAndKeepsTheFilesMode(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "level.txt"), filepath.Join(t.TempDir(), "link.txt")
	require.NoError(t, os.WriteFile(file, []byte("old"), 0o600))
	require.NoError(t, os.Chmod(file, 0o640))
	require.NoError(t, os.Symlink(file, link))
	require.NoError(t, place(link).write(nil, "race", []byte("new")))

	data, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "new", string(data))
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o640), info.Mode())
}

func TestATypedNameStaysInItsFolder(t *testing.T) {
	for _, near := range []place{"", "/levels/old.txt"} {
		for _, name := range []string{"", ".", "..", "../up", "/root", "a/b"} {
			_, err := near.named(name, ".txt")
			require.Error(t, err, name)
		}
	}
	beside, err := place("/levels/old.txt").named("v1.5", ".txt")
	require.NoError(t, err)
	assert.Equal(t, place("/levels/v1.5.txt"), beside)
}
