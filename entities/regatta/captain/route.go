package captain

import (
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	// marksAhead is the number of checkpoints that a route runs through.
	marksAhead = 4
	// markDelay is the rounds lost, on average, by having to end one on a mark.
	markDelay = 0.4
	// shutOut is the rounds added for a place from which no way is known.
	shutOut = 1000.0
)

// route knows about how many rounds it takes to pass the marks from any place.
// It is a shortest-path tree over waypoints for each stage, a stage being the
// way to one mark.
type route struct {
	*waters
	marks  []mark
	points []physics.Vec // the waypoints, then each mark's entries
	stages []stage
	times  []float32 // of the leg between two points; 0 until it is known

	// clumsiness scales the time lost in turning.
	clumsiness float64
	signposts  map[signKey][]int32
}

// stage has the way on from each point, and an infinite time where there is none.
type stage []way

type way struct {
	time   float64
	onward physics.Vec // the direction in which it leaves
	next   int32
}

func newRoute(c *chart, h *helm, ship *regatta.Ship, marks []mark) *route {
	const nimblest = math.Pi/2 + regatta.MaxRudder
	here := ship.Position.Point()
	north := newLeg(here, marks[0].Centre()).along
	r := &route{waters: newWaters(c.sea, h, ship.Deck), marks: marks, clumsiness: nimblest / h.mostTurn(), signposts: map[signKey][]int32{}}
	r.points = r.waypoints(here, north)
	if len(r.points) > maxWaypoints {
		r.points, c.partial = r.points[:maxWaypoints], true
	}
	firstEntry := []int{len(r.points)}
	for _, m := range marks {
		r.points = append(r.points, slices.DeleteFunc(m.entries(north), r.aground)...)
		firstEntry = append(firstEntry, len(r.points))
	}
	r.times = make([]float32, len(r.points)*len(r.points))
	r.stages = make([]stage, len(marks))
	for k := range slices.Backward(marks) {
		r.solve(k, firstEntry)
	}
	return r
}

// solve runs Dijkstra's search backwards from the entries of mark k, through
// the waypoints, to the entries of the mark before.
func (r *route) solve(k int, firstEntry []int) {
	ways := slices.Repeat(stage{{time: math.Inf(1), next: -1}}, len(r.points))
	var open []int
	for i := range firstEntry[k+1] {
		switch {
		case i >= firstEntry[k]:
			ways[i] = r.wayOn(k+1, i)
		case i >= firstEntry[0] && i < firstEntry[k-1]:
			continue
		}
		open = append(open, i)
	}
	for len(open) > 0 {
		best := 0
		for at, i := range open {
			if ways[i].time < ways[open[best]].time {
				best = at
			}
		}
		to := open[best]
		open = slices.Delete(open, best, best+1)
		if math.IsInf(ways[to].time, 1) {
			break
		}
		if to >= firstEntry[0] && to < firstEntry[k] {
			continue
		}
		for _, from := range open {
			if from < firstEntry[k] {
				r.relax(ways, from, to)
			}
		}
	}
	r.stages[k] = ways
}

// wayOn returns the way from an entry of one mark into the next stage.
func (r *route) wayOn(next, entry int) way {
	if next == len(r.stages) {
		return way{time: markDelay, next: -1}
	}
	on := r.stages[next][entry]
	if math.IsInf(on.time, 1) {
		on.time = r.blindTime(next, r.points[entry])
	}
	return way{on.time + markDelay, on.onward, -1}
}

func (r *route) relax(ways stage, from, to int) {
	l := newLeg(r.points[from], r.points[to])
	rest := ways[to].time + r.turnTime(l.along, ways[to].onward)
	if rest+r.leastTime(&l) >= ways[from].time {
		return
	}
	known := &r.times[from*len(r.points)+to]
	if *known == 0 {
		if r.clear(&l) {
			*known = float32(r.time(&l))
		} else {
			*known = float32(math.Inf(1))
			r.times[to*len(r.points)+from] = *known
		}
	}
	if time := rest + float64(*known); time < ways[from].time {
		ways[from] = way{time, l.along, int32(to)}
	}
}

// turnTime returns the rounds lost in turning from one direction to another:
// about 0.1 for an eighth of a turn, 0.5 for a quarter and 1.4 for a half.
func (r *route) turnTime(from, to physics.Vec) float64 {
	if to == (physics.Vec{}) {
		return 0
	}
	bend := 1 - from.Dot(to)
	return float64(r.clumsiness * bend * (0.3 + float64(0.2*bend)))
}

// blindTime is the estimate when every way is shut: the ship makes for the mark all the same.
func (r *route) blindTime(k int, from physics.Vec) float64 {
	return float64(shutOut*float64(len(r.marks)-k)) + r.marks[k].Distance(from)/regatta.OarSpeed
}
