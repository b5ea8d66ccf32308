package circuit

import (
	"iter"
	"slices"
)

// What a move costs.
const (
	MoveCost  = 1
	CrashCost = 25
)

// Pose is all that decides what a car can do next.
type Pose struct {
	At, Velocity Point
	// Taken is the number of checkpoints behind the car.
	Taken int
}

// Result is how a move ends.
type Result uint8

// A move ends on the road, in a crash or at the finish.
const (
	Moved Result = iota
	Crashed
	Finished
)

// Move is one acceleration and what comes of it.
type Move struct {
	From         Pose
	Acceleration Point
	To           Pose
	Result       Result
	// End is where the car's line stops: To.At, or the cell that it crashed into.
	End Point
}

// Target returns the cell that the move aims at.
func (m Move) Target() Point { return m.From.At.Add(m.From.Velocity).Add(m.Acceleration) }

// Cost returns what the move adds to a car's total.
func (m Move) Cost() int {
	if m.Result == Crashed {
		return CrashCost
	}
	return MoveCost
}

// LandsOn reports whether the move ends by landing on one of the cells. To
// stay where it is, or to finish, is not to land.
func (m Move) LandsOn(cells ...Point) bool {
	return m.Result == Moved && m.End != m.From.At && slices.Contains(cells, m.End)
}

// Crash returns the move undone by an obstacle: the car is back where it was,
// at rest, and has taken no checkpoint on the way.
func (m Move) Crash(obstacle Point) Move {
	m.To, m.Result, m.End = Pose{At: m.From.At, Taken: m.From.Taken}, Crashed, obstacle
	return m
}

// Course is a track under one of the two move rules. It never changes, so
// goroutines can share it.
type Course struct {
	*Track
	// Landing makes only the cell landed on count.
	Landing bool
	// Starts are in reading order.
	Starts []Point
	// Checkpoints are the kinds on the track, in the order they are taken.
	Checkpoints []Cell
}

// NewCourse surveys a track, which must not change afterwards.
func NewCourse(track *Track, landing bool) *Course {
	course := &Course{Track: track, Landing: landing}
	var present [Checkpoint + MaxCheckpoints]bool
	for at, cell := range track.All() {
		present[cell] = true
		if cell == Start {
			course.Starts = append(course.Starts, at)
		}
	}
	for n := 1; n <= MaxCheckpoints; n++ {
		if present[Numbered(n)] {
			course.Checkpoints = append(course.Checkpoints, Numbered(n))
		}
	}
	return course
}

// Grid returns a car at rest on each start cell.
func (c *Course) Grid() []Pose {
	poses := make([]Pose, len(c.Starts))
	for i, at := range c.Starts {
		poses[i].At = at
	}
	return poses
}

// Counted yields the cells that count in a move at a velocity, in order and
// relative to the cell it leaves.
func (c *Course) Counted(velocity Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if !c.Landing {
			Segment(velocity)(yield)
		} else if velocity != (Point{}) {
			yield(velocity)
		}
	}
}

// Drive is the move rule.
func (c *Course) Drive(from Pose, acceleration Point) Move {
	velocity := from.Velocity.Add(acceleration)
	move := Move{From: from, Acceleration: acceleration, To: Pose{from.At, velocity, from.Taken}, End: from.At}
	for offset := range c.Counted(velocity) {
		move.End = from.At.Add(offset)
		move.To.At = move.End
		switch cell := c.At(move.End); {
		case cell == Road:
		case cell.Stops(velocity):
			return move.Crash(move.End)
		case !c.IsGoal(cell, move.To.Taken):
		case cell.IsCheckpoint():
			move.To.Taken++
		case cell == Finish || cell.Arrow().Dot(velocity) > 0:
			move.Result = Finished
			return move
		}
	}
	return move
}

// IsGoal reports whether a cell is what a car makes for once it has taken so
// many checkpoints: the next one, or else a finish.
func (c *Course) IsGoal(cell Cell, taken int) bool {
	if taken < len(c.Checkpoints) {
		return cell == c.Checkpoints[taken]
	}
	return cell.IsFinish()
}
