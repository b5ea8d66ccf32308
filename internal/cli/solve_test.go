package cli

import (
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSolvePrintsTheCostAndEveryMove(t *testing.T) {
	got := runToy(t, "solve", scratchFile(t, "straight.txt", "P--F\n"))
	assert.Equal(t, printed{stdout: `least cost 2: 2 moves from row 1, column 1

move  acceleration  velocity  row, column  cost
1     +0, +1        +0, +1    1, 2         1
2     +0, +1        +0, +2    1, 4         2 finish
`}, got)
}

func TestSolvePicksTheTrackAndTheRule(t *testing.T) {
	file := scratchFile(t, "two.txt", "PF\n$\nP-XF\n")
	got := runToy(t, "solve", file, "--track", "2", "--landing", "--json")
	var answer solution
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &answer))
	assert.Equal(t, 2, answer.Cost)
	assert.Equal(t, solvedMove{rowAndColumn{0, 1}, rowAndColumn{0, 2}, rowAndColumn{1, 4}, 1, "finish"}, answer.Moves[1])

	assert.Contains(t, runToy(t, "solve", file, "--track", "3").stderr, "no track 3: the file holds 2")
}

func TestSolveFailsOnATrackWithNoWayThrough(t *testing.T) {
	got := runToy(t, "solve", scratchFile(t, "walled.txt", "P-XF\n"))
	assert.Equal(t, exitFailed, got.status)
	assert.Contains(t, got.stderr, "no way leads from a start to the finish")
	assert.Empty(t, got.stdout)
}

func TestSolveDrawsTheLine(t *testing.T) {
	name := filepath.Join(t.TempDir(), "line.png")
	require.Zero(t, runToy(t, "solve", scratchFile(t, "straight.txt", "P--F\n"), "--png", name).status)
	file, err := os.Open(name)
	require.NoError(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	require.NoError(t, err)
	assert.Equal(t, 4*maxCellPixels, picture.Bounds().Dx())
	assert.NotEqual(t, picture.At(100, 5), picture.At(100, 20), "the line runs along the middle of the road")
}
