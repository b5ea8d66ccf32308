package bricks_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels"
	"quintet/levels/bricks"
)

// lbreakoutLevel fills the start of each grid with the given cells.
func lbreakoutLevel(brickCells, bonusCells string) string {
	grid := func(cells string) string {
		var rows strings.Builder
		cells += strings.Repeat(".", 14*18-len(cells))
		for row := range 18 {
			rows.WriteString(cells[14*row:14*row+14] + "\n")
		}
		return rows.String()
	}
	return "Level:\nAndr\xe9\nFirst\nBricks:\n" + grid(brickCells) + "Bonus:\n" + grid(bonusCells)
}

func debianSets(t testing.TB) []*arkanoid.Set {
	t.Helper()
	paths, _ := filepath.Glob("/usr/share/games/lbreakouthd/levels/*")
	if len(paths) == 0 {
		t.Skip("Debian's lbreakouthd-data is not installed")
	}
	var sets []*arkanoid.Set
	for _, path := range paths {
		level, err := levels.ReadFile(path)
		require.NoError(t, err)
		sets = append(sets, read(t, level))
	}
	return sets
}

func TestLBreakoutBricksKeepTheirMeaning(t *testing.T) {
	cells := read(t, file(lbreakoutLevel("E#@abcvxyzdk*!", ""))).Stages[0].Cells
	var kinds []arkanoid.Kind
	var lives []uint8
	for _, cell := range cells[:15] {
		kinds, lives = append(kinds, cell.Kind), append(lives, cell.Lives)
	}
	assert.Equal(t, []arkanoid.Kind{
		arkanoid.Steel, arkanoid.Stone, arkanoid.Rubble, arkanoid.Plain, arkanoid.Plain, arkanoid.Plain, arkanoid.Hidden,
		arkanoid.Healing, arkanoid.Healing, arkanoid.Healing, arkanoid.Plain, arkanoid.Plain, arkanoid.Bomb, arkanoid.Sprout, arkanoid.Empty,
	}, kinds)
	assert.Equal(t, []uint8{0, 0, 0, 1, 2, 3, 4, 1, 2, 3, 1, 1, 1, 1, 0}, lives)
}

func TestAllTwentyNineLBreakoutExtrasKeepTheirMeaning(t *testing.T) {
	const codes = "012345+-sbf><jc!*}{glmwp?d~&W"
	var names []string
	for _, cell := range read(t, file(lbreakoutLevel(strings.Repeat("a", 29), codes))).Stages[0].Cells[:29] {
		names = append(names, cell.Extra.Traits().Name)
	}
	assert.Equal(t, "200 500 1000 2000 5000 10000 wider narrower sticky ball freeze fast slow joker chaos reset explosive "+
		"magnet jinx gold life energy floor laser surprise darkness ghost prolong weak", strings.Join(names, " "))
}

func TestLBreakoutSetReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := lbreakoutLevel("abc", "+")
	want := read(t, file(clean))
	assert.Equal(t, "André", want.Stages[0].Author)
	for name, text := range map[string]string{
		"version":      "Version: 1.00\n" + clean,
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"15th cell":    strings.ReplaceAll(clean, ".\n", ".x\n"),
		"blank lines":  strings.ReplaceAll(clean, "\n", "\n\n"),
		"marked UTF-8": "\uFEFF" + strings.ReplaceAll(clean, "\xe9", "é"),
	} {
		assert.Equal(t, want, read(t, file(text)), name)
	}
}

func TestBrokenLBreakoutSetGetsItsLineAndCause(t *testing.T) {
	clean := lbreakoutLevel("abc", "+")
	for text, want := range map[string]string{
		lbreakoutLevel("abQ", ""):                         "test:5: no brick 'Q', in column 3",
		lbreakoutLevel("a", "P"):                          "test:24: no bonus 'P', in column 1",
		strings.Replace(clean, "abc", "a", 1):             "test:5: a brick row has 14 cells, but this has 12",
		strings.Replace(clean, "..............\n", "", 1): "test:22: only 17 of the 18 brick rows",
		strings.Replace(clean, "Bricks:\n", "", 1):        `test:4: expected "Bricks:"`,
		clean[:len(clean)-30]:                             "test:39: only 16 of the 18 bonus rows",
		clean + "..............\n":                        `test:42: expected "Level:"`,
	} {
		_, err := bricks.Read(file(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestDebiansSetsAllReadAndASampleIsPlayedToItsEnd(t *testing.T) {
	sets, count := debianSets(t), 0
	for _, set := range sets {
		count += len(set.Stages)
		written, err := bricks.Write(set)
		require.NoError(t, err)
		require.Equal(t, set, read(t, file(string(written))))
		end, _ := playStage(set.Stages[len(set.Stages)/2], entities.Medium, 1)
		assert.Equal(t, "both", end.Outcome().Winner, set.Title)
	}
	assert.Len(t, sets, 135)
	assert.Equal(t, 3420, count)
}

func BenchmarkFigureLBreakoutLevelsEnd(b *testing.B) {
	sets := debianSets(b)
	for b.Loop() {
		var cleared, passed, stuck, longest float64
		for _, set := range sets {
			for _, stage := range set.Stages {
				switch end, _ := playStage(stage, entities.Medium, 1); {
				case !end.Outcome().Over:
					stuck++
				case end.LivesLeft() == [2]int{}:
					cleared, longest = cleared+1, max(longest, float64(end.Clock)/arkanoid.Second)
				default:
					passed++
				}
			}
		}
		b.ReportMetric(cleared, "cleared")
		b.ReportMetric(passed, "passed")
		b.ReportMetric(stuck, "stuck")
		b.ReportMetric(longest, "longest-seconds")
	}
}
