package physics

import "math"

// The standard library's trigonometry differs between platforms in its last
// bits. These series use only the four operations and Sqrt, which do not.

// A quarter turn in two parts. The first has 33 bits, so that its product
// with a count of quarters is exact.
const (
	quarterHigh = 6746518852.0 / (1 << 32)
	quarterLow  = math.Pi/2 - quarterHigh
)

// SinCos returns the sine and cosine of an angle in radians.
func SinCos(angle float64) (sin, cos float64) {
	quarters := math.Floor(float64(angle*(2/math.Pi)) + 0.5)
	x := angle - float64(quarters*quarterHigh) - float64(quarters*quarterLow)
	square := float64(x * x)

	sin = float64(x * series(square, 1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880,
		-1.0/39916800, 1.0/6227020800, -1.0/1307674368000))
	cos = series(square, 1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320,
		-1.0/3628800, 1.0/479001600, -1.0/87178291200, 1.0/20922789888000)

	switch int64(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Atan2 returns the direction of the vector x, y, from -π to π.
func Atan2(y, x float64) float64 {
	var angle float64
	switch ax, ay := math.Abs(x), math.Abs(y); {
	case ay > ax:
		angle = math.Pi/2 - atan(ax/ay)
	case ay > 0:
		angle = atan(ay / ax)
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, y)
}

// WrapAngle returns the same direction as angle, from -π to π.
func WrapAngle(angle float64) float64 {
	turns := math.Floor(angle/(2*math.Pi) + 0.5)
	return angle - float64(turns*(2*math.Pi))
}

// atan takes a slope from 0 to 1. Halving the angle twice keeps the series short.
func atan(slope float64) float64 {
	for range 2 {
		slope /= 1 + math.Sqrt(1+float64(slope*slope))
	}
	return float64(4 * slope * series(float64(slope*slope),
		1, -1.0/3, 1.0/5, -1.0/7, 1.0/9, -1.0/11, 1.0/13, -1.0/15, 1.0/17, -1.0/19, 1.0/21))
}

// series evaluates the polynomial in x whose terms start with the constant one.
func series(x float64, terms ...float64) float64 {
	sum := 0.0
	for i := range terms {
		sum = float64(sum*x) + terms[len(terms)-1-i]
	}
	return sum
}
