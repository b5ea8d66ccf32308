package solver

import (
	"context"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

// maxDoomPoses bounds the proof that a car is doomed. Past it the car has the benefit of the doubt.
const maxDoomPoses = 1 << 19

// Doomed reports, for each of the nine accelerations from a pose, whether the
// move is clean and yet leaves the car bound to crash before it can stop or finish.
func (s *Solver) Doomed(ctx context.Context, pose circuit.Pose) ([9]bool, error) {
	var doomed [9]bool
	e := escape{course: s.course, hopeless: map[circuit.Pose]bool{}}
	for i, acceleration := range circuit.Accelerations() {
		move := s.course.Drive(pose, acceleration)
		doomed[i] = move.Result == circuit.Moved && !e.exists(ctx, move.To)
	}
	return doomed, ctx.Err()
}

// escape is a depth-first search for a way to stop, which tries the brakes first.
type escape struct {
	course   *circuit.Course
	hopeless map[circuit.Pose]bool
	visits   int
}

func (e *escape) exists(ctx context.Context, pose circuit.Pose) bool {
	if e.visits++; e.visits%512 == 0 && entities.Yield(ctx) != nil {
		e.visits = 9 * maxDoomPoses
	}
	if pose.Velocity.Speed() <= 1 || e.visits >= 9*maxDoomPoses || len(e.hopeless) >= maxDoomPoses {
		return true
	}
	if hopeless, seen := e.hopeless[pose]; seen {
		// A pose met again on its own way is a circle that can be driven for ever.
		return !hopeless
	}
	e.hopeless[pose] = false
	brake := pose.Velocity.Brake()
	for _, turn := range [...]int{0, 1, 2} {
		for _, acceleration := range circuit.Accelerations() {
			if acceleration.Sub(brake).Speed() != turn {
				continue
			}
			move := e.course.Drive(pose, acceleration)
			if move.Result == circuit.Finished || move.Result == circuit.Moved && e.exists(ctx, move.To) {
				return true
			}
		}
	}
	e.hopeless[pose] = true
	return false
}
