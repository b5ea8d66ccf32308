package track

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"quintet/entities/race/circuit"
)

var (
	dashedTitle = regexp.MustCompile(`^-{2,}\s+(\S.*?)\s+-{2,}$`)
	sizeLine    = regexp.MustCompile(`^(?i:dim\s*:\s*(\d+)\s+(\d+)|(\d+)\s*[,;\t]\s*(\d+))$`)
	recipeLine  = regexp.MustCompile(`^(?i:generate\s*:\s*(.*))$`)
)

// line is a line of a file, without its trailing space.
type line struct {
	number int
	text   string
}

// section is what lies between two dividers: one track, unless blank lines part several.
type section struct {
	title  string
	size   line // the header, if there is one
	recipe int  // the line that asks for a generated track, or 0
	blocks [][]line
}

// split sorts the lines into dividers, headers and rows.
func (r *reader) split() ([]*section, error) {
	s := new(section)
	sections := []*section{s}
	divide := func() {
		if len(s.blocks) > 0 || s.recipe != 0 {
			s = new(section)
			sections = append(sections, s)
		}
	}
	inGrid := false
	for text, ok := r.Next(); ok; text, ok = r.Next() {
		number := r.Line
		if number > maxLines {
			return nil, r.FaultAt(number, "a file has at most %d lines", maxLines)
		}
		l := line{number, strings.TrimRightFunc(text, unicode.IsSpace)}
		bare, wasInGrid := strings.TrimSpace(text), inGrid
		inGrid = false
		switch {
		case bare == "":
		case bare == "$":
			divide()
		case sizeLine.MatchString(bare):
			divide()
			s.size = line{number, bare}
		case recipeLine.MatchString(bare):
			if recipe := recipeLine.FindStringSubmatch(bare)[1]; recipe != recipeVersion {
				return nil, r.FaultAt(number, "this release generates tracks of kind %s only, not %.20q", recipeVersion, recipe)
			}
			divide()
			s.recipe = number
		case dashedTitle.MatchString(bare):
			divide()
			r.entitle(s, line{number, dashedTitle.FindStringSubmatch(bare)[1]})
		case !wasInGrid && r.isProse(bare):
			divide()
			r.entitle(s, line{number, strings.Trim(bare, "-=#/;* \t")})
		case wasInGrid:
			s.blocks[len(s.blocks)-1], inGrid = append(s.blocks[len(s.blocks)-1], l), true
		default:
			s.blocks, inGrid = append(s.blocks, []line{l}), true
		}
	}
	return sections, nil
}

// isProse tells words from a row with a slip in it, by three different letters that are no symbols.
func (r *reader) isProse(text string) bool {
	var strange []rune
	for _, symbol := range text {
		if _, known := r.alphabet.cell(symbol); !known && unicode.IsLetter(symbol) && !slices.Contains(strange, symbol) {
			if strange = append(strange, symbol); len(strange) == 3 {
				return true
			}
		}
	}
	return false
}

func (r *reader) entitle(s *section, title line) {
	const mostWarnings = 10
	if s.title == "" {
		s.title = tidyTitle(title.text)
	} else if len(r.warnings) < mostWarnings {
		r.warnings = append(r.warnings, fmt.Sprintf("line %d: a second title is ignored", title.number))
	}
}

// tidyTitle keeps a title to one short line of printable text.
func tidyTitle(title string) string {
	title = fmt.Sprintf("%.*s", maxTitle, title)
	return strings.Join(strings.FieldsFunc(title, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }), " ")
}

// parted returns the rows of each track. Blank lines part tracks, unless no
// block between them is a whole track.
func (r *reader) parted(blocks [][]line) [][]line {
	whole := func(rows []line) bool { return r.holds(rows, isStart) && r.holds(rows, circuit.Cell.IsFinish) }
	if len(blocks) < 2 || slices.ContainsFunc(blocks, whole) && slices.ContainsFunc(blocks, func(rows []line) bool { return len(rows) > 1 }) {
		return blocks
	}
	return [][]line{slices.Concat(blocks...)}
}

func isStart(cell circuit.Cell) bool { return cell == circuit.Start }

// holds reports whether any symbol of the rows, spaces apart, is a cell of some kind.
func (r *reader) holds(rows []line, kind func(circuit.Cell) bool) bool {
	return slices.ContainsFunc(rows, func(row line) bool {
		return strings.ContainsFunc(row.text, func(symbol rune) bool {
			cell, known := r.alphabet.cell(symbol)
			return known && symbol != ' ' && kind(cell)
		})
	})
}
