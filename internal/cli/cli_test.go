package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/toy"
	"quintet/scenes/stage"
)

// printed is all that a command line gave.
type printed struct {
	status         int
	stdout, stderr string
}

func runWith(t *testing.T, games entities.Catalog, args ...string) printed {
	t.Helper()
	var stdout, stderr strings.Builder
	var listed stage.Games
	for _, game := range games {
		listed = append(listed, stage.Game{Rules: game})
	}
	status := Run(t.Context(), listed, args, &stdout, &stderr)
	return printed{status, stdout.String(), stderr.String()}
}

func runToy(t *testing.T, args ...string) printed {
	t.Helper()
	return runWith(t, toy.Catalog(), args...)
}

func scratchFile(t *testing.T, name, text string) string {
	t.Helper()
	name = filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	tree := kong.Must(&commands{}, kong.Vars{"version": "", "games": ""}).Model
	require.NotEmpty(t, tree.Children)
	for _, command := range tree.Children {
		if command.Hidden {
			continue
		}
		got := runToy(t, command.Name, "--help")
		assert.Zero(t, got.status, command.Name)
		assert.Regexp(t, `(?s)Examples?:.*\n    quintet`, got.stdout)
		assert.Empty(t, got.stderr)
	}
}

func TestVersionNamesTheReleaseAndCommit(t *testing.T) {
	got := runToy(t, "--version")
	assert.Zero(t, got.status)
	assert.Regexp(t, `^quintet \d+\.\d+\.\d+ \(commit \w+.*\)\n$`, got.stdout)
}

func TestAMistakeGetsOneClearLine(t *testing.T) {
	for line, want := range map[string]string{
		"sim chess":                            `no game "chess": choose from drift, guess`,
		"sim drift --rnus 3":                   `did you mean "--runs"`,
		"sim drift --runs 0":                   "--runs must be at least 1",
		"sim drift --ticks=-1":                 "--ticks cannot be negative",
		"sim drift --level nowhere":            "the built-in levels are long, short",
		"sim drift --mode sideways":            "choose from far, near",
		"sim drift --seat human":               "sim seats only bots",
		"sim drift --seat program":             `no seat "program"`,
		"sim guess --seat easy,easy,easy":      "3 seats asked for",
		"sim drift --set wind=gale":            `no wind "gale"`,
		"sim drift --landing":                  `no option "landing"; it has wind`,
		"sim drift --lenient":                  `no option "lenient"`,
		"sim drift --track 2":                  `no option "track"`,
		"sim drift --record nowhere/x.qreplay": "--record: ",
		"replay nowhere.qreplay --verify":      "nowhere.qreplay",
		"replay cli_test.go --verify":          "cli_test.go: not a Quintet replay",
		"check drift \x1b[2Jnowhere":           "\uFFFD[2Jnowhere: no such file",
	} {
		got := runToy(t, strings.Fields(line)...)
		assert.NotZero(t, got.status, line)
		assert.Empty(t, got.stdout, line)
		assert.Regexp(t, "^quintet: .*\n$", got.stderr, line)
		assert.Contains(t, got.stderr, want, line)
	}
}

func TestPlayDrawsASeedUnlessGivenOne(t *testing.T) {
	seedOf := func(flags matchFlags) uint64 {
		r, err := flags.playRequest(toy.Catalog())
		require.NoError(t, err)
		assert.Equal(t, entities.SeatsOf(0, 1), r.setup.Humans())
		return r.setup.Seed
	}
	first, second := seedOf(matchFlags{Game: "drift"}), seedOf(matchFlags{Game: "drift"})
	assert.NotEqual(t, first, second)
	assert.Zero(t, seedOf(matchFlags{Game: "drift", Seed: new(uint64)}))
}

func TestCheckGoesOnAfterABadFileAndThenFails(t *testing.T) {
	bad, good := scratchFile(t, "bad", "nonsense"), scratchFile(t, "good", "1 1 0 0")
	got := runToy(t, "check", "drift", bad, good, "short")
	assert.Equal(t, exitFailed, got.status)
	assert.Equal(t, good+": \nshort: \n2 files, 2 levels\n", got.stdout)
	assert.Equal(t, "quintet: "+bad+": not a level of drift\nquintet: 1 of 3 files could not be read\n", got.stderr)
}

func TestCheckOfOneLevelListsTheWaysToPlayIt(t *testing.T) {
	got := runToy(t, "check", "drift", "long")
	assert.Zero(t, got.status)
	assert.Contains(t, got.stdout, "  modes: far, near\n  seats: north, south, east, west\n  option wind: off, on\n1 file, 1 level\n")
}

func TestARecordedMatchVerifiesAndListsItsEvents(t *testing.T) {
	file := filepath.Join(t.TempDir(), "match.qreplay")
	played := runToy(t, "sim", "drift", "--level", "short", "--record", file)
	checksum := played.stdout[strings.Index(played.stdout, "checksum"):]

	assert.Equal(t, printed{stdout: "verified: drift, short, won by south after 30 ticks (" + checksum}, runToy(t, "replay", file, "--verify"))
	assert.Equal(t, printed{stdout: "10\t0-20\n20\t0-10\n30\t0-0\n"}, runToy(t, "replay", file, "--events"))

	got := runWith(t, entities.Catalog{toy.Drift{Revision: 1}}, "replay", file, "--verify")
	assert.Equal(t, exitFailed, got.status)
	assert.Contains(t, got.stderr, "version 1 of the drift rules")
}

func TestEachRunIsRecordedUnderItsSeed(t *testing.T) {
	folder := t.TempDir()
	runToy(t, "sim", "guess", "--seed", "7", "--runs", "2", "--record", filepath.Join(folder, "m.qreplay"))
	for _, name := range []string{"m-7.qreplay", "m-8.qreplay"} {
		assert.Zero(t, runToy(t, "replay", filepath.Join(folder, name), "--verify").status)
	}
}
