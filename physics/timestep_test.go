package physics_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

const period = time.Second / 60

func TestTicksDependOnTheTimeAndNotOnTheFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var clock physics.Timestep
		var total, ticks time.Duration
		for _, frame := range rapid.SliceOf(rapid.Int64Range(0, int64(time.Second))).Draw(t, "frames") {
			total += time.Duration(frame)
			for clock.Add(time.Duration(frame)); clock.Until(period) <= 0; ticks++ {
				clock.Take(period)
			}
		}
		require.Equal(t, total/period, ticks)
		require.InDelta(t, float64(total%period)/float64(period), clock.Fraction(period), 1e-12)
	})
}

func TestAForgivenPauseIsNotFollowedByARush(t *testing.T) {
	var clock physics.Timestep
	clock.Add(time.Hour)
	clock.Forgive(period)
	clock.Take(period)
	assert.Equal(t, period, clock.Until(period))
}
