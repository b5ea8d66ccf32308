package drones

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/gfx"
)

// sprites gathers quads that one shader draws in one call.
type sprites struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// sprite is one quad. The shader sees positions within local, whose origin is
// at and whose X axis is axis, in the canvas's present units.
type sprite struct {
	at, axis gfx.Vec
	local    gfx.Rect
	colour   gfx.Colour
	params   [4]float32
}

func (s *sprites) add(view gfx.Transform, quad *sprite) {
	origin, axis := view.Point(quad.at), quad.axis.Scale(view.Scale)
	r, g, b, a := quad.colour.Floats()
	first := uint32(len(s.vertices))
	for _, corner := range quad.local.Corners() {
		pixel := origin.Add(corner.Turn(axis))
		s.vertices = append(s.vertices, ebiten.Vertex{
			DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(corner.X), SrcY: float32(corner.Y),
			ColorR: r, ColorG: g, ColorB: b, ColorA: a,
			Custom0: quad.params[0], Custom1: quad.params[1], Custom2: quad.params[2], Custom3: quad.params[3],
		})
	}
	s.indices = append(s.indices, first, first+1, first+2, first, first+2, first+3)
}

func (s *sprites) flush(c *gfx.Canvas, shader string) {
	if len(s.indices) > 0 {
		c.Direct(func(target *ebiten.Image) { target.DrawTrianglesShader32(s.vertices, s.indices, c.Shader(shader), nil) })
	}
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
}

func square(half float64) gfx.Rect { return gfx.Rect{}.Grow(half) }
