package bricks

import (
	"cmp"
	"strings"

	"quintet/entities/arkanoid"
	"quintet/levels"
)

// The grid of every LBreakout level.
const (
	lbreakoutColumns = 14
	lbreakoutRows    = 18
	lbreakoutTop     = 25
)

// isLBreakout reports whether the file has a "Level:" line before any stage of ours.
func isLBreakout(l levels.Lines) bool {
	for line, ok := l.NextFilled(); ok; line, ok = l.NextFilled() {
		if key, _, _ := keyed(line); key == "stage" || key == "blocks" {
			return false
		}
		if isHeading(line, "Level") {
			return true
		}
	}
	return false
}

func readLBreakout(l *levels.Lines, set *arkanoid.Set) error {
	for line, ok := l.NextFilled(); ok; line, ok = l.NextFilled() {
		if !isHeading(line, "Level") {
			if len(set.Stages) > 0 || isHeading(line, "Bricks") {
				return l.Fault("expected \"Level:\", found %.20q", line)
			}
			continue // The version, or a title that someone put above it.
		}
		if len(set.Stages) == MaxStages {
			return l.Fault("a file has at most %d stages", MaxStages)
		}
		stage, err := readLBreakoutLevel(l)
		if err != nil {
			return err
		}
		set.Stages = append(set.Stages, stage)
	}
	return nil
}

func readLBreakoutLevel(l *levels.Lines) (arkanoid.Stage, error) {
	stage := arkanoid.NewStage()
	stage.Columns, stage.Top = lbreakoutColumns, lbreakoutTop
	stage.Cells = make([]arkanoid.Cell, lbreakoutColumns*lbreakoutRows)
	if err := readLBreakoutNames(l, &stage); err != nil {
		return stage, err
	}
	err := readLBreakoutGrid(l, "brick", func(i int, code rune) (known bool) {
		stage.Cells[i], known = cellOf(code)
		return known && !strings.ContainsRune("1234t", code)
	})
	if err != nil {
		return stage, err
	}
	if line, _ := l.NextFilled(); !isHeading(line, "Bonus") {
		return stage, l.Fault("expected \"Bonus:\" after %d rows of bricks, found %.20q", lbreakoutRows, line)
	}
	return stage, readLBreakoutGrid(l, "bonus", func(i int, code rune) bool {
		extra, known := extraOf(code)
		if stage.Cells[i].Kind != arkanoid.Empty {
			stage.Cells[i].Extra = extra
		}
		return known && extra <= arkanoid.BadMagnet
	})
}

// readLBreakoutNames reads the author and the title, either of which may be blank, and "Bricks:".
func readLBreakoutNames(l *levels.Lines, stage *arkanoid.Stage) error {
	authorLine := l.Line + 1
	for names := 0; ; names++ {
		line, ok := l.NextFilled()
		switch {
		case isHeading(line, "Bricks"):
			return nil
		case !ok || names == 2:
			return l.Fault("expected \"Bricks:\" after the author and the title, found %.20q", line)
		case l.Line == authorLine:
			stage.Author = clipped(line)
		default:
			stage.Author, stage.Title = cmp.Or(stage.Author, stage.Title), clipped(line)
		}
	}
}

func readLBreakoutGrid(l *levels.Lines, what string, put func(cell int, code rune) bool) error {
	for row := range lbreakoutRows {
		line, ok := l.NextFilled()
		if !ok || strings.HasSuffix(line, ":") {
			return l.Fault("only %d of the %d %s rows are there", row, lbreakoutRows, what)
		}
		column := 0
		for _, code := range line {
			if column < lbreakoutColumns && !put(row*lbreakoutColumns+column, code) {
				return l.Fault("no %s %q, in column %d", what, code, column+1)
			}
			column++
		}
		if column != lbreakoutColumns && column != lbreakoutColumns+1 { // Real sets have a stray 15th.
			return l.Fault("a %s row has %d cells, but this has %d", what, lbreakoutColumns, column)
		}
	}
	return nil
}
