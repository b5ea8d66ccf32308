package bricks_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels"
	"quintet/levels/bricks"
)

const small = `// A note.
format: bricks 1
title: Small
lives: 2

stage: One
speed: 6.5
floor: on
blocks:
  r4  b1+ ..  ?*
  EE  ##  @@  rtP
`

func file(text string) entities.Level { return entities.Level{Name: "test", Data: []byte(text)} }

func TestFileSaysWhatTheStageHolds(t *testing.T) {
	set := read(t, file(small))
	stage := set.Stages[0]
	assert.Equal(t, 2, set.Lives)
	assert.InDelta(t, 6.5, stage.Speed, 0)
	assert.True(t, stage.Floor)
	assert.Equal(t, 4, stage.Columns)
	assert.Equal(t, arkanoid.Cell{Kind: arkanoid.Plain, Colour: arkanoid.Blue, Lives: 1, Extra: arkanoid.Wider}, stage.Cells[1])
	assert.Equal(t, arkanoid.Cell{Kind: arkanoid.Turncoat, Colour: arkanoid.Red, Lives: 2, Extra: arkanoid.Prism}, stage.Cells[7])
}

func TestFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(small, "\n", "\r\n"),
		"byte order mark":  "\uFEFF" + small,
		"blank lines":      strings.ReplaceAll(small, "\n", " \n\n"),
		"tabs":             strings.ReplaceAll(small, "  ", "\t"),
		"capitals":         strings.NewReplacer("speed: ", "SPEED : ", "r4", "R4", "EE", "ee", ": on", ": On").Replace(small),
		"no last line end": strings.TrimSpace(small),
		"bare title":       strings.TrimPrefix(small, "// "),
	} {
		assert.Equal(t, read(t, file(small)), read(t, file(text)), name)
	}
}

func TestBrokenFileGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, broken, want string }{
		{"bricks 1", "bricks 2", `test:2: this release reads the format "bricks 1"`},
		{"6.5", "6,5", "test:7: speed is a number from 1 to 50"},
		{"6.5", "NaN", "test:7: speed is a number"},
		{"floor", "flor", `test:8: no setting "flor"`},
		{"floor: on", "speed: 3", "test:8: speed is given twice"},
		{"floor: on", "regrow: 3", "test:6: a stage whose blocks regrow needs a time"},
		{"floor: on", "top: 490", "test:6: 2 rows reach down to 540"},
		{"r4", "g4", `test:10: cell "g4": no colour 'g'`},
		{"r4", "r5", `test:10: cell "r5": no kind '5'`},
		{"b1+", "b1%", `test:10: cell "b1%": no extra '%'`},
		{"EE ", "", "test:11: this row has 3 cells, but the first has 4"},
		{"blocks:\n", "", `test:9: expected "key: value"`},
		{"r4", strings.Repeat("r4 ", 1e5), "test:10: a row has at most 28 cells"},
		{small, "", "test:1: no stage"},
		{small, strings.Repeat("stage:\nblocks:\nr1\n", 3001), "test:9001: a file has at most 3000 stages"},
	} {
		_, err := bricks.Read(file(strings.Replace(small, c.old, c.broken, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestWrittenLevelReadsBackTheSame(t *testing.T) {
	for _, level := range append(bricks.Game{}.Levels(), file(small)) {
		written, err := bricks.Write(read(t, level))
		require.NoError(t, err)
		assert.Equal(t, read(t, level), read(t, file(string(written))))
	}
}

func TestClassicIsTheOriginalGame(t *testing.T) {
	set := read(t, builtin(t, "classic"))
	want := arkanoid.Stage{
		Title: "Classic", Columns: 10, BlockWidth: 55, BlockHeight: 25, Top: 75, Balls: 2, BallSize: 12, Speed: 7, Strength: 1,
		Cells: slices.Repeat([]arkanoid.Cell{{Kind: arkanoid.Plain, Colour: arkanoid.Neither, Lives: 4}}, 40),
	}
	assert.Equal(t, []arkanoid.Stage{want}, set.Stages)
	assert.Equal(t, 1, set.Lives)
}

func TestWalledInBlockIsWarnedOfOnlyWithoutHelp(t *testing.T) {
	const cage = "blocks:\n.. EE ..\nEE r1 EE\n.. EE ..\n"
	assert.Empty(t, bricks.Warnings(read(t, file("stage:\n"+cage))))
	assert.Len(t, bricks.Warnings(read(t, file("stage:\nhelp: off\n"+cage))), 1)
	assert.Empty(t, bricks.Warnings(read(t, file("stage:\nhelp: off\n"+strings.Replace(cage, "EE", "..", 1)))))
}

func FuzzWhatIsReadCanBeWrittenAndPlayed(f *testing.F) {
	f.Add([]byte(small))
	f.Add([]byte(lbreakoutLevel("aEx#", "+")))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := bricks.Read(entities.Level{Name: "test", Data: data})
		if err != nil {
			var located *levels.Error
			require.ErrorAs(t, err, &located)
			return
		}
		written, err := bricks.Write(set)
		require.NoError(t, err)
		require.Equal(t, set, read(t, file(string(written))))
		s := arkanoid.New(set, 0, len(data)%2 == 0, 1)
		for range arkanoid.StageCountdown + 20 {
			s.Step(entities.Inputs{Held: make([]entities.Held, 2)}, nil)
		}
	})
}
