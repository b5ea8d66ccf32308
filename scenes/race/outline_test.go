package race

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities/race/circuit"
	"quintet/physics"
)

func TestTheDrawnEdgeHasEveryRoadCellInsideAndEveryWallOutside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := physics.Rand(rapid.Uint64().Draw(t, "seed"))
		track, share := circuit.NewTrack(1+random.IntN(14), 1+random.IntN(14)), random.Float()
		for at := range track.All() {
			if random.Chance(share) {
				track.Set(at, circuit.Road)
			}
		}
		o := newScenery(track).ground
		var edges []gate
		for y := -1; y < track.Rows; y++ {
			for x := -1; x < track.Cols; x++ {
				o.square(circuit.Pt(x, y), nil, func(g gate) { edges = append(edges, g) })
			}
		}
		for at, cell := range track.All() {
			inside, centre := false, at.Vec().Add(physics.V(0, 0.001))
			for _, g := range edges {
				a, b := o.point(g), o.point(o.next(g))
				if (a.Y > centre.Y) != (b.Y > centre.Y) && a.Lerp(b, (centre.Y-a.Y)/(b.Y-a.Y)).X > centre.X {
					inside = !inside
				}
			}
			require.Equal(t, cell == circuit.Road, inside, "cell %v", at)
		}
	})
}
