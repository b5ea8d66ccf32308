package physics

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBoxSweepAgreesWithThePolygonSweep(t *testing.T) {
	rand, hits := Rand(1), 0
	for range 20000 {
		box := RectAt(rand.Between(-20, 20), rand.Between(-20, 20), rand.Between(1, 60), rand.Between(1, 60))
		from, move := V(rand.Between(-90, 90), rand.Between(-90, 90)), V(rand.Between(-200, 200), rand.Between(-200, 200))
		radius := max(0, rand.Between(-2, 20))
		if rand.Chance(0.1) {
			move.X = 0
		}
		if box.Contains(from) {
			continue
		}
		want, wantHit := NewBox(box).Sweep(from, move, radius)
		got, gotHit := box.Sweep(from, move, radius)
		if box.Nearest(from).Sub(from).Len() < radius {
			require.Equal(t, from.Sub(box.Nearest(from)).Dot(move) < 0, gotHit, "an overlapping disc hits only if it moves further in")
			continue
		}
		require.Equal(t, wantHit, gotHit)
		if gotHit {
			hits++
			require.InDelta(t, want.Time, got.Time, 1e-9)
			require.InDelta(t, 0, want.Normal.Sub(got.Normal).Len(), 1e-6)
		}
	}
	require.Greater(t, hits, 1000)
}
