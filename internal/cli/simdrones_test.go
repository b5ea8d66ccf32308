package cli

import (
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/levels/scenario"
)

func simDrones(t *testing.T, args ...string) printed {
	t.Helper()
	return runWith(t, entities.Catalog{scenario.Game{}}, append([]string{"sim", "drones"}, args...)...)
}

func TestTheStatisticsFileHasARowForEachBattle(t *testing.T) {
	table, picture := filepath.Join(t.TempDir(), "Statistique.csv"), filepath.Join(t.TempDir(), "wins.PNG")
	got := simDrones(t, "--runs=8", "--json", "--csv", table, "--plot", picture)
	require.Zero(t, got.status, got.stderr)

	var want strings.Builder
	want.WriteString("Timer,DroneRouge,DroneVertJaune,DroneViolet,DroneMarronBleu,Vainqueur\n")
	for line := range strings.Lines(got.stdout) {
		var result struct {
			drones.Report
			Ticks  int
			Winner string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &result))
		assert.InDelta(t, float64(result.Ticks)/20, result.Seconds, 1.1)
		left := result.Survivors
		assert.Equal(t, left[result.Winner], result.Alive)
		fmt.Fprintf(&want, "%d,%d,%d,%d,%d,%s\n", result.Seconds, left["red"], left["green"], left["violet"], left["blue"],
			map[string]string{"red": "Rouge", "green": "Vert", "violet": "Violet", "blue": "Bleu"}[result.Winner])
	}
	written, err := os.ReadFile(table)
	require.NoError(t, err)
	assert.Equal(t, want.String(), string(written))

	file, err := os.Open(picture)
	require.NoError(t, err)
	defer file.Close()
	_, err = png.Decode(file)
	assert.NoError(t, err)
}

func TestADrawHasNoWinnerInTheStatistics(t *testing.T) {
	table := filepath.Join(t.TempDir(), "draw.csv")
	require.NoError(t, writeStatistics(table, []battleResult{{seconds: 45, winner: -1}}))
	written, err := os.ReadFile(table)
	require.NoError(t, err)
	assert.Contains(t, string(written), "\n45,0,0,0,0,\n")
}

func TestAnOlderStatisticsFileSurvivesAMistake(t *testing.T) {
	table := scratchFile(t, "old.csv", "kept")
	assert.Contains(t, simDrones(t, "--csv", table, "--ticks=5").stderr, "no battle ended")
	assert.Contains(t, simDrones(t, "--csv", table, "--plot=wins.gif").stderr, "must end in .png")
	assert.Contains(t, runToy(t, "sim", "drift", "--csv", table).stderr, "are for drones")
	written, err := os.ReadFile(table)
	require.NoError(t, err)
	assert.Equal(t, "kept", string(written))
}
