package arkanoid

import "quintet/physics"

// Set is a level file: stages that are played in order, on shared lives.
type Set struct {
	Title  string
	Lives  int
	Notes  []string // the file's comments, which the rules ignore
	Stages []Stage
}

// Stage is one wall of blocks and the conditions that it is played under.
type Stage struct {
	Title, Author string
	Hint          string // shown during the countdown
	Notes         []string

	// Cells holds the grid row by row. It is centred, and starts Top units down.
	Cells                   []Cell
	Columns                 int
	BlockWidth, BlockHeight int
	Top                     int

	Balls    int
	BallSize int     // diameter
	Speed    float64 // of every ball, in units a tick
	Strength int     // multiplies the lives of every block
	Drops    int     // percentage of broken blocks that drop a random extra
	Regrow   int     // seconds until a broken block is back; 0 for never
	Time     int     // seconds until the stage ends; 0 for no limit
	Floor    bool    // no ball can fall
	Help     bool    // a stalled stage gets gifts, loses its walls and at last is passed
}

// Cell is what a stage starts with at one place. The zero Cell is empty.
type Cell struct {
	Kind   Kind
	Colour Colour
	Lives  uint8
	// Shade, if not 0, groups cells that the seed should give one colour, so
	// that a picture stays a picture.
	Shade uint8
	Extra Extra
}

// Shades is the highest Cell.Shade.
const Shades = 8

// NewStage returns an empty stage with the default conditions.
func NewStage() Stage {
	return Stage{BlockWidth: 50, BlockHeight: 25, Top: 75, Balls: 2, BallSize: 12, Speed: 6, Strength: 1, Help: true}
}

// Rows returns the height of the grid.
func (s *Stage) Rows() int { return len(s.Cells) / max(s.Columns, 1) }

// Radius returns that of every ball.
func (s *Stage) Radius() float64 { return float64(float64(s.BallSize) / 2) }

// Targets returns how many blocks must be broken to clear the stage.
func (s *Stage) Targets() int {
	count := 0
	for _, cell := range s.Cells {
		if cell.Kind.IsTarget() {
			count++
		}
	}
	return count
}

// CellBox returns the place of a cell on the field.
func (s *Stage) CellBox(cell int) physics.Rect {
	left := (FieldSize-s.Columns*s.BlockWidth)/2 + cell%s.Columns*s.BlockWidth
	top := s.Top + cell/s.Columns*s.BlockHeight
	return physics.RectAt(float64(left), float64(top), float64(s.BlockWidth), float64(s.BlockHeight))
}

// specialBox is at the centre of the field, or as near below it as the grid allows.
func (s *Stage) specialBox() physics.Rect {
	y := FieldSize / 2
	for i, cell := range s.Cells {
		if cell.Kind == Empty {
			continue
		}
		bottom := s.CellBox(i).Max.Y
		if below := i + s.Columns; cell.Kind == Sprout && below < len(s.Cells) {
			bottom = s.CellBox(below).Max.Y
		}
		y = max(y, bottom+specialGap+specialHeight/2)
	}
	return physics.RectAround(physics.V(FieldSize/2, y), specialWidth, specialHeight)
}

// neighbours calls visit with each of the up to eight cells around one.
func (s *Stage) neighbours(cell int, visit func(neighbour int)) {
	column, row := cell%s.Columns, cell/s.Columns
	for y := max(row-1, 0); y <= min(row+1, s.Rows()-1); y++ {
		for x := max(column-1, 0); x <= min(column+1, s.Columns-1); x++ {
			if x != column || y != row {
				visit(y*s.Columns + x)
			}
		}
	}
}

// index holds a shape for every cell and, last, one for the special block.
func (s *Stage) index() *physics.Index {
	shapes := make([]*physics.Shape, 0, len(s.Cells)+1)
	for cell := range s.Cells {
		shapes = append(shapes, physics.NewBox(s.CellBox(cell)))
	}
	return physics.NewIndex(append(shapes, physics.NewBox(s.specialBox())), float64(2*s.BlockHeight))
}

// The largest grid.
const (
	MaxColumns = 28
	MaxRows    = 24
	MaxCells   = MaxColumns * MaxRows
)
