package bricks

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels"
)

const (
	// MaxStages is the most stages in one file. The longest LBreakout set has 278.
	MaxStages = 3000
	// DefaultLives are those of a file that gives none.
	DefaultLives = 5

	formatVersion = 1
	commentMark   = "//"
)

// Read returns the stages of a level file, in our format or in LBreakout's.
func Read(level entities.Level) (*arkanoid.Set, error) {
	set := &arkanoid.Set{Lives: DefaultLives}
	l, read := levels.LinesOf(level), readBricks
	if isLBreakout(l) {
		l.Rest, read = levels.TextIn(level, charmap.ISO8859_1), readLBreakout
	}
	if err := read(&l, set); err != nil {
		return nil, err
	}
	set.Title = cmp.Or(set.Title, clipped(filepath.Base(level.Name)))
	return set, nil
}

// reader is the state of reading our own format.
type reader struct {
	*levels.Lines
	set       *arkanoid.Set
	stage     *arkanoid.Stage // nil before the first
	stageLine int
	settings  []Setting
	given     []string // the keys seen in this stage, or before the first
	inGrid    bool
}

func readBricks(l *levels.Lines, set *arkanoid.Set) error {
	r := reader{Lines: l, set: set}
	r.settings = []Setting{{Key: "format", Set: checkFormat}, text("title", &set.Title), whole("lives", &set.Lives, 1, arkanoid.MaxLives)}
	for line, ok := l.NextFilled(); ok; line, ok = l.NextFilled() {
		if key, _, _ := keyed(line); key == "stage" {
			if err := r.endStage(); err != nil {
				return err
			}
		}
		if err := r.readLine(line); err != nil {
			return l.Fault("%v", err)
		}
	}
	if r.stage == nil {
		return l.Fault("no stage: a stage starts with \"stage: TITLE\", or \"Level:\" in an LBreakout set")
	}
	return r.endStage()
}

func (r *reader) readLine(line string) error {
	key, value, isKeyed := keyed(line)
	switch {
	case strings.HasPrefix(line, commentMark):
		r.note(strings.TrimSpace(line[len(commentMark):]))
	case isKeyed && key == "stage":
		return r.beginStage(value)
	case isKeyed:
		return r.readSetting(key, value)
	case r.inGrid:
		return r.readRow(line)
	case r.stage == nil && len(r.given) == 0:
		r.note(line) // A title that someone put on top.
	default:
		return fmt.Errorf("expected \"key: value\", or rows after \"blocks:\", found %.20q", line)
	}
	return nil
}

func (r *reader) note(text string) {
	if r.stage == nil {
		r.set.Notes = append(r.set.Notes, text)
	} else {
		r.stage.Notes = append(r.stage.Notes, text)
	}
}

func (r *reader) beginStage(title string) error {
	if len(r.set.Stages) == MaxStages {
		return fmt.Errorf("a file has at most %d stages", MaxStages)
	}
	stage := arkanoid.NewStage()
	stage.Title = clipped(title)
	r.stage, r.stageLine, r.given, r.inGrid = &stage, r.Line, nil, false
	r.settings = append(Settings(r.stage), Setting{Key: "blocks", Set: func(value string) error {
		if r.inGrid = true; value != "" {
			return errors.New("the rows start on the line after \"blocks:\"")
		}
		return nil
	}})
	return nil
}

func (r *reader) readSetting(key, value string) error {
	if slices.Contains(r.given, key) {
		return fmt.Errorf("%s is given twice", key)
	}
	r.given, r.inGrid = append(r.given, key), false
	var keys []string
	for _, setting := range r.settings {
		if setting.Key == key {
			return setting.Set(value)
		}
		keys = append(keys, setting.Key)
	}
	return fmt.Errorf("no setting %.20q here; choose from %s, stage", key, strings.Join(keys, ", "))
}

func (r *reader) readRow(line string) error {
	columns := 0
	for word := range strings.FieldsSeq(line) {
		cell, err := parseCell(word)
		if err != nil {
			return err
		}
		r.stage.Cells = append(r.stage.Cells, cell)
		if columns++; columns > arkanoid.MaxColumns {
			return fmt.Errorf("a row has at most %d cells", arkanoid.MaxColumns)
		}
	}
	if r.stage.Columns = cmp.Or(r.stage.Columns, columns); columns != r.stage.Columns {
		return fmt.Errorf("this row has %d cells, but the first has %d", columns, r.stage.Columns)
	}
	if r.stage.Rows() > arkanoid.MaxRows {
		return fmt.Errorf("a stage has at most %d rows", arkanoid.MaxRows)
	}
	return nil
}

func (r *reader) endStage() error {
	if r.stage == nil {
		return nil
	}
	if err := checkStage(r.stage); err != nil {
		return r.FaultAt(r.stageLine, "%v", err)
	}
	r.set.Stages = append(r.set.Stages, *r.stage)
	return nil
}

func checkStage(stage *arkanoid.Stage) error {
	width, bottom := stage.Columns*stage.BlockWidth, stage.Top+stage.Rows()*stage.BlockHeight
	switch {
	case len(stage.Cells) == 0:
		return errors.New("this stage has no \"blocks:\" with rows below it")
	case width > arkanoid.FieldSize:
		return fmt.Errorf("%d columns are %d wide, but the field is %g: lower block-width", stage.Columns, width, arkanoid.FieldSize)
	case bottom > arkanoid.LowestBlock:
		return fmt.Errorf("%d rows reach down to %d, past %d: lower top or block-height", stage.Rows(), bottom, arkanoid.LowestBlock)
	case stage.Regrow > 0 && stage.Time == 0:
		return errors.New("a stage whose blocks regrow needs a time, or it might never end")
	}
	return nil
}

func checkFormat(value string) error {
	if want := fmt.Sprintf("bricks %d", formatVersion); !strings.EqualFold(strings.Join(strings.Fields(value), " "), want) {
		return fmt.Errorf("this release reads the format %q, not %.20q", want, value)
	}
	return nil
}

// keyed splits "Key: value" into a lower-case key and its value.
func keyed(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

// isHeading reports whether a line is just "Heading:", in any case.
func isHeading(line, heading string) bool {
	key, value, ok := keyed(line)
	return ok && value == "" && strings.EqualFold(key, heading)
}
