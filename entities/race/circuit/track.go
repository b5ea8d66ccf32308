// Package circuit holds a race track and the rule for one move on it, which
// the match, the bots and the solver all share. It knows nothing of other
// cars, turns or files.
package circuit

import "iter"

// The largest track.
const (
	MaxSide  = 2048
	MaxCells = 1024 * 1024
)

// Track is a grid of cells, row after row.
type Track struct {
	Title      string
	Cols, Rows int
	Cells      []Cell
}

// NewTrack returns a track that is all wall.
func NewTrack(cols, rows int) *Track {
	return &Track{Cols: cols, Rows: rows, Cells: make([]Cell, cols*rows)}
}

// Contains reports whether p is on the grid.
func (t *Track) Contains(p Point) bool { return uint(p.X) < uint(t.Cols) && uint(p.Y) < uint(t.Rows) }

// Index returns the place in Cells of a point on the grid.
func (t *Track) Index(p Point) int { return p.Y*t.Cols + p.X }

// At returns the cell at p. Everything off the grid is wall.
func (t *Track) At(p Point) Cell {
	if !t.Contains(p) {
		return Wall
	}
	return t.Cells[t.Index(p)]
}

// Set changes the cell at p, if that is on the grid.
func (t *Track) Set(p Point, cell Cell) {
	if t.Contains(p) {
		t.Cells[t.Index(p)] = cell
	}
}

// All yields every cell in reading order.
func (t *Track) All() iter.Seq2[Point, Cell] {
	return func(yield func(Point, Cell) bool) {
		for y := range t.Rows {
			for x, cell := range t.Cells[y*t.Cols:][:t.Cols] {
				if !yield(Point{x, y}, cell) {
					return
				}
			}
		}
	}
}
