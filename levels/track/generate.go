package track

import (
	"slices"

	"quintet/entities/race/circuit"
	"quintet/physics"
)

// recipeVersion is what a file writes after "generate:". Replays hold only
// that line and the seed, so a change to Generate needs a new version.
const recipeVersion = "1"

// A generated circuit winds round some of the posts of a coarse grid. Lengths are in cells.
const (
	postCols, postRows   = 6, 4
	postGap              = 12
	minPosts, maxPosts   = 16, 22
	homePosts            = 3 // in a row, under the start
	maxPulls             = 400
	shortcutChance       = 0.25 // that the road leaves a post out
	wobble               = 1.8
	margin               = 6
	minRadius, maxRadius = 2.4, 3.1 // half the width of the road
	minVerge             = 3.0      // between two stretches of road
	generatedCheckpoints = 3
)

// Generate returns the circuit of a seed: a lap with checkpoints, a one-way
// finish and a row of starts.
func Generate(seed uint64) *circuit.Track {
	random := physics.Rand(seed)
	radius := random.Between(minRadius, maxRadius)
	centre := outline(&random)
	for crowded(centre, 2*radius+minVerge) {
		centre = outline(&random)
	}
	track := circuit.NewTrack((postCols-1)*postGap+2*margin+1, (postRows-1)*postGap+2*margin+1)
	pave(track, centre, radius)
	trimStubs(track)
	for n := 1; n <= generatedCheckpoints; n++ {
		middle := n * len(centre) / (generatedCheckpoints + 1)
		for _, at := range narrowest(track, centre[middle-8:middle+8]) {
			track.Set(at, circuit.Numbered(n))
		}
	}
	for _, at := range across(track, nearestCell(centre[postGap/3]), circuit.Pt(0, 1)) {
		track.Set(at, circuit.FinishRight)
		if start := at.Add(circuit.Pt(1, 0)); track.At(start) == circuit.Road {
			track.Set(start, circuit.Start)
		}
	}
	return track
}

// outline returns a centre line that sets off to the right along the home straight.
func outline(random *physics.Rand) []physics.Vec {
	var corners []physics.Vec
	for i, post := range loopOfPosts(random) {
		corner := post.Vec().Scale(postGap).Add(physics.V(margin, margin))
		if i >= homePosts {
			if random.Chance(shortcutChance) {
				continue
			}
			corner = corner.Add(physics.V(random.Between(-wobble, wobble), random.Between(-wobble, wobble)))
		}
		corners = append(corners, corner)
	}
	return evenlySpaced(smoothed(corners, 4))
}

// loopOfPosts starts with a small loop on a coarse grid, and pulls its sides out one at a time.
func loopOfPosts(random *physics.Rand) []circuit.Point {
	left, bottom := random.IntN(postCols-homePosts+1), postRows-1
	var loop []circuit.Point
	for x := range homePosts {
		loop = slices.Insert(loop, x, circuit.Pt(left+x, bottom), circuit.Pt(left+x, bottom-1))
	}
	free := func(p circuit.Point) bool {
		return p.X >= 0 && p.X < postCols && p.Y >= 0 && p.Y < postRows && !slices.Contains(loop, p)
	}
	posts := minPosts + random.IntN(maxPosts-minPosts+1)
	for try := 0; len(loop) < posts && try < maxPulls; try++ {
		i := homePosts - 1 + random.IntN(len(loop)-homePosts+1)
		from, to := loop[i], loop[(i+1)%len(loop)]
		out := circuit.Pt(from.Y-to.Y, to.X-from.X)
		if free(from.Add(out)) && free(to.Add(out)) {
			loop = slices.Insert(loop, i+1, from.Add(out), to.Add(out))
		}
	}
	return loop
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
