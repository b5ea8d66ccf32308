package track

import (
	"math"

	"quintet/entities/race/circuit"
	"quintet/physics"
)

// smoothed rounds the corners of a closed polygon by cutting them, again and again.
func smoothed(polygon []physics.Vec, rounds int) []physics.Vec {
	for range rounds {
		cut := make([]physics.Vec, 0, 2*len(polygon))
		for i, from := range polygon {
			to := polygon[(i+1)%len(polygon)]
			cut = append(cut, from.Lerp(to, 0.25), from.Lerp(to, 0.75))
		}
		polygon = cut
	}
	return polygon
}

// evenlySpaced returns points one cell apart along a closed line.
func evenlySpaced(loop []physics.Vec) []physics.Vec {
	var points []physics.Vec
	along := 0.0
	for i, from := range loop {
		to := loop[(i+1)%len(loop)]
		length := to.Sub(from).Len()
		for ; along < length; along++ {
			points = append(points, from.Lerp(to, along/length))
		}
		along -= length
	}
	return points
}

func nearestCell(v physics.Vec) circuit.Point {
	return circuit.Pt(int(math.Round(v.X)), int(math.Round(v.Y)))
}

// pave lays road within a radius of a centre line.
func pave(track *circuit.Track, centre []physics.Vec, radius float64) {
	reach := int(radius) + 1
	for _, point := range centre {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if at := nearestCell(point).Add(circuit.Pt(x, y)); at.Vec().Sub(point).Len() <= radius {
					track.Set(at, circuit.Road)
				}
			}
		}
	}
}

// trimStubs walls up the single cells that stick out of the road.
func trimStubs(track *circuit.Track) {
	for at := range track.All() {
		between := func(step circuit.Point) bool {
			return track.At(at.Add(step)) == circuit.Wall && track.At(at.Sub(step)) == circuit.Wall
		}
		if between(circuit.Pt(1, 0)) || between(circuit.Pt(0, 1)) {
			track.Set(at, circuit.Wall)
		}
	}
}

// across returns the row or column of cells from wall to wall through a cell.
func across(track *circuit.Track, at, step circuit.Point) []circuit.Point {
	for track.At(at.Sub(step)) != circuit.Wall {
		at = at.Sub(step)
	}
	var cells []circuit.Point
	for ; track.At(at) != circuit.Wall; at = at.Add(step) {
		cells = append(cells, at)
	}
	return cells
}

// narrowest returns the shortest row or column across the road along part of its centre line.
func narrowest(track *circuit.Track, centre []physics.Vec) []circuit.Point {
	var best []circuit.Point
	for _, point := range centre {
		for _, step := range []circuit.Point{circuit.Pt(1, 0), circuit.Pt(0, 1)} {
			if cells := across(track, nearestCell(point), step); best == nil || len(cells) < len(best) {
				best = cells
			}
		}
	}
	return best
}
