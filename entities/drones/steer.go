package drones

import "quintet/physics"

// How drones keep apart. Distances are between centres.
const (
	// Within wary of another, a drone gives up the part of its step that leads
	// into it. So a crowd queues and flows round, and no pressure builds.
	wary = 15 * physics.Unit / 4
	// Within snug, two drones push each other away: gently at first, so that a
	// crowd does not shiver, and hard when they overlap.
	snug = 13 * physics.Unit / 4
	// At touch, the rotors of two drones are about to meet.
	touch = 11 * physics.Unit / 4
	// These scale the two effects: at a touch the first is whole, and the second
	// undoes an overlap in a few ticks.
	yieldScale = (wary*wary - touch*touch) * touch * touch
	pushScale  = 2 * snug * snug * snug * snug
	// A drone that would move by less than its speed over this stands still.
	stillness = 6
	// One that would gain less than its step over this is blocked.
	leastHeadway = 4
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
	var around neighbours
	around.weigh(b.grid, drone.At, want)
	if around.stacked > 1 {
		dice := b.dice(drone.ID)
		return physics.SpotOf(physics.V(dice.Between(-1, 1), dice.Between(-1, 1)))
	}
	yield := physics.Spot{X: int32(around.yieldX / yieldScale), Y: int32(around.yieldY / yieldScale)}
	move := want.Add(yield)
	if leastHeadway*move.Dot(want) < want.LenSq() {
		// Blocked: step round a single drone, but wait behind a crowd.
		move = physics.Spot{}
		if around.ahead == 1 {
			if move = (physics.Spot{X: -want.Y, Y: want.X}).Half(); move.Dot(yield) < 0 {
				move = physics.Spot{}.Sub(move)
			}
		}
	}
	return move.Add(physics.Spot{X: int32(around.pushX / pushScale), Y: int32(around.pushY / pushScale)})
}

// neighbours sums what the drones round one do to its step.
type neighbours struct {
	yieldX, yieldY, pushX, pushY int64
	ahead                        int64 // how many are in the way
	stacked                      int64 // how many are on its very spot, itself included
}

// mostNear is the most neighbours that a drone heeds. Drones that keep apart never reach it.
const mostNear = 31

// weigh is the hottest loop of a swarm. It has no branch, because most of the
// guesses would be wrong. It first lists the few drones in the cells round about
// that are near enough to matter.
func (n *neighbours) weigh(grid *physics.Grid, at, want physics.Spot) {
	var near [mostNear + 1]struct{ x, y int16 }
	count := uint32(0)
	window := grid.Around(at, wary)
	for row := window.Top; row <= window.Bottom; row++ {
		from, to := grid.Span(row, window.Left, window.Right)
		for _, other := range grid.Marks[from:to] {
			x, y := at.X-other.At.X, at.Y-other.At.Y
			slot := &near[min(count, mostNear)]
			slot.x, slot.y = int16(x), int16(y)
			count += uint32(x*x+y*y-wary*wary) >> 31 // 1 within wary
		}
	}
	for i := range near[:min(count, mostNear)] {
		x, y := int64(near[i].x), int64(near[i].y)
		distanceSq := x*x + y*y
		yield := (wary*wary - distanceSq) * max(-x*int64(want.X)-y*int64(want.Y), 0)
		n.yieldX, n.yieldY = n.yieldX+x*yield, n.yieldY+y*yield
		n.ahead += min(yield, 1)
		push := max(snug*snug-distanceSq, 0)
		n.pushX, n.pushY = n.pushX+x*push*push, n.pushY+y*push*push
		n.stacked += 1 - min(distanceSq, 1)
	}
}
