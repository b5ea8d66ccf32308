package battleship

import (
	"fmt"
	"iter"
	"math/bits"

	"quintet/entities/codec"
)

// A sea is Size by Size columns, each of which has a cell in every layer.
const (
	Size    = 15
	Columns = Size * Size
	Layers  = 3
)

// Layer is a depth of the sea.
type Layer int8

// The layers, from the top.
const (
	Surface Layer = iota
	Shallow
	Deep
)

func (l Layer) String() string { return [Layers]string{"surface", "shallow", "deep"}[l] }

// Column is a place to shoot at, counted along the rows from the top left.
type Column uint8

// ColumnAt returns the column at x, y, each from 0 to Size-1.
func ColumnAt(x, y int) Column { return Column(y*Size + x) }

// X returns the distance from the left edge.
func (c Column) X() int { return int(c) % Size }

// Y returns the distance from the top edge.
func (c Column) Y() int { return int(c) / Size }

// String returns the name of the column, from A1 to O15.
func (c Column) String() string { return fmt.Sprintf("%c%d", 'A'+c.X(), c.Y()+1) }

// Transfer makes a Column a codec.Value.
func (c *Column) Transfer(to *codec.Codec) { codec.Range(to, c, 0, Columns-1) }

// Grid is a set of columns, or of the cells of one layer.
type Grid [4]uint64

// Has reports whether c is in the set.
func (g *Grid) Has(c Column) bool { return g[c>>6]>>(c&63)&1 != 0 }

// Count returns the size of the set.
func (g *Grid) Count() int {
	return bits.OnesCount64(g[0]) + bits.OnesCount64(g[1]) + bits.OnesCount64(g[2]) + bits.OnesCount64(g[3])
}

// All yields the columns in rising order.
func (g Grid) All() iter.Seq[Column] {
	return func(yield func(Column) bool) {
		for i, word := range g {
			for ; word != 0; word &= word - 1 {
				if !yield(Column(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (g *Grid) add(c Column)    { g[c>>6] |= 1 << (c & 63) }
func (g *Grid) remove(c Column) { g[c>>6] &^= 1 << (c & 63) }

func (g *Grid) meets(o *Grid) bool { return g[0]&o[0]|g[1]&o[1]|g[2]&o[2]|g[3]&o[3] != 0 }

func (g Grid) union(o Grid) Grid  { return Grid{g[0] | o[0], g[1] | o[1], g[2] | o[2], g[3] | o[3]} }
func (g Grid) common(o Grid) Grid { return Grid{g[0] & o[0], g[1] & o[1], g[2] & o[2], g[3] & o[3]} }
func (g Grid) without(o Grid) Grid {
	return Grid{g[0] &^ o[0], g[1] &^ o[1], g[2] &^ o[2], g[3] &^ o[3]}
}

// Transfer makes a Grid a codec.Value.
func (g *Grid) Transfer(c *codec.Codec) {
	for i := range g {
		codec.Int(c, &g[i])
	}
	c.Require(g[3]>>(Columns%64) == 0, "cell outside the sea")
}
