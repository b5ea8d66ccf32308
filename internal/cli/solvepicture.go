package cli

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/vector"

	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/physics"
)

// A picture is about pictureSide pixels on its longer side, within these sizes of a cell.
const (
	pictureSide                  = 1400
	minCellPixels, maxCellPixels = 2, 40
)

// routePicture is a track being drawn, with no window.
type routePicture struct {
	*image.RGBA
	cell int // pixels
}

func writeRoutePicture(name string, track *circuit.Track, route solver.Route) error {
	cell := physics.Clamp(pictureSide/max(track.Cols, track.Rows), minCellPixels, maxCellPixels)
	p := routePicture{image.NewRGBA(image.Rect(0, 0, track.Cols*cell, track.Rows*cell)), cell}
	p.drawCells(track)
	p.drawMoves(route, circuit.Crashed, color.RGBA{255, 84, 104, 255})
	p.drawMoves(route, circuit.Moved, color.RGBA{255, 208, 80, 255})

	var file bytes.Buffer
	if err := png.Encode(&file, p); err != nil {
		return err
	}
	return writeOutput(name, file.Bytes())
}

func (p routePicture) drawCells(track *circuit.Track) {
	const smallestRuled = 6
	draw.Draw(p.RGBA, p.Rect, image.NewUniform(color.RGBA{10, 14, 30, 255}), image.Point{}, draw.Src)
	for at, cell := range track.All() {
		if cell == circuit.Wall {
			continue
		}
		square := image.Rect(at.X*p.cell, at.Y*p.cell, (at.X+1)*p.cell, (at.Y+1)*p.cell)
		if p.cell >= smallestRuled {
			square.Min = square.Min.Add(image.Pt(1, 1))
		}
		draw.Draw(p.RGBA, square, image.NewUniform(cellColour(cell)), image.Point{}, draw.Src)
	}
}

func cellColour(cell circuit.Cell) color.RGBA {
	switch {
	case cell == circuit.Grass:
		return color.RGBA{26, 66, 58, 255}
	case cell == circuit.Start:
		return color.RGBA{44, 150, 110, 255}
	case cell.IsFinish():
		return color.RGBA{220, 228, 244, 255}
	case cell.IsCheckpoint():
		return color.RGBA{60, 120, 210, 255}
	}
	return color.RGBA{44, 54, 86, 255}
}

// drawMoves draws either the crashes or the other moves, each as a line that ends in a dot.
func (p routePicture) drawMoves(route solver.Route, result circuit.Result, colour color.RGBA) {
	shapes := vector.NewRasterizer(p.Rect.Dx(), p.Rect.Dy())
	width := max(0.6, 0.07*float64(p.cell))
	for _, move := range route.Moves {
		if (move.Result == circuit.Crashed) == (result == circuit.Crashed) {
			from, to := p.centre(move.From.At), p.centre(move.End)
			capsule(shapes, from, to, width)
			capsule(shapes, to, to, 2.6*width)
		}
	}
	shapes.Draw(p.RGBA, p.Rect, image.NewUniform(colour), image.Point{})
}

func (p routePicture) centre(at circuit.Point) physics.Vec {
	return at.Vec().Add(physics.V(0.5, 0.5)).Scale(float64(p.cell))
}

// capsule adds a line with round ends.
func capsule(shapes *vector.Rasterizer, from, to physics.Vec, radius float64) {
	const stepsPerEnd = 8
	angle := to.Sub(from).Angle() + math.Pi/2
	pen := shapes.MoveTo
	for _, end := range []physics.Vec{from, to} {
		for step := range stepsPerEnd + 1 {
			point := end.Add(physics.Heading(angle + math.Pi*float64(step)/stepsPerEnd).Scale(radius))
			pen(float32(point.X), float32(point.Y))
			pen = shapes.LineTo
		}
		angle += math.Pi
	}
	shapes.ClosePath()
}
