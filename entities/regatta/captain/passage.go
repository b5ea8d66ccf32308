package captain

import (
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	// crawl is the speed assumed where a ship can make no headway, so that such
	// a passage is dear but still leads somewhere.
	crawl = 5.0
	// maxOutline is the most corners of a shape that routes are planned round.
	maxOutline = 48
)

// waters times straight passages across a chart.
type waters struct {
	reefs, streams []outline
	oars           float64
	wind           physics.Vec
	strongest      float64 // of the streams
	clearance      float64 // from a line to any reef

	blocker int // the last reef that was in the way, and so the likeliest next
	crossed []*outline
	cuts    []float64
}

// outline is a shape with the circle round it.
type outline struct {
	*physics.Shape
	corners []physics.Vec
	reach   float64
	flow    physics.Vec
}

func newWaters(sea *regatta.Sea, h *helm, deck regatta.Deck) *waters {
	w := &waters{oars: h.topSpeed(), wind: h.wind, clearance: float64(deck.Width+1) / 2}
	for id, e := range sea.Entities {
		o := newOutline(sea.Solid(int32(id)))
		if e.Type == regatta.Reef {
			w.reefs = append(w.reefs, o)
			continue
		}
		o.flow = sea.Flow(int32(id))
		w.streams, w.strongest = append(w.streams, o), max(w.strongest, o.flow.Len())
	}
	return w
}

func newOutline(shape *physics.Shape) outline {
	o := outline{Shape: shape, corners: shape.Points(), reach: shape.Radius()}
	if all := o.corners; len(all) > maxOutline {
		o.corners = make([]physics.Vec, maxOutline)
		for i := range o.corners {
			o.corners[i] = all[i*len(all)/maxOutline]
		}
		o.Shape = physics.NewPolygon(o.corners...)
	}
	for _, corner := range o.corners {
		o.reach = max(o.reach, corner.Sub(o.Centre()).Len())
	}
	return o
}

// leg is a straight line.
type leg struct {
	from, along physics.Vec // along is a unit vector
	length      float64
}

func newLeg(from, to physics.Vec) leg {
	line := to.Sub(from)
	length := max(line.Len(), 1e-9)
	return leg{from, line.Scale(1 / length), length}
}

func (l *leg) at(distance float64) physics.Vec { return l.from.Add(l.along.Scale(distance)) }

// near reports whether the leg may come within margin of an outline.
func (l *leg) near(o *outline, margin float64) bool {
	offset, reach := o.Centre().Sub(l.from), o.reach+margin
	ahead := offset.Dot(l.along)
	return math.Abs(offset.Cross(l.along)) <= reach && ahead >= -reach && ahead <= l.length+reach
}

// clear reports whether a ship can follow a leg.
func (w *waters) clear(l *leg) bool {
	for i := range w.reefs {
		id := w.blocker + i
		if id >= len(w.reefs) {
			id -= len(w.reefs)
		}
		if reef := &w.reefs[id]; l.near(reef, w.clearance) && w.blocks(reef, l) {
			w.blocker = id
			return false
		}
	}
	return true
}

func (w *waters) blocks(reef *outline, l *leg) bool {
	left, right := reef.IsCircle(), reef.IsCircle()
	for _, corner := range reef.corners {
		side := l.along.Cross(corner.Sub(l.from))
		left, right = left || side > -w.clearance, right || side < w.clearance
	}
	if !left || !right {
		return false
	}
	_, hit := reef.Sweep(l.from, l.along.Scale(l.length), w.clearance)
	return hit
}

// speed returns the best speed through the water on a heading.
func (w *waters) speed(heading physics.Vec) float64 {
	return max(crawl, w.oars+max(0, w.wind.Dot(heading)))
}

// leastTime is a quick bound on time.
func (w *waters) leastTime(l *leg) float64 { return l.length / (w.speed(l.along) + w.strongest) }

// time returns the rounds that a leg takes, reefs aside.
func (w *waters) time(l *leg) float64 {
	w.crossed, w.cuts = w.crossed[:0], w.cuts[:0]
	for i := range w.streams {
		if stream := &w.streams[i]; l.near(stream, 0) {
			before := len(w.cuts)
			if w.cuts = stream.cuts(w.cuts, l); len(w.cuts) > before || stream.Contains(l.from) {
				w.crossed = append(w.crossed, stream)
			}
		}
	}
	if len(w.crossed) == 0 {
		return l.length / w.speed(l.along)
	}
	slices.Sort(w.cuts)
	w.cuts = append(w.cuts, l.length)
	time, start := 0.0, 0.0
	for _, end := range w.cuts {
		var flow physics.Vec
		for _, stream := range w.crossed {
			if stream.Contains(l.at((start + end) / 2)) {
				flow = flow.Add(stream.flow)
			}
		}
		time, start = time+(end-start)/w.madeGood(l.along, flow), end
	}
	return time
}

// madeGood returns the speed along a line of a ship that points upstream to stay on it.
func (w *waters) madeGood(along, flow physics.Vec) float64 {
	speed, across := w.speed(along), along.Cross(flow)
	return max(crawl, math.Sqrt(max(0, float64(speed*speed)-float64(across*across)))+along.Dot(flow)-max(0, math.Abs(across)-speed))
}

// cuts appends the distances along a leg at which it crosses the outline.
func (o *outline) cuts(cuts []float64, l *leg) []float64 {
	add := func(distance float64) {
		if distance > 0 && distance < l.length {
			cuts = append(cuts, distance)
		}
	}
	if o.IsCircle() {
		offset := o.Centre().Sub(l.from)
		aside := offset.Cross(l.along)
		half := math.Sqrt(max(0, float64(o.reach*o.reach)-float64(aside*aside)))
		add(offset.Dot(l.along) - half)
		add(offset.Dot(l.along) + half)
		return cuts
	}
	a := o.corners[len(o.corners)-1].Sub(l.from)
	for _, corner := range o.corners {
		b := corner.Sub(l.from)
		if sideA, sideB := l.along.Cross(a), l.along.Cross(b); (sideA > 0) != (sideB > 0) {
			add(a.Lerp(b, sideA/(sideA-sideB)).Dot(l.along))
		}
		a = b
	}
	return cuts
}
