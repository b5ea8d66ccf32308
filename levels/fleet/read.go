// Package fleet reads and writes battleship's fleet files, and joins them to
// the rules as an entities.Game. It knows nothing of who gets to see a fleet.
package fleet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels"
)

// maxSize is the most bytes in a fleet file, which needs about 700.
const maxSize = 64 << 10

// File is a fleet file.
type File struct {
	Title string
	// Fleet is nil if the file lists no vessel, which leaves the placing to the players.
	Fleet *battleship.Fleet
}

// Read parses a fleet file.
func Read(level entities.Level) (File, error) {
	if len(level.Data) > maxSize {
		return File{}, fmt.Errorf("%s: a fleet file has at most %d KiB", level.Name, maxSize>>10)
	}
	var r reader
	lines, last := levels.LinesOf(level), 1
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		line, _, _ = strings.Cut(line, "#")
		if words := splitWords(line); len(words) > 0 {
			last = lines.Line
			if err := r.line(strings.TrimSpace(line), words); err != nil {
				return File{}, lines.FaultAt(last, "%v", err)
			}
		}
	}
	file, err := r.finish()
	if err != nil {
		return File{}, lines.FaultAt(last, "%v", err)
	}
	return file, nil
}

type reader struct {
	title   string
	titled  bool // by a "title" line, and not just by words at the top
	headed  bool // by words that are no title, and so must lead up to vessels
	vessels []battleship.Vessel
}

// splitWords treats all punctuation as space, so that a table from a spreadsheet reads too.
func splitWords(line string) []string {
	return strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (r *reader) line(text string, words []string) error {
	if words[0] == "title" {
		_, title, _ := strings.Cut(text, ":")
		r.title, r.titled = strings.TrimSpace(title), true
		return nil
	}
	vessel, err := readVessel(words)
	if err != nil && len(r.vessels) == 0 && isHeading(words) {
		r.headed = true
		if r.title == "" {
			r.title = text
		}
		return nil
	}
	if err == nil {
		err = battleship.Admit(r.vessels, vessel)
	}
	r.vessels = append(r.vessels, vessel)
	return err
}

// isHeading tells words at the top of a file from a vessel that is misspelt.
func isHeading(words []string) bool {
	text := strings.Join(words, " ")
	for kind := range battleship.Kinds {
		if strings.HasPrefix(text, kind.String()+" ") && strings.ContainsFunc(text, unicode.IsDigit) {
			return false
		}
	}
	return !slices.ContainsFunc(words, isDirection)
}

func (r *reader) finish() (File, error) {
	switch {
	case len(r.vessels) == battleship.FleetSize:
		return File{Title: r.title, Fleet: (*battleship.Fleet)(r.vessels)}, nil
	case len(r.vessels) == 0 && r.titled && !r.headed:
		return File{Title: r.title}, nil
	case len(r.vessels) == 0:
		return File{}, errors.New("no vessels: write one a line, such as " + example)
	}
	var missing []string
	for kind := range battleship.Kinds {
		short := kind.Class().Count
		for _, vessel := range r.vessels {
			if vessel.Kind == kind {
				short--
			}
		}
		if short > 0 {
			missing = append(missing, fmt.Sprintf("%d × %s", short, kind))
		}
	}
	return File{}, errors.New("the fleet lacks " + strings.Join(missing, ", "))
}

const example = `"small submarine C4 across deep"`

func readVessel(words []string) (battleship.Vessel, error) {
	var v battleship.Vessel
	at := slices.IndexFunc(words, func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) })
	if at < 1 || at == len(words)-1 {
		return v, errors.New("expected a vessel, its top left column and its direction, such as " + example)
	}
	var err error
	if v.Kind, err = readKind(strings.Join(words[:at], " ")); err != nil {
		return v, err
	}
	if v.Corner, err = readColumn(words[at]); err != nil {
		return v, err
	}
	if !isDirection(words[at+1]) {
		return v, fmt.Errorf("%q is not a direction: write across or down", words[at+1])
	}
	v.Down = words[at+1] == down
	v.Layer, err = readLayer(v.Kind, strings.Join(words[at+2:], " "))
	return v, err
}

const across, down = "across", "down"

func isDirection(word string) bool { return word == across || word == down }

func readKind(name string) (battleship.Kind, error) {
	var names []string
	for kind := range battleship.Kinds {
		if name == kind.String() {
			return kind, nil
		}
		names = append(names, kind.String())
	}
	return 0, fmt.Errorf("no vessel %q: choose from %s", name, strings.Join(names, ", "))
}

func readColumn(word string) (battleship.Column, error) {
	x := int(word[0]) - 'a'
	row, err := strconv.Atoi(word[1:])
	if err != nil || x < 0 || x >= battleship.Size || row < 1 || row > battleship.Size {
		return 0, fmt.Errorf("%q is not a column: they run from A1 to O15", strings.ToUpper(word))
	}
	return battleship.ColumnAt(x, row-1), nil
}

func readLayer(kind battleship.Kind, name string) (battleship.Layer, error) {
	for layer := range battleship.Layer(battleship.Layers) {
		if name == layer.String() {
			return layer, nil
		}
	}
	switch {
	case name != "":
		return 0, fmt.Errorf("%q is not a layer: write surface, shallow or deep", name)
	case kind.Dives():
		return 0, fmt.Errorf("the %s needs a layer: surface, shallow or deep", kind)
	}
	return battleship.Surface, nil
}
