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

// steersNow is 1 on every other tick, when the drone chooses a new course.
func (d *Drone) steersNow(tick int) int { return (int(d.ID>>1) + tick) & 1 }

// steer sets the course: towards the goal, round obstacles and clear of neighbours.
func (b *Battle) steer(drone *Drone) {
	speed := b.builds[drone.Kind%Kinds].speed
	var want physics.Spot
	if drone.walking {
		want = drone.Goal.Sub(drone.At).Limit(speed)
		if b.ground.clearance(drone.At) < swerveDistance*physics.Unit {
			want = b.ground.swerve(drone.At, drone.Goal, want)
		}
	}
	move := b.keepApart(drone, want)
	if move.Within(speed / stillness) {
		move = physics.Spot{}
	}
	// A quarter of the old course carries over, which smooths turns and damps shoving.
	move = move.Limit(speed)
	drone.Moved = move.Add(move.Add(drone.Moved).Half()).Half()
}

// fly moves a drone along its course, as far as the ground allows.
func (b *Battle) fly(drone *Drone) {
	to := drone.At.Add(drone.Moved)
	if b.ground.clearance(drone.At) < (Radius+MaxSpeed/TicksPerSecond)*physics.Unit {
		to = b.ground.pushOut(to)
	}
	if to = b.ground.confine(to); to != drone.At.Add(drone.Moved) {
		drone.Moved = to.Sub(drone.At).Limit(b.builds[drone.Kind%Kinds].speed)
	}
	drone.At, drone.walking = to, false
}

// keepApart returns the step that the neighbours allow in place of want.
func (b *Battle) keepApart(drone *Drone, want physics.Spot) physics.Spot {
	at, grid := drone.At, b.grid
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
		dice := b.dice(drone.ID)
		return physics.SpotOf(physics.V(dice.Between(-1, 1), dice.Between(-1, 1)))
	}
	return move.Add(physics.Spot{X: int32(pushX / pushScale), Y: int32(pushY / pushScale)})
}
