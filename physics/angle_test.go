package physics_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

func TestSinCosAgreesWithTheStandardLibrary(t *testing.T) {
	r := physics.Rand(1)
	for _, reach := range []float64{1e-9, 1, 7, 1e3, 1e6} {
		for range 5000 {
			angle := r.Between(-reach, reach)
			sin, cos := physics.SinCos(angle)
			require.InDelta(t, math.Sin(angle), sin, 1e-15, angle)
			require.InDelta(t, math.Cos(angle), cos, 1e-15, angle)
		}
	}
}

func TestAHeadingIsAUnitVectorAtAnyAngleThatASnapshotCanHold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		require.InDelta(t, 1, physics.Heading(rapid.Float64Range(-1e15, 1e15).Draw(t, "angle")).Len(), 1e-9)
	})
}

func TestAtan2AgreesWithTheStandardLibrary(t *testing.T) {
	r := physics.Rand(2)
	for range 20000 {
		x, y := r.Between(-1, 1), r.Between(-1, 1)*math.Pow(10, r.Between(-9, 9))
		require.InDelta(t, math.Atan2(y, x), physics.Atan2(y, x), 2e-15, "%v, %v", x, y)
	}
	for _, x := range []float64{-1, 0, 1} {
		for _, y := range []float64{-1, 0, 1} {
			assert.InDelta(t, math.Atan2(y, x), physics.Atan2(y, x), 1e-15, "%v, %v", x, y)
		}
	}
}

func TestWrapAngleKeepsTheDirection(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle := rapid.Float64Range(-1e3, 1e3).Draw(t, "angle")
		wrapped := physics.WrapAngle(angle)
		require.InDelta(t, 0, wrapped, math.Pi+1e-12)
		require.InDelta(t, 0, physics.Heading(angle).Sub(physics.Heading(wrapped)).Len(), 1e-12)
	})
}

func TestTurningAddsAnglesAndReflectingMirrorsThem(t *testing.T) {
	v := physics.Heading(0.3).Scale(2)
	assert.InDelta(t, 1.3, v.Turn(physics.Heading(1)).Angle(), 1e-15)
	assert.InDelta(t, 2, v.Turn(physics.Heading(1)).Len(), 1e-15)
	assert.InDelta(t, -0.3, v.Reflect(physics.V(0, -1)).Angle(), 1e-15)
	assert.Zero(t, physics.Vec{}.Unit())
}
