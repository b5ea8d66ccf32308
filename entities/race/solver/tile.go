package solver

import (
	"context"
	"iter"
	"math/bits"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

// side is the width and height of a tile, in cells.
const side = 8

// tile is a set of the cells in a square: a byte a row, from the top left.
type tile uint64

const (
	leftColumn tile = 0x0101010101010101
	wholeTile  tile = 1<<64 - 1
)

// locate returns the corner of the tile that holds a cell, and the cell in that tile.
func locate(at circuit.Point) (corner circuit.Point, cell tile) {
	return circuit.Pt(at.X&^(side-1), at.Y&^(side-1)), 1 << (at.Y&(side-1)*side + at.X&(side-1))
}

// cells yields the cells of a tile with the given corner.
func (t tile) cells(corner circuit.Point) iter.Seq[circuit.Point] {
	return func(yield func(circuit.Point) bool) {
		for rest := t; rest != 0; rest &= rest - 1 {
			n := bits.TrailingZeros64(uint64(rest))
			if !yield(corner.Add(circuit.Pt(n%side, n/side))) {
				return
			}
		}
	}
}

// shifted moves a tile right and down by less than a side. It returns what
// lands on the same tile, the one to the right, the one below and the one below that.
func (t tile) shifted(x, y int) [4]tile {
	staying := leftColumn * (0xff >> x)
	left, right := (t&staying)<<x, (t&^staying)>>(side-x)
	down, up := y*side, (side-y)*side
	return [4]tile{left << down, right << down, left >> up, right >> up}
}

// window is what lies in a square of the track: walls, and the marks
// (checkpoints and finishes) whose effect depends on the car.
type window struct{ walls, marks tile }

// windows holds the window at every corner, aligned to a tile or not, that
// shows any of the track.
type windows struct {
	cols, rows int
	all        []window
}

func newWindows(ctx context.Context, course *circuit.Course) (*windows, error) {
	w := &windows{cols: course.Cols + side, rows: course.Rows + side}
	w.all = make([]window, w.cols*w.rows)
	for y := course.Rows - 1; y >= -side; y-- {
		if err := entities.Yield(ctx); err != nil {
			return nil, err
		}
		walls, marks := uint8(0xff), uint8(0)
		for x := course.Cols - 1; x >= -side; x-- {
			walls, marks = walls<<1, marks<<1
			if cell := course.At(circuit.Pt(x, y)); cell == circuit.Wall {
				walls |= 1
			} else if cell.IsFinish() || cell.IsCheckpoint() {
				marks |= 1
			}
			below := w.at(circuit.Pt(x, y+1))
			w.all[(y+side)*w.cols+x+side] = window{below.walls<<side | tile(walls), below.marks<<side | tile(marks)}
		}
	}
	return w, nil
}

func (w *windows) at(corner circuit.Point) window {
	x, y := corner.X+side, corner.Y+side
	if uint(x) >= uint(w.cols) || uint(y) >= uint(w.rows) {
		return window{walls: wholeTile}
	}
	return w.all[y*w.cols+x]
}
