package drones

import (
	"slices"

	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

const (
	flame gfx.Colour = 0xffb060ff

	mostBlasts  = 500
	mostWrecks  = 600
	blastLife   = 0.55 // seconds
	blastRadius = 8.0  // units
	leastBlast  = 7.0  // screen units
	emberLife   = 4.0
	wreckLife   = 60.0
	// From this many screen units to one of the field, a death has sparks and leaves a wreck in view.
	sparkScale = 2.4
)

// carnage is the explosions, and the wrecks that they leave.
type carnage struct {
	*effects.Effects
	blasts, wrecks []remnant
	seconds        float64
}

type remnant struct {
	at     gfx.Vec
	born   float64
	radius float64
	colour gfx.Colour
}

func (c *carnage) clear() {
	c.Clear()
	c.blasts, c.wrecks = c.blasts[:0], c.wrecks[:0]
}

func (c *carnage) update(seconds float64) {
	c.Update(seconds)
	c.seconds += seconds
	c.blasts = slices.DeleteFunc(c.blasts, func(r remnant) bool { return c.seconds-r.born > blastLife })
	c.wrecks = slices.DeleteFunc(c.wrecks, func(r remnant) bool { return c.seconds-r.born > wreckLife })
}

// explode shows a death to a camera at the given scale.
func (c *carnage) explode(at gfx.Vec, colour gfx.Colour, scale float64) {
	if len(c.blasts) < mostBlasts {
		c.blasts = append(c.blasts, remnant{at, c.seconds, max(blastRadius, leastBlast/scale), colour})
	}
	if scale >= sparkScale {
		c.Burst(effects.Burst{At: at, Count: 14, Speed: 26, Size: 0.32, Life: 0.8, Colour: colour})
		c.Burst(effects.Burst{At: at, Count: 8, Speed: 16, Size: 0.26, Life: 0.6, Colour: flame})
		c.Ring(at, 4.5, 0.4, colour.Fade(0.7))
	}
}

func (c *carnage) leaveWreck(at gfx.Vec, colour gfx.Colour) {
	if len(c.wrecks) == mostWrecks {
		c.wrecks = slices.Delete(c.wrecks, 0, mostWrecks/8)
	}
	c.wrecks = append(c.wrecks, remnant{at, c.seconds, c.Rand.Between(2.6, 3.6), colour})
}

func (c *carnage) drawWrecks(canvas *gfx.Canvas, visible gfx.Rect) {
	for _, wreck := range c.wrecks {
		if !visible.Grow(wreck.radius).Contains(wreck.at) || wreck.radius < 4*canvas.Pixel() {
			continue
		}
		age := c.seconds - wreck.born
		left := min(1, 3*(1-age/wreckLife))
		canvas.Halo(square(0.5).Move(wreck.at), 0.5, wreck.radius, gfx.Black.Fade(0.55*left))
		// The radius is random, so it also serves to turn the pieces.
		for _, angle := range [...]float64{40 * wreck.radius, 70 * wreck.radius} {
			canvas.Box(wreck.at.Add(physics.Heading(angle).Scale(0.6)), physics.V(0.8, 0.3), 3*angle, 0.06, wreck.colour.Mix(darkStone, 0.7).Fade(left))
		}
		if age < emberLife {
			canvas.Glow(wreck.at, 1.8, flame.Fade(0.7*(1-age/emberLife)))
		}
	}
}

func (c *carnage) draw(canvas *gfx.Canvas) {
	for _, blast := range c.blasts {
		t := (c.seconds - blast.born) / blastLife
		canvas.Glow(blast.at, blast.radius*(0.6+0.6*effects.EaseOut(t)), flame.Mix(blast.colour, t).Fade(0.7*(1-t)))
		canvas.Glow(blast.at, blast.radius*0.45*(1-t), gfx.White)
	}
	c.Draw(canvas)
}
