package race

import (
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const widestBrush = 15 // cells

// brush is the options of the editor's tools.
type brush struct {
	span   int
	finish circuit.Cell
	number int // of a checkpoint
}

func (d *document) Tools() []board.Tool {
	b := &d.brush
	width := board.Number(d.Env, "Brush size", &b.span, board.From(1, widestBrush, 1))
	finishes := []circuit.Cell{circuit.Finish, circuit.FinishRight, circuit.FinishLeft, circuit.FinishUp, circuit.FinishDown}
	way := board.Choice(d.Env, "Direction", &b.finish, finishes, func(cell circuit.Cell) string {
		return d.T([...]locale.Phrase{"Any", "Right", "Left", "Up", "Down"}[cell-circuit.Finish])
	})
	eraser := d.Eraser(func(x, y int) { d.track().Set(circuit.Pt(x, y), circuit.Wall) })
	eraser.Span, eraser.Options = b.span, []ui.Item{width}
	return []board.Tool{
		eraser,
		d.groundTool("Road", "Drag to lay the road. Everything else is wall.", circuit.Road, width),
		d.groundTool("Grass", "Drives just like road.", circuit.Grass, width),
		d.markTool("Start", "Draw it across the road. Each cell takes one car.", circuit.Start),
		d.markTool("Finish", "Draw it across the road. On a loop, give it a direction.", b.finish, way),
		d.markTool("Checkpoint", "Draw it across the road. Cars must pass them in order.", circuit.Numbered(b.number), board.Number(d.Env, "Number", &b.number, board.From(1, circuit.MaxCheckpoints, 1))),
	}
}

// groundTool paves round the starts, finishes and checkpoints. Only the narrowest brush covers them.
func (d *document) groundTool(name, tip locale.Phrase, cell circuit.Cell, options ...ui.Item) board.Tool {
	return board.Tool{Name: d.T(name), Tip: tip, Options: options, Icon: d.icon(cell), Span: d.brush.span, Paint: func(x, y int) {
		if at := circuit.Pt(x, y); d.track().At(at) < circuit.Start || d.brush.span == 1 {
			d.track().Set(at, cell)
		}
	}}
}

// markTool leaves walls alone, so that a line may be drawn from well outside the road.
func (d *document) markTool(name, tip locale.Phrase, cell circuit.Cell, options ...ui.Item) board.Tool {
	return board.Tool{Name: d.T(name), Tip: tip, Options: options, Icon: d.icon(cell), Paint: func(x, y int) {
		if at := circuit.Pt(x, y); d.track().At(at) != circuit.Wall {
			d.track().Set(at, cell)
		}
	}}
}

// icon shows a cell on a scrap of road.
func (d *document) icon(cell circuit.Cell) func(gfx.Rect) {
	return func(area gfx.Rect) {
		ground := tarmacColour
		if cell == circuit.Grass {
			ground = grassColour.Mix(gfx.Good, 0.15)
		}
		d.Rect(area, 4, ground)
		d.Frame(area, 4, 1.5, gfx.Muted.Fade(0.6))
		if cell == circuit.Road {
			d.Line(area.Centre().Sub(gfx.Vec{X: area.Width() / 4}), area.Centre().Add(gfx.Vec{X: area.Width() / 4}), 2, gfx.Ink)
		}
		scrap := scenery{track: &circuit.Track{Cols: 1, Rows: 1, Cells: []circuit.Cell{cell}}}
		d.Through(gfx.Fit(physics.RectAround(gfx.Vec{}, 1.3, 1.3), area), func() { scrap.drawMark(d.Canvas, circuit.Point{}, cell) })
	}
}
