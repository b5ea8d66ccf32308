package battleship

import "quintet/entities/codec"

// Area is a rectangle of columns.
type Area struct{ X, Y, Width, Height int }

// Around returns the columns of the sea within reach of c, diagonals included.
func Around(c Column, reach int) Area { return Area{c.X(), c.Y(), 1, 1}.Grown(reach) }

// Grown returns the area with a margin on each side, cut off at the sea's edge.
func (a Area) Grown(margin int) Area {
	x, y := max(a.X-margin, 0), max(a.Y-margin, 0)
	return Area{x, y, min(a.X+a.Width+margin, Size) - x, min(a.Y+a.Height+margin, Size) - y}
}

// Has reports whether c is in the area.
func (a Area) Has(c Column) bool { return a.meets(Area{c.X(), c.Y(), 1, 1}) }

// InSea reports whether no part of the area is past an edge.
func (a Area) InSea() bool {
	return a.X >= 0 && a.Y >= 0 && a.X+a.Width <= Size && a.Y+a.Height <= Size
}

// Grid returns the columns of an area that is in the sea.
func (a Area) Grid() Grid {
	var g Grid
	for y := a.Y; y < a.Y+a.Height; y++ {
		for x := a.X; x < a.X+a.Width; x++ {
			g.add(ColumnAt(x, y))
		}
	}
	return g
}

func (a Area) meets(o Area) bool {
	return a.X < o.X+o.Width && o.X < a.X+a.Width && a.Y < o.Y+o.Height && o.Y < a.Y+a.Height
}

// Transfer makes an Area a codec.Value.
func (a *Area) Transfer(c *codec.Codec) {
	codec.Range(c, &a.X, 0, Size-1)
	codec.Range(c, &a.Y, 0, Size-1)
	codec.Range(c, &a.Width, 0, Size-a.X)
	codec.Range(c, &a.Height, 0, Size-a.Y)
}
