package arkanoid

import (
	"math"

	"quintet/entities"
	"quintet/physics"
)

// A held input is a direction, for keys and sticks, or a point to steer
// towards, for a mouse, a finger or a bot. Both stand for many ticks.
const (
	Left entities.Held = 1 << iota
	Right
	// Launch lets go of the balls that the paddle holds.
	Launch

	easeShift  = 3 // two bits: quarters taken off the speed of Left and Right
	gears      = 4
	pointShift = 5 // ten bits: 1 more than the point to steer towards
	pointMask  = 1<<10 - 1
)

// Tilt returns the input for a stick, from -1 to 1. It has four speeds each
// way, so a trembling hand changes nothing.
func Tilt(tilt float64) entities.Held {
	gear := entities.Held(math.Round(min(math.Abs(tilt), 1) * gears))
	switch {
	case gear == 0:
		return 0
	case tilt < 0:
		return Left | (gears-gear)<<easeShift
	}
	return Right | (gears-gear)<<easeShift
}

// Towards returns the input that takes a paddle's centre to x and stops there.
func Towards(x float64) entities.Held {
	return (1 + entities.Held(math.Round(physics.Clamp(x, 0, FieldSize)))) << pointShift
}

// stride returns how far an input moves a paddle that is at x, in one tick.
func stride(held entities.Held, x float64) float64 {
	speed := float64(PaddleSpeed / gears * float64(gears-held>>easeShift%gears))
	switch held & (Left | Right) {
	case Left:
		return -speed
	case Right:
		return speed
	}
	if point := held >> pointShift & pointMask; point != 0 {
		return physics.Clamp(float64(point-1)-x, -PaddleSpeed, PaddleSpeed)
	}
	return 0
}
