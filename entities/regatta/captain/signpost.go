package captain

import (
	"math"
	"slices"

	"quintet/physics"
)

// The few points worth making for are listed once for each square of sea.
const (
	signSquare = 70.0
	signArms   = 4
)

type signKey struct{ stage, x, y int32 }

// estimate returns the rounds left in stage k from a place and heading, and the direction to take.
func (r *route) estimate(k int, at, heading physics.Vec) (time float64, towards physics.Vec) {
	square := func(x float64) int32 { return int32(physics.Clamp(math.Floor(x/signSquare), -1e9, 1e9)) }
	key := signKey{int32(k), square(at.X), square(at.Y)}
	arms, posted := r.signposts[key]
	time, towards = r.bestArm(k, arms, at, heading)
	// A second look serves a square that a reef divides.
	if math.IsInf(time, 1) && (!posted || len(arms) > 0 && len(arms) <= 4*signArms) {
		arms = r.addArms(k, arms, at)
		r.signposts[key] = arms
		time, towards = r.bestArm(k, arms, at, heading)
	}
	if math.IsInf(time, 1) {
		return r.blindTime(k, at), newLeg(at, r.marks[k].Centre()).along
	}
	return time, towards
}

func (r *route) bestArm(k int, arms []int32, at, heading physics.Vec) (best float64, towards physics.Vec) {
	best = math.Inf(1)
	for _, point := range arms {
		l, on := newLeg(at, r.points[point]), &r.stages[k][point]
		time := on.time + r.turnTime(heading, l.along) + r.turnTime(l.along, on.onward)
		if time+r.leastTime(&l) >= best {
			continue
		}
		if time += r.time(&l); time < best && r.clear(&l) {
			best, towards = time, l.along
		}
	}
	return best, towards
}

// addArms appends the best points in sight of a place, and those that follow them.
func (r *route) addArms(k int, arms []int32, at physics.Vec) []int32 {
	type arm struct {
		point int32
		time  float64
	}
	best := slices.Repeat([]arm{{-1, math.Inf(1)}}, signArms)
	for point, on := range r.stages[k] {
		worst := best[signArms-1].time
		if on.time >= worst {
			continue
		}
		l := newLeg(at, r.points[point])
		time := on.time + r.turnTime(l.along, on.onward)
		if time+r.leastTime(&l) >= worst || !r.clear(&l) {
			continue
		}
		time += r.time(&l)
		if place := slices.IndexFunc(best, func(a arm) bool { return time < a.time }); place >= 0 {
			copy(best[place+1:], best[place:])
			best[place] = arm{int32(point), time}
		}
	}
	for _, a := range best {
		if a.point < 0 {
			break
		}
		for _, point := range [...]int32{a.point, r.stages[k][a.point].next} {
			if point >= 0 && !slices.Contains(arms, point) {
				arms = append(arms, point)
			}
		}
	}
	return arms
}
