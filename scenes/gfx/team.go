package gfx

import "math"

// Team is a side's colour and emblem, so that either one tells it apart.
type Team int

// The teams. Numbers past the last wrap round.
const (
	Red Team = iota
	Blue
	Green
	Violet
	Amber
	Cyan
	Pink
	Silver
	teamCount
)

// Palette has the colour of each team.
type Palette [teamCount]Colour

// StandardPalette returns the colours that the teams are named after.
func StandardPalette() Palette {
	return Palette{0xff4f6bff, 0x42a5ffff, 0x5fe37dff, 0xbb7dffff, 0xffb03bff, 0x4be8e0ff, 0xff8fd6ff, 0xd5dcebff}
}

// RedGreenPalette keeps the teams apart for eyes that confuse red with green.
func RedGreenPalette() Palette {
	return Palette{0xff7a1aff, 0x3d9bffff, 0xfff36bff, 0xe9d9ffff, 0xb8860bff, 0x5ef2ffff, 0xd1609eff, 0x8c96a8ff}
}

// BlueYellowPalette keeps the teams apart for eyes that confuse blue with green, and yellow with violet.
func BlueYellowPalette() Palette {
	return Palette{0xff3b3bff, 0x19d3ffff, 0xe8ffe0ff, 0xc05cd6ff, 0xff9d8aff, 0x1a8f8fff, 0xffc9e6ff, 0x9a9a9aff}
}

// Team returns a team's colour in the player's palette.
func (c *Canvas) Team(team Team) Colour { return c.Palette[team%teamCount] }

// Emblem draws a team's shape: a triangle, disc, square, diamond, plus, ring,
// cross or hollow square.
func (c *Canvas) Emblem(team Team, at Vec, radius float64, colour Colour) {
	size := func(width, height float64) Vec { return Vec{X: width * radius, Y: height * radius} }
	cross := func(angle float64) {
		c.Box(at, size(2, 0.7), angle, 0, colour)
		c.Box(at, size(0.7, 2), angle, 0, colour)
	}
	switch team % teamCount {
	case Red:
		c.Polygon([]Vec{at.Add(size(0, -1)), at.Add(size(1.05, 0.8)), at.Add(size(-1.05, 0.8))}, colour)
	case Blue:
		c.Circle(at, radius*0.9, colour)
	case Green:
		c.Box(at, size(1.6, 1.6), 0, radius*0.15, colour)
	case Violet:
		c.Box(at, size(1.5, 1.5), math.Pi/4, 0, colour)
	case Amber:
		cross(0)
	case Cyan:
		c.Ring(at, radius*0.72, radius*0.45, colour)
	case Pink:
		cross(math.Pi / 4)
	default:
		c.Frame(Rect{Min: at, Max: at}.Grow(radius*0.65), 0, radius*0.4, colour)
	}
}
