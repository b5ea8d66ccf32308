package drones

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	// mostTexels bounds the picture, which a large screen stretches.
	mostTexels = 1 << 20
	// A point is about this many units wide, and from one to widestPoint texels.
	pointWidth  = 1.9
	widestPoint = 4
)

// points is a picture with a dot for each drone and orb. Plotting a swarm and
// sending one image costs far less than sending a quad for each.
type points struct {
	image  *ebiten.Image
	pixels []byte
	size   image.Point

	// From a Spot to a texel, with 32 bits of fraction.
	origin physics.Spot
	scale  int64
	dot    int
}

// plot draws a part of the field, which takes so many pixels across.
func (p *points) plot(b *war.Battle, part gfx.Rect, pixels, fraction float64, colours [war.Teams]gfx.Colour) {
	perUnit := min(pixels/part.Width(), math.Sqrt(mostTexels/(part.Width()*part.Height())))
	// Rounding near no whole or half number keeps the size steady through a zoom.
	const rounding = 0.63
	p.resize(image.Pt(max(1, int(part.Width()*perUnit+rounding)), max(1, int(part.Height()*perUnit+rounding))))
	p.origin, p.scale = physics.SpotOf(part.Min), int64(perUnit/physics.Unit*(1<<32))
	p.dot = physics.Clamp(int(perUnit*pointWidth+0.5), 1, widestPoint)
	behind := int32((1 - fraction) * 256)
	rewound := func(at, moved physics.Spot) physics.Spot {
		return physics.Spot{X: at.X - moved.X*behind>>8, Y: at.Y - moved.Y*behind>>8}
	}

	var bright [war.Teams]gfx.Colour
	for team, colour := range colours {
		bright[team] = colour.Mix(gfx.White, 0.7)
	}
	band := b.Band(part.Min.Y, part.Max.Y)
	for i := range band {
		drone := &band[i]
		p.put(rewound(drone.At, drone.Moved), p.dot, colours[drone.Team%war.Teams])
	}
	for i := range b.Orbs {
		orb := &b.Orbs[i]
		p.put(rewound(orb.At, orb.Velocity()), (p.dot+1)/2, bright[orb.Team%war.Teams])
	}
	p.image.WritePixels(p.pixels)
}

func (p *points) put(at physics.Spot, dot int, colour gfx.Colour) {
	x, y := int(int64(at.X-p.origin.X)*p.scale>>32)-dot/2, int(int64(at.Y-p.origin.Y)*p.scale>>32)-dot/2
	if x < 0 || y < 0 || x+dot > p.size.X || y+dot > p.size.Y {
		return
	}
	for row := y; row < y+dot; row++ {
		for column := x; column < x+dot; column++ {
			binary.BigEndian.PutUint32(p.pixels[4*(row*p.size.X+column):], uint32(colour))
		}
	}
}

// resize leaves a clear picture of the given size.
func (p *points) resize(size image.Point) {
	if size == p.size {
		clear(p.pixels)
		return
	}
	p.free()
	p.size, p.pixels = size, make([]byte, 4*size.X*size.Y)
	p.image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func (p *points) free() {
	if p.image != nil {
		p.image.Deallocate()
	}
	*p = points{}
}
