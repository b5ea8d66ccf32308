package board

import (
	"errors"
	"math"

	"quintet/levels"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// Tool is one tile of the palette. It paints or it places.
type Tool struct {
	Name string
	// Tip says in a sentence or two what it is for.
	Tip locale.Phrase
	// Icon draws it in a small area, in screen units.
	Icon func(area gfx.Rect)
	// Options are shown while it is in hand.
	Options []ui.Item
	// Paint is given every cell under a stroke, also those off the grid.
	Paint func(x, y int)
	// Span is the width of the brush in cells, if that is more than one.
	Span int
	// Place adds a thing and returns its index.
	Place func(at gfx.Vec) int
}

// Eraser returns the tool that removes things or, with paint, empties cells.
func (e Env) Eraser(paint func(x, y int)) Tool {
	return Tool{Name: e.T("Erase"), Tip: "Removes what is under it. With a mouse, the right button does too.", Paint: paint, Icon: func(area gfx.Rect) {
		const lean = -math.Pi / 5
		size := area.Height()
		e.Box(area.Centre(), physics.V(size*0.9, size*0.45), lean, 4, gfx.Danger)
		e.Box(area.Centre().Sub(physics.Heading(lean).Scale(size*0.27)), physics.V(size*0.38, size*0.45), lean, 4, gfx.Ink)
	}}
}

// Regrid returns a grid of another size with the same top left corner.
func Regrid[T any](cells []T, columns, newColumns, newRows int) []T {
	grid := make([]T, newColumns*newRows)
	for y := range min(newRows, len(cells)/columns) {
		copy(grid[y*newColumns:(y+1)*newColumns], cells[y*columns:(y+1)*columns])
	}
	return grid
}

// Cause returns a reader's objection without its file and line, which the editor never shows.
func Cause(err error) string {
	if fault, ok := errors.AsType[*levels.Error](err); ok {
		return fault.Cause
	}
	return err.Error()
}
