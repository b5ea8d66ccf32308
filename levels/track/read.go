// Package track reads, writes and generates race tracks, holds the built-in
// ones, and joins them to the rules of vector racing.
package track

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/levels"
)

// The limits of one file.
const (
	MaxTracks = 200
	maxLines  = 100_000
	maxTitle  = 80
)

// reader is one file being read.
type reader struct {
	levels.Lines
	alphabet *alphabet
	// unfinished lets a track lack its start or its finish.
	unfinished bool
	contents
}

// contents is what a file holds.
type contents struct {
	tracks    []*circuit.Track
	generated bool
	warnings  []string
}

// Read returns the tracks of a file, in any dialect. The seed shapes a track
// that the file asks to have generated.
func Read(level entities.Level, seed uint64) ([]*circuit.Track, error) {
	file, err := read(level, seed)
	return file.tracks, err
}

// ReadUnfinished is Read for an editor, in which a track may lack its start or its finish.
func ReadUnfinished(level entities.Level) ([]*circuit.Track, error) {
	file, err := (&reader{Lines: levels.LinesOf(level), alphabet: newAlphabet(), unfinished: true}).read(0)
	return file.tracks, err
}

func read(level entities.Level, seed uint64) (contents, error) {
	return (&reader{Lines: levels.LinesOf(level), alphabet: newAlphabet()}).read(seed)
}

func (r *reader) read(seed uint64) (contents, error) {
	sections, err := r.split()
	for _, s := range sections {
		if err == nil {
			err = r.add(s, seed)
		}
	}
	if err == nil && len(r.tracks) == 0 {
		err = r.FaultAt(1, "there is no track in this file")
	}
	if err != nil {
		return contents{}, err
	}
	return r.contents, nil
}

// add reads the tracks of a section.
func (r *reader) add(s *section, seed uint64) error {
	if s.recipe != 0 {
		if r.generated || len(s.blocks) > 0 {
			return r.FaultAt(s.recipe, "a file has at most one generated track, and it has no rows")
		}
		track := Generate(seed)
		track.Title = s.title
		r.tracks, r.generated = append(r.tracks, track), true
	}
	for _, rows := range r.parted(s.blocks) {
		if len(r.tracks) >= MaxTracks {
			return r.FaultAt(rows[0].number, "a file holds at most %d tracks", MaxTracks)
		}
		track, err := r.track(rows, s)
		if err != nil {
			return err
		}
		r.tracks = append(r.tracks, track)
	}
	return nil
}

func (r *reader) track(rows []line, s *section) (*circuit.Track, error) {
	first, last := rows[0].number, rows[len(rows)-1].number
	rows = r.unspaced(rows)
	cols := utf8.RuneCountInString(rows[0].text)
	if cols > circuit.MaxSide || len(rows) > circuit.MaxSide || cols*len(rows) > circuit.MaxCells {
		return nil, r.FaultAt(first, "this track has %d columns and %d rows; the limits are %d of each and %d cells",
			cols, len(rows), circuit.MaxSide, circuit.MaxCells)
	}
	track := circuit.NewTrack(cols, len(rows))
	track.Title = s.title
	if err := r.fill(track, rows); err != nil {
		return nil, err
	}
	if err := r.checkSize(track, s.size); err != nil {
		return nil, err
	}
	if r.unfinished {
		return track, nil
	}
	if !slices.ContainsFunc(track.Cells, isStart) {
		return nil, r.FaultAt(first, "the track on lines %d to %d has no start (P)", first, last)
	}
	if !slices.ContainsFunc(track.Cells, circuit.Cell.IsFinish) {
		return nil, r.FaultAt(first, "the track on lines %d to %d has no finish (F)", first, last)
	}
	return track, nil
}

func (r *reader) checkSize(track *circuit.Track, header line) error {
	match := sizeLine.FindStringSubmatch(header.text)
	if match == nil {
		return nil
	}
	// A number too large to parse is the wrong size all the same.
	rows, _ := strconv.Atoi(match[1] + match[3])
	cols, _ := strconv.Atoi(match[2] + match[4])
	if rows != track.Rows || cols != track.Cols {
		return r.FaultAt(header.number, "the header says %d rows and %d columns, but the track has %d and %d", rows, cols, track.Rows, track.Cols)
	}
	return nil
}

// IsGenerated reports whether the seed shapes any track of a file.
func IsGenerated(level entities.Level) bool {
	file, _ := read(level, 0) // A file that cannot be read generates nothing.
	return file.generated
}
