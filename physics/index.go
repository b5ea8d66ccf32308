package physics

import (
	"math"
	"slices"

	"github.com/solarlune/resolv"
)

// maxIndexSide bounds an index's cells along one side. A level that is spread
// wider gets larger cells, not more memory.
const maxIndexSide = 256

// Cells also grow until the shapes lie in no more than this many of them, each
// on average, beyond what would cover the largest index once.
const cellsPerShape = 8

// cellSlack is how far into the next cell a query reaches, as a fraction of a
// cell. resolv rounds otherwise than we do at a cell's edge.
const cellSlack = 1.0 / 1024

// Index finds the fixed shapes of a level that lie near a place. It never
// changes, so goroutines may share it; a shape that comes and goes stays in it,
// and its owner keeps track of whether it is there.
type Index struct {
	shapes  []*Shape
	bounds  Rect
	perUnit float64 // cells to one unit of length
	columns int
	rows    int
	cells   [][]int32
}

// NewIndex sorts shapes into a resolv Space with cells of about the given
// size. A shape's id is its place in shapes, and it belongs to this index alone.
func NewIndex(shapes []*Shape, cellSize float64) *Index {
	index := &Index{shapes: shapes}
	if len(shapes) == 0 {
		return index
	}
	index.bounds = shapes[0].bounds
	for _, s := range shapes {
		index.bounds = index.bounds.Cover(s.bounds.Min).Cover(s.bounds.Max)
	}
	width, height := index.bounds.Width(), index.bounds.Height()
	side := int(math.Ceil(max(1, cellSize, max(width, height)/maxIndexSide)))
	for cellsCovered(shapes, float64(side)) > maxIndexSide*maxIndexSide+cellsPerShape*len(shapes) {
		side *= 2
	}
	index.perUnit = 1 / float64(side)
	index.columns, index.rows = int(width)/side+1, int(height)/side+1

	space := resolv.NewSpace(index.columns*side, index.rows*side, side, side)
	for id, s := range shapes {
		// A Space starts at the origin, and a polygon's points are relative to its position.
		at := index.bounds.Min.Scale(-1)
		if s.IsCircle() {
			at = at.Add(s.centre)
		}
		if polygon, ok := s.body.(*resolv.ConvexPolygon); ok {
			polygon.SetScale(1, 1) // This has resolv measure the points again, which Place may have moved.
		}
		s.body.SetPosition(at.X, at.Y)
		s.body.SetData(int32(id))
		space.Add(s.body)
	}
	index.readCells(space)
	return index
}

func cellsCovered(shapes []*Shape, side float64) int {
	cells := 0
	for _, s := range shapes {
		cells += (int(s.bounds.Width()/side) + 1) * (int(s.bounds.Height()/side) + 1)
	}
	return cells
}

// readCells copies the ids out of the cells, because a Space's own queries
// share buffers between goroutines.
func (index *Index) readCells(space *resolv.Space) {
	index.cells = make([][]int32, index.columns*index.rows)
	for i := range index.cells {
		for _, body := range space.Cell(i%index.columns, i/index.columns).Shapes {
			if id, ok := body.Data().(int32); ok {
				index.cells[i] = append(index.cells[i], id)
			}
		}
	}
}

// Shape returns the shape with the given id.
func (index *Index) Shape(id int32) *Shape { return index.shapes[id] }

// Near returns the ids of the shapes whose bounds overlap area, in rising
// order. It reuses the memory of ids.
func (index *Index) Near(area Rect, ids []int32) []int32 {
	ids = ids[:0]
	if len(index.cells) == 0 || !index.bounds.Overlaps(area) {
		return ids
	}
	left, top := index.cellOf(area.Min, -cellSlack)
	right, bottom := index.cellOf(area.Max, cellSlack)
	for row := top; row <= bottom; row++ {
		for _, cell := range index.cells[row*index.columns+left : row*index.columns+right+1] {
			for _, id := range cell {
				if index.shapes[id].bounds.Overlaps(area) {
					ids = append(ids, id)
				}
			}
		}
	}
	if len(ids) > 1 {
		slices.Sort(ids)
		ids = slices.Compact(ids)
	}
	return ids
}

func (index *Index) cellOf(p Vec, slack float64) (column, row int) {
	cell := index.bounds.Nearest(p).Sub(index.bounds.Min).Scale(index.perUnit)
	return min(int(cell.X+slack), index.columns-1), min(int(cell.Y+slack), index.rows-1)
}
