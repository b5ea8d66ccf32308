package track

import (
	"math"

	"quintet/entities/race/circuit"
	"quintet/physics"
)

// recipeVersion is what a file writes after "generate:". Replays hold only
// that line and the seed, so a change to Generate needs a new version.
const recipeVersion = "1"

// The shape of a generated circuit, in cells.
const (
	generatedCols, generatedRows = 68, 44
	margin                       = 3
	minRadius, maxRadius         = 2.4, 3.2 // half the width of the road
	minBends, maxBends           = 7, 11
	minVerge                     = 3.0 // between two stretches of road
	homeStraight                 = 22.0
	generatedCheckpoints         = 3
)

// Generate returns the circuit of a seed: a lap with checkpoints, a one-way
// finish and a start for every car.
func Generate(seed uint64) *circuit.Track {
	random := physics.Rand(seed)
	radius := random.Between(minRadius, maxRadius)
	centre := outline(&random)
	for crowded(centre, 2*radius+minVerge) {
		centre = outline(&random)
	}
	track := circuit.NewTrack(generatedCols, generatedRows)
	pave(track, centre, radius)
	for n := 1; n <= generatedCheckpoints; n++ {
		middle := n * len(centre) / (generatedCheckpoints + 1)
		for _, at := range narrowest(track, centre[middle-8:middle+8]) {
			track.Set(at, circuit.Numbered(n))
		}
	}
	for _, at := range across(track, nearestCell(centre[0]), circuit.Pt(0, 1)) {
		track.Set(at, circuit.FinishRight)
		for _, start := range []circuit.Point{at.Add(circuit.Pt(1, 0)), at.Add(circuit.Pt(2, 0))} {
			if track.At(start) == circuit.Road {
				track.Set(start, circuit.Start)
			}
		}
	}
	return track
}

// outline returns a centre line that sets off to the right along a straight
// at the bottom, and comes round by bends that swing in and out.
func outline(random *physics.Rand) []physics.Vec {
	middle := physics.V(generatedCols/2, generatedRows/2)
	reach := middle.Sub(physics.V(margin+1, margin+1))
	bottom := middle.Y + reach.Y - 1
	corners := []physics.Vec{
		physics.V(middle.X-homeStraight/2, bottom), physics.V(middle.X, bottom), physics.V(middle.X+homeStraight/2, bottom),
	}
	bends := minBends + random.IntN(maxBends-minBends+1)
	for i := range bends {
		share := (float64(i) + random.Between(0.2, 0.8)) / float64(bends)
		way := physics.Heading(physics.Lerp(0.3*math.Pi, -1.3*math.Pi, share))
		// Reaching for a rectangle and not an ellipse fills the corners of the paper.
		out := random.Between(0.85, 1) / max(math.Abs(way.X), math.Abs(way.Y))
		if i > 0 && i < bends-1 && random.Chance(0.4) {
			out = random.Between(0.05, 0.4)
		}
		corners = append(corners, middle.Add(physics.V(way.X*reach.X, way.Y*reach.Y).Scale(out)))
	}
	return evenlySpaced(smoothed(corners, 4))
}

// crowded reports whether two stretches of a centre line come within a gap of each other.
func crowded(centre []physics.Vec, gap float64) bool {
	// Points this close along the line may be the two sides of one bend.
	sameBend := int(1.7 * gap)
	for i, a := range centre {
		for j := i + sameBend; j < min(len(centre), len(centre)+i-sameBend); j++ {
			if a.Sub(centre[j]).LenSq() < gap*gap {
				return true
			}
		}
	}
	return false
}
