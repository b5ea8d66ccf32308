//go:build unix

package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/levels/course"
)

// landlubber asks the same impossible thing in every round.
const landlubber = `read init; while read round; do echo '[{"sailorId":500,"type":"OAR"}]'; done`

func runRegatta(t *testing.T, args ...string) printed {
	t.Helper()
	return runWith(t, entities.Catalog{course.Game{}}, args...)
}

func TestSimLogsACockpitsIgnoredActionsAndItsReplayNeedsNoCockpit(t *testing.T) {
	bot, record := "sh "+scratchFile(t, "lubber.sh", landlubber), filepath.Join(t.TempDir(), "run.qreplay")
	got := runRegatta(t, "sim", "regatta", "--cockpit", bot, "--ticks", "3", "--json", "--record", record)
	require.Equal(t, exitOK, got.status, got.stderr)
	assert.Contains(t, got.stdout, `"ships":[{"name":"lubber","rounds":3,`)
	assert.Equal(t, 3, strings.Count(got.stderr, "\n"))
	assert.Contains(t, got.stderr, `lubber: round 3: ignored {"sailorId":500,"type":"OAR"}: no such sailor on this ship`)

	assert.Equal(t, exitOK, runRegatta(t, "replay", record, "--verify").status)
	assert.Equal(t, 3, strings.Count(runRegatta(t, "replay", record, "--events").stdout, "no such sailor"))
}

func TestTheLeagueRanksShipsOverAllRuns(t *testing.T) {
	quitter := "sh " + scratchFile(t, "quitter.sh", "exit 3")
	got := runRegatta(t, "sim", "regatta", "--seat", "easy", "--cockpit", quitter, "--cockpit", quitter, "--runs", "2")
	require.Equal(t, exitOK, got.status, got.stderr)
	assert.Regexp(t, `1 +Ship 1 \(easy\) +2 +2 +\d+\.\d +\d+\.\d +-
 +2 +quitter +0 +0 +0\.0 +- +2 GENERIC_CLIENT_ERROR
 +2 +quitter 2 +0 +0 +0\.0 +- +2 GENERIC_CLIENT_ERROR
$`, got.stdout)
	assert.Contains(t, got.stderr, "seed 2, quitter 2: round 1: put out, GENERIC_CLIENT_ERROR: it ended (exit status 3)")
}

func TestASingleRegattaSaysWhyAShipWasPutOut(t *testing.T) {
	got := runRegatta(t, "sim", "regatta", "--cockpit", "sleep 60", "--cockpit-time", "20ms")
	assert.Regexp(t, `sleep +1 +0 .*OUT_OF_TIME: no reply within 40ms`, got.stdout)
}

func TestACockpitIsRefusedWhereItCannotSail(t *testing.T) {
	assert.Contains(t, runToy(t, "sim", "drift", "--cockpit", "true").stderr, "--cockpit is for regatta only")
	assert.Contains(t, runRegatta(t, "sim", "regatta", "--cockpit", " ").stderr, "--cockpit needs a command")
	crowd := runRegatta(t, "sim", "regatta", "--level", "duel", "--seat", "easy,easy", "--cockpit", "true")
	assert.Contains(t, crowd.stderr, "3 seats asked for, but this level has 2")
}
