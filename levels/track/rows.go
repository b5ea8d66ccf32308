package track

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quintet/entities/race/circuit"
)

// unspaced returns the rows with one symbol for each cell. White space only
// sets cells apart, except in a track that has no other symbol for road.
func (r *reader) unspaced(rows []line) []line {
	if r.spaceIsRoad(rows) {
		return unindented(untabbed(rows))
	}
	return edited(rows, func(text string) string {
		return strings.Map(func(symbol rune) rune {
			if unicode.IsSpace(symbol) {
				return -1
			}
			return symbol
		}, text)
	})
}

func (r *reader) spaceIsRoad(rows []line) bool {
	if r.holds(rows, func(cell circuit.Cell) bool { return cell == circuit.Road }) {
		return false
	}
	return slices.ContainsFunc(rows, func(row line) bool {
		for field := range strings.FieldsSeq(row.text) {
			if utf8.RuneCountInString(field) > 1 || strings.Contains(carSymbols, field) {
				return true
			}
		}
		return false
	})
}

// untabbed turns tabs into the spaces that make the rows equally long. If no
// width does, the tabs stay and are reported.
func untabbed(rows []line) []line {
	for _, width := range []int{1, 8, 4, 2} {
		expanded := edited(rows, func(text string) string { return expandTabs(text, width) })
		cols := utf8.RuneCountInString(expanded[0].text)
		if !slices.ContainsFunc(expanded, func(row line) bool { return utf8.RuneCountInString(row.text) != cols }) {
			return expanded
		}
	}
	return rows
}

func expandTabs(text string, width int) string {
	var expanded []rune
	for _, symbol := range text {
		if len(expanded) > circuit.MaxSide {
			return text
		}
		if !unicode.IsSpace(symbol) {
			expanded = append(expanded, symbol)
			continue
		}
		for expanded = append(expanded, ' '); symbol == '\t' && len(expanded)%width != 0; {
			expanded = append(expanded, ' ')
		}
	}
	return string(expanded)
}

func unindented(rows []line) []line {
	indent := len(rows[0].text)
	for _, row := range rows {
		indent = min(indent, len(row.text)-len(strings.TrimLeft(row.text, " ")))
	}
	return edited(rows, func(text string) string { return text[indent:] })
}

func edited(rows []line, edit func(text string) string) []line {
	result := make([]line, len(rows))
	for i, row := range rows {
		result[i] = line{row.number, edit(row.text)}
	}
	return result
}

// fill sets a track's cells from its rows.
func (r *reader) fill(track *circuit.Track, rows []line) error {
	var lettered, numbered bool
	for y, row := range rows {
		x := 0
		for _, symbol := range row.text {
			cell, known := r.alphabet.cell(symbol)
			if !known {
				return r.FaultAt(row.number, "unknown symbol %q in column %d", symbol, x+1)
			}
			if cell.IsCheckpoint() {
				lettered, numbered = lettered || symbol == soleCheckpoint, numbered || symbol != soleCheckpoint
				if lettered && numbered {
					return r.FaultAt(row.number, "checkpoints are both numbered and marked %c, so their order is unclear", soleCheckpoint)
				}
			}
			track.Set(circuit.Pt(x, y), cell)
			x++
		}
		if x != track.Cols {
			return r.FaultAt(row.number, "this row has %d cells, but the one on line %d has %d", x, rows[0].number, track.Cols)
		}
	}
	return nil
}
