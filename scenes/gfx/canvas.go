// Package gfx draws smooth shapes and text at any size, in very few draw calls.
// It knows nothing of games, widgets or input.
package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/assets"
	"quintet/physics"
)

// Scenes and rules share one geometry. On a canvas, Y points down.
type (
	// Vec is a point or a size.
	Vec = physics.Vec
	// Rect is an area.
	Rect = physics.Rect
)

// Canvas gathers what is drawn into layers. A layer costs two draw calls: its
// shapes, in order, and then its text on top.
type Canvas struct {
	Palette Palette

	target   *ebiten.Image
	view     Transform // from the caller's units to pixels
	vertices []ebiten.Vertex
	indices  []uint32
	shaders  map[string]*ebiten.Shader
	letters  typesetter
	report   Report
}

// Report is what a frame held.
type Report struct {
	DrawCalls int
	Labels    []Label
}

// NewCanvas returns a canvas with the standard palette.
func NewCanvas() *Canvas {
	return &Canvas{
		Palette: StandardPalette(),
		view:    Transform{Scale: 1},
		shaders: map[string]*ebiten.Shader{},
		letters: newTypesetter(),
	}
}

// Render draws one frame at scale pixels to the unit. The report is valid until the next.
func (c *Canvas) Render(screen *ebiten.Image, scale float64, draw func()) Report {
	c.report = Report{Labels: c.report.Labels[:0]}
	// A frame that panicked may have left a layer unfinished.
	c.vertices, c.indices, c.letters.lines = c.vertices[:0], c.indices[:0], c.letters.lines[:0]
	c.view = Transform{Scale: scale} // It stays, so text measures the same between frames.
	c.Onto(screen, c.view, draw)
	return c.report
}

// Onto draws into an image, such as scenery that is kept between frames. view
// leads to its pixels.
func (c *Canvas) Onto(target *ebiten.Image, view Transform, draw func()) {
	c.Layer()
	outerTarget, outerView := c.target, c.view
	defer func() { c.target, c.view = outerTarget, outerView }()
	c.target, c.view = target, view
	draw()
	c.Layer()
}

// Through draws in other units, such as a game's own. It starts no layer.
func (c *Canvas) Through(view Transform, draw func()) {
	outer := c.view
	c.view = view.Then(outer)
	draw()
	c.view = outer
}

// Clip draws only inside area, in a layer of its own.
func (c *Canvas) Clip(area Rect, draw func()) {
	pixels := c.view.Rect(area)
	round := func(v Vec) image.Point { return image.Pt(int(math.Round(v.X)), int(math.Round(v.Y))) }
	bounds := image.Rectangle{Min: round(pixels.Min), Max: round(pixels.Max)}.Intersect(c.target.Bounds())
	if part, ok := c.target.SubImage(bounds).(*ebiten.Image); ok && !bounds.Empty() {
		c.Onto(part, c.view, draw)
	}
}

// View returns the way from the present units to pixels.
func (c *Canvas) View() Transform { return c.view }

// Pixel returns the size of one pixel in the present units.
func (c *Canvas) Pixel() float64 { return 1 / c.view.Scale }

// Layer ends a layer: what follows covers the text drawn so far.
func (c *Canvas) Layer() {
	if len(c.indices) > 0 {
		c.target.DrawTrianglesShader32(c.vertices, c.indices, c.Shader("shape"), nil)
		c.vertices, c.indices = c.vertices[:0], c.indices[:0]
		c.report.DrawCalls++
	}
	if c.letters.flush(c.target) {
		c.report.DrawCalls++
	}
}

// Direct makes one draw call of the caller's own, in pixels; see View.
func (c *Canvas) Direct(draw func(target *ebiten.Image)) {
	c.Layer()
	draw(c.target)
	c.report.DrawCalls++
}

// Shader returns assets/shaders/NAME.kage, compiled once.
func (c *Canvas) Shader(name string) *ebiten.Shader {
	if c.shaders[name] == nil {
		shader, err := ebiten.NewShader(assets.Shader(name))
		if err != nil {
			panic(err) // Shaders are embedded, so this is a bug.
		}
		c.shaders[name] = shader
	}
	return c.shaders[name]
}

// Shade fills area with a shader. Its srcPos is in the present units, and its
// custom argument is params.
func (c *Canvas) Shade(name string, area Rect, colour Colour, params [4]float32) {
	var vertices [4]ebiten.Vertex
	for i, corner := range area.Corners() {
		vertices[i] = vertex(c.view.Point(corner), corner, colour, params)
	}
	c.Direct(func(target *ebiten.Image) {
		target.DrawTrianglesShader32(vertices[:], []uint32{0, 1, 2, 0, 2, 3}, c.Shader(name), nil)
	})
}

// Image stretches an image over area.
func (c *Canvas) Image(source *ebiten.Image, area Rect) {
	pixels, size := c.view.Rect(area), source.Bounds().Size()
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(pixels.Width()/float64(size.X), pixels.Height()/float64(size.Y))
	options.GeoM.Translate(pixels.Min.X, pixels.Min.Y)
	c.Direct(func(target *ebiten.Image) { target.DrawImage(source, &options) })
}

func vertex(pixel, source Vec, colour Colour, custom [4]float32) ebiten.Vertex {
	r, g, b, a := colour.Floats()
	return ebiten.Vertex{
		DstX: float32(pixel.X), DstY: float32(pixel.Y),
		SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: r, ColorG: g, ColorB: b, ColorA: a,
		Custom0: custom[0], Custom1: custom[1], Custom2: custom[2], Custom3: custom[3],
	}
}
