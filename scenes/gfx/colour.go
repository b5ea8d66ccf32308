package gfx

import "quintet/physics"

// Colour is 0xRRGGBBAA with premultiplied alpha. It is a color.Color.
type Colour uint32

// The palette that all five games share. Teams have theirs in a Palette.
const (
	Clear  Colour = 0
	Black  Colour = 0x000000ff
	Ground Colour = 0x070b18ff // behind everything
	Panel  Colour = 0x111a30ff
	Edge   Colour = 0x2b3b63ff
	Muted  Colour = 0x93a3c8ff // text that matters less
	Ink    Colour = 0xeaf1ffff // text
	White  Colour = 0xffffffff
	Accent Colour = 0x5ce1e6ff
	Gold   Colour = 0xffcf5cff
	Good   Colour = 0x62e8a0ff
	Danger Colour = 0xff5d73ff
)

// Fade returns c at an opacity from 0 to 1. It stops just short of Clear,
// which in a Style would mean the default colour.
func (c Colour) Fade(opacity float64) Colour { return max(Clear.Mix(c, opacity), 1) }

// Light returns c as pure light, which adds to what is under it.
func (c Colour) Light() Colour { return c &^ 0xff }

// Mix returns the colour a fraction t of the way from c to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	const lanes = 0x00ff00ff // two channels at a time, each with room to spare
	w := Colour(physics.Clamp(t, 0, 1) * 256)
	low := ((c&lanes)*(256-w) + (other&lanes)*w) >> 8 & lanes
	high := ((c>>8&lanes)*(256-w) + (other>>8&lanes)*w) &^ lanes
	return high | low
}

// RGBA implements color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	return uint32(c>>24) * 0x101, uint32(c>>16&0xff) * 0x101, uint32(c>>8&0xff) * 0x101, uint32(c&0xff) * 0x101
}

// Floats returns the channels from 0 to 1, as shaders take them.
func (c Colour) Floats() (r, g, b, a float32) {
	const unit = 1.0 / 255
	return float32(c>>24) * unit, float32(c>>16&0xff) * unit, float32(c>>8&0xff) * unit, float32(c&0xff) * unit
}
