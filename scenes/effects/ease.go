package effects

import (
	"math"

	"quintet/physics"
)

// EaseOut starts fast and settles as t goes from 0 to 1.
func EaseOut(t float64) float64 {
	left := 1 - physics.Clamp(t, 0, 1)
	return 1 - left*left*left
}

// EaseInOut starts and ends gently as t goes from 0 to 1.
func EaseInOut(t float64) float64 {
	t = physics.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// Chase returns the fraction of the way to a target to go in seconds, such
// that the distance halves every halfLife at any frame rate.
func Chase(seconds, halfLife float64) float64 { return 1 - math.Exp2(-seconds/halfLife) }
