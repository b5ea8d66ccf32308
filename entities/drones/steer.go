package drones

import "quintet/physics"

// How drones keep apart. Distances are between centres.
const (
	// Within wary of another, a drone gives up the part of its step that leads
	// into it. So a crowd queues and flows round, and no pressure builds.
	wary = 3 * physics.Unit
	// Within snug, two drones push each other away.
	snug = 9 * physics.Unit / 4
	// These scale the two effects: at a touch the first is whole, and the second
	// undoes an overlap in a few ticks.
	yieldScale = (wary*wary - 4*physics.Unit*physics.Unit) * 4 * physics.Unit * physics.Unit
	pushScale  = 2 * snug * snug
	// A drone that would move by less than its speed over this stands still.
	stillness = 6
)

// steer moves the drone: towards its goal, round obstacles and clear of its neighbours.
func (m *mind) steer() {
	drone, speed := m.drone, m.build.speed
	nearObstacle := m.ground.clearance(drone.At) < swerveDistance*physics.Unit+speed
	var want physics.Spot
	if m.walking {
		if want = drone.Goal.Sub(drone.At); !want.Within(speed) {
			want = want.Resize(speed)
		}
		if nearObstacle {
			want = m.ground.swerve(drone.At, drone.Goal, want)
		}
	}
	move := m.keepApart(want)
	if move.Within(speed / stillness) {
		move = physics.Spot{}
	} else if !move.Within(speed) {
		move = move.Resize(speed)
	}
	// Half of the last step carries over, which smooths turns and damps shoving.
	to := drone.At.Add(move.Add(drone.Moved).Half())
	if nearObstacle {
		to = m.ground.pushOut(to)
	}
	to = m.ground.confine(to)
	drone.At, drone.Moved = to, to.Sub(drone.At)
	if !drone.Moved.Within(speed) {
		drone.Moved = drone.Moved.Resize(speed)
	}
}

// keepApart returns the step that the neighbours allow in place of want.
func (m *mind) keepApart(want physics.Spot) physics.Spot {
	at, grid := m.drone.At, m.grid
	var yieldX, yieldY, pushX, pushY int64
	stacked := 0
	window := grid.Around(at, wary)
	for row := window.Top; row <= window.Bottom; row++ {
		from, to := grid.Span(row, window.Left, window.Right)
		for _, other := range grid.Marks[from:to] {
			x, y := int64(at.X-other.At.X), int64(at.Y-other.At.Y)
			distanceSq := x*x + y*y
			yield := max(wary*wary-distanceSq, 0) * max(-x*int64(want.X)-y*int64(want.Y), 0)
			push := max(snug*snug-distanceSq, 0)
			yieldX, yieldY = yieldX+x*yield, yieldY+y*yield
			pushX, pushY = pushX+x*push, pushY+y*push
			if distanceSq == 0 {
				stacked++
			}
		}
	}
	move := want.Add(physics.Spot{X: int32(yieldX / yieldScale), Y: int32(yieldY / yieldScale)})
	if move.Dot(want) < 0 {
		move = physics.Spot{} // Yielding to many must not turn a drone back.
	}
	if stacked > 1 {
		dice := m.dice(m.drone.ID)
		return physics.SpotOf(physics.V(dice.Between(-1, 1), dice.Between(-1, 1)))
	}
	return move.Add(physics.Spot{X: int32(pushX / pushScale), Y: int32(pushY / pushScale)})
}
