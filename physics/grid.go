package physics

// A cell is 4 units square. A block is 2×2 cells, and each tier of blocks is
// twice as coarse as the one below.
const (
	cellShift  = 10
	blockShift = cellShift + 1
)

// CellSide is in units.
const CellSide = 1 << cellShift / Unit

// RowOf returns the row of cells that a Y lies in.
func RowOf(y int32) int32 { return y >> cellShift }

// maxSpan is the most marks that a query reads from one row of cells. Bodies
// that keep apart never reach it; it bounds the work when they do not.
const maxSpan = 96

// Mark is one body of a swarm.
type Mark struct {
	At Spot
	// Group is one bit, so that a query can name several. Sort drops a mark with none.
	Group uint8
}

// Grid is a flat index of many small moving bodies, sorted afresh on each tick.
// Between sorts, any number of goroutines may query it.
type Grid struct {
	// Marks are in the order of their cells, row by row. Queries return places in it.
	Marks []Mark

	corner  Spot
	columns int32
	starts  []int32 // where each cell begins in Marks, and then where the last ends
	tiers   []tier
	places  []int32
}

// tier says which groups are in each block of one size. It has a spare row and
// column, so that any 2×2 blocks can be read.
type tier struct {
	columns int32
	groups  []uint8
}

// NewGrid returns an empty grid from the origin to corner, with room for capacity marks.
func NewGrid(corner Spot, capacity int) *Grid {
	g := &Grid{
		Marks:   make([]Mark, 0, capacity),
		places:  make([]int32, capacity),
		corner:  corner,
		columns: (corner.X>>blockShift + 1) * 2,
	}
	g.starts = make([]int32, g.columns*(corner.Y>>blockShift+1)*2+2)
	for shift := blockShift; ; shift++ {
		columns, rows := (corner.X>>shift+3)&^1, (corner.Y>>shift+3)&^1
		g.tiers = append(g.tiers, tier{columns, make([]uint8, columns*rows)})
		if max(corner.X, corner.Y)>>shift < 2 {
			return g
		}
	}
}

// Sort replaces the grid's marks, which must lie inside it. Those of one cell
// keep their order. It returns the new place of each, or -1 for one that it
// dropped, in memory that the next Sort reuses.
func (g *Grid) Sort(marks []Mark) []int32 {
	places := g.places[:len(marks)]
	g.Marks = g.Marks[:g.count(marks, places)]
	ends := g.starts[1:]
	for i, mark := range marks {
		if cell := places[i]; cell >= 0 {
			place := ends[cell]
			ends[cell]++
			places[i], g.Marks[place] = place, mark
		}
	}
	for i := 1; i < len(g.tiers); i++ {
		g.tiers[i].gather(g.tiers[i-1])
	}
	return places
}

// count notes each mark's cell, and leaves in starts[cell+1] where that cell begins.
func (g *Grid) count(marks []Mark, cells []int32) int32 {
	blocks, counts, columns := g.tiers[0], g.starts[2:], g.columns
	clear(g.starts)
	clear(blocks.groups)
	for i, mark := range marks {
		if mark.Group == 0 {
			cells[i] = -1
			continue
		}
		cell := mark.At.Y>>cellShift*columns + mark.At.X>>cellShift
		cells[i] = cell
		counts[cell]++
		blocks.groups[mark.At.Y>>blockShift*blocks.columns+mark.At.X>>blockShift] |= mark.Group
	}
	var total int32
	for cell, count := range counts {
		total += count
		counts[cell] = total
	}
	return total
}

func (t tier) gather(fine tier) {
	width := int(fine.columns)
	for row := range len(fine.groups) / width / 2 {
		upper, lower := fine.groups[2*row*width:][:width], fine.groups[(2*row+1)*width:][:width]
		coarse := t.groups[row*int(t.columns):][:width/2]
		for x := range coarse {
			coarse[x] = upper[2*x] | upper[2*x+1] | lower[2*x] | lower[2*x+1]
		}
	}
}

// Window is a rectangle of a grid's cells. Its edges belong to it.
type Window struct{ Left, Top, Right, Bottom int32 }

// Around returns the cells that hold everything within reach of at along both axes.
func (g *Grid) Around(at Spot, reach int32) Window {
	return Window{
		max(at.X-reach, 0) >> cellShift, max(at.Y-reach, 0) >> cellShift,
		min(at.X+reach, g.corner.X) >> cellShift, min(at.Y+reach, g.corner.Y) >> cellShift,
	}
}

// Span returns the places of the marks in one row of cells, from left to right.
func (g *Grid) Span(row, left, right int32) (from, to int32) {
	from, to = g.starts[row*g.columns+left], g.starts[row*g.columns+right+1]
	return from, min(to, from+maxSpan)
}

// FirstAlong returns the first mark of the groups that a point passes within
// radius of, as it travels by move from inside the grid; or -1.
func (g *Grid) FirstAlong(from, move Spot, radius int32, groups uint8) int32 {
	half := move.Half()
	window := g.Around(from.Add(half), radius+max(half.X, -half.X, half.Y, -half.Y)+1)
	if g.groupsIn(window)&groups == 0 {
		return -1
	}
	lengthSq, radiusSq := max(move.LenSq(), 1), int64(radius)*int64(radius)
	first, soonest := int32(-1), int64(1<<62)
	for row := window.Top; row <= window.Bottom; row++ {
		start, end := g.Span(row, window.Left, window.Right)
		for i, mark := range g.Marks[start:end] {
			offset := mark.At.Sub(from)
			along := offset.Dot(move)
			nearest := min(max(along, 0), lengthSq)
			// The square of the gap at the nearest point of the path, times lengthSq.
			gap := offset.LenSq()*lengthSq - nearest*(2*along-nearest)
			if gap <= radiusSq*lengthSq && mark.Group&groups != 0 && along < soonest {
				first, soonest = start+int32(i), along
			}
		}
	}
	return first
}

func (g *Grid) groupsIn(window Window) (groups uint8) {
	blocks := g.tiers[0]
	for y := window.Top >> 1; y <= window.Bottom>>1; y += 2 {
		for x := window.Left >> 1; x <= window.Right>>1; x += 2 {
			at, right, down := y*blocks.columns+x, min(window.Right>>1-x, 1), min(window.Bottom>>1-y, 1)*blocks.columns
			groups |= blocks.groups[at] | blocks.groups[at+right] | blocks.groups[at+down] | blocks.groups[at+down+right]
		}
	}
	return groups
}
