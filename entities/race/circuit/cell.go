package circuit

// Cell is what one square of a track holds.
type Cell uint8

// Grass drives like road. Checkpoint is the first of MaxCheckpoints kinds.
const (
	Wall Cell = iota
	Road
	Grass
	Start
	Finish
	FinishRight
	FinishLeft
	FinishUp
	FinishDown
	Checkpoint
)

// MaxCheckpoints is the highest number of a checkpoint.
const MaxCheckpoints = 9

// Numbered returns checkpoint n, counted from 1.
func Numbered(n int) Cell { return Checkpoint + Cell(n-1) }

// IsCheckpoint reports whether c is a checkpoint of any number.
func (c Cell) IsCheckpoint() bool { return c >= Checkpoint }

// IsFinish reports whether c is a finish, one-way or not.
func (c Cell) IsFinish() bool { return c >= Finish && c <= FinishDown }

// Arrow returns the way that a one-way finish is crossed, and zero for any other cell.
func (c Cell) Arrow() Point {
	switch c {
	case FinishRight:
		return Point{1, 0}
	case FinishLeft:
		return Point{-1, 0}
	case FinishUp:
		return Point{0, -1}
	case FinishDown:
		return Point{0, 1}
	}
	return Point{}
}

// Stops reports whether c is a wall to a car with the given velocity.
func (c Cell) Stops(velocity Point) bool { return c == Wall || c.Arrow().Dot(velocity) < 0 }
