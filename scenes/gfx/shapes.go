package gfx

import (
	"math"

	"quintet/physics"
)

// box is the one shape that shape.kage draws.
type box struct {
	centre, half Vec
	heading      Vec // zero for upright
	corner       float64
	outline      float64 // a width, or 0 to fill
	spread       float64 // how far it glows, or 0 for a sharp edge
	top, bottom  Colour
}

func upright(area Rect, corner float64, colour Colour) box {
	return box{centre: area.Centre(), half: area.Max.Sub(area.Min).Scale(0.5), corner: corner, top: colour, bottom: colour}
}

func disc(at Vec, radius float64, colour Colour) box {
	return box{centre: at, half: Vec{X: radius, Y: radius}, corner: radius, top: colour, bottom: colour}
}

func capsule(a, b Vec, radius float64, colour Colour) box {
	shape := disc(a.Lerp(b, 0.5), radius, colour)
	shape.half.X += b.Sub(a).Len() / 2
	shape.heading = b.Sub(a).Unit()
	return shape
}

func (b box) outlined(width float64) box { b.outline = width; return b }
func (b box) glowing(spread float64) box { b.spread = spread; return b }

// Circle fills a disc.
func (c *Canvas) Circle(at Vec, radius float64, colour Colour) { c.add(disc(at, radius, colour)) }

// Ring outlines a circle.
func (c *Canvas) Ring(at Vec, radius, width float64, colour Colour) {
	c.add(disc(at, radius, colour).outlined(width))
}

// Glow adds light that fades to nothing at radius.
func (c *Canvas) Glow(at Vec, radius float64, colour Colour) {
	c.add(disc(at, 0, colour.Light()).glowing(radius))
}

// Rect fills a rectangle with corners of the given radius.
func (c *Canvas) Rect(area Rect, corner float64, colour Colour) { c.add(upright(area, corner, colour)) }

// Gradient is Rect with a colour that changes from top to bottom.
func (c *Canvas) Gradient(area Rect, corner float64, top, bottom Colour) {
	shape := upright(area, corner, top)
	shape.bottom = bottom
	c.add(shape)
}

// Frame outlines a rectangle.
func (c *Canvas) Frame(area Rect, corner, width float64, colour Colour) {
	c.add(upright(area, corner, colour).outlined(width))
}

// Halo fills a rectangle and fades out over spread round it: a glow with a
// colour's Light, a shadow with Black.
func (c *Canvas) Halo(area Rect, corner, spread float64, colour Colour) {
	c.add(upright(area, corner, colour).glowing(spread))
}

// Box fills a rectangle whose X side is turned to angle.
func (c *Canvas) Box(centre, size Vec, angle, corner float64, colour Colour) {
	c.add(box{centre: centre, half: size.Scale(0.5), heading: physics.Heading(angle), corner: corner, top: colour, bottom: colour})
}

// Line draws a segment with round ends.
func (c *Canvas) Line(a, b Vec, width float64, colour Colour) {
	// A line thinner than a pixel would flicker, so it fades instead.
	if pixel := c.Pixel(); width < pixel {
		width, colour = pixel, colour.Fade(width/pixel)
	}
	c.add(capsule(a, b, width/2, colour))
}

// Beam adds light along a segment, fading to nothing at spread.
func (c *Canvas) Beam(a, b Vec, spread float64, colour Colour) {
	c.add(capsule(a, b, 0, colour.Light()).glowing(spread))
}

// Path joins points with lines. Their ends overlap, so it suits solid colours.
func (c *Canvas) Path(points []Vec, width float64, colour Colour) {
	for i := 1; i < len(points); i++ {
		c.Line(points[i-1], points[i], width, colour)
	}
}

// Arc draws part of a circle, clockwise on the screen from angle from.
func (c *Canvas) Arc(at Vec, radius, from, sweep, width float64, colour Colour) {
	steps := 1 + int(math.Abs(sweep)*math.Sqrt(radius*c.view.Scale))
	point := func(i int) Vec {
		return at.Add(physics.Heading(from + sweep*float64(i)/float64(steps)).Scale(radius))
	}
	for i := range steps {
		c.Line(point(i), point(i+1), width, colour)
	}
}

// Arrow draws a line with a head at to.
func (c *Canvas) Arrow(from, to Vec, width float64, colour Colour) {
	back := from.Sub(to).Unit().Scale(min(width*3.5, from.Sub(to).Len()*0.6))
	side := back.Perp().Scale(0.7)
	c.Line(from, to, width, colour)
	c.Path([]Vec{to.Add(back).Add(side), to, to.Add(back).Sub(side)}, width, colour)
}

func (c *Canvas) add(b box) {
	scale := c.view.Scale
	centre, half := c.view.Point(b.centre), b.half.Scale(scale)
	edge := (b.outline - b.spread) * scale
	margin := 1 + (b.outline/2+b.spread)*scale
	reach := half.Add(Vec{X: margin, Y: margin})
	along, across := Vec{X: reach.X}, Vec{Y: reach.Y}
	if b.heading != (Vec{}) {
		along, across = b.heading.Scale(reach.X), b.heading.Perp().Scale(reach.Y)
	}
	form := [4]float32{float32(half.X), float32(half.Y), float32(min(b.corner*scale, half.X, half.Y)), float32(edge)}
	top, bottom := centre.Sub(across), centre.Add(across)

	first := uint32(len(c.vertices))
	c.vertices = append(c.vertices,
		vertex(top.Sub(along), Vec{X: -reach.X, Y: -reach.Y}, b.top, form),
		vertex(top.Add(along), Vec{X: reach.X, Y: -reach.Y}, b.top, form),
		vertex(bottom.Add(along), reach, b.bottom, form),
		vertex(bottom.Sub(along), Vec{X: -reach.X, Y: reach.Y}, b.bottom, form))
	c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3)
}
