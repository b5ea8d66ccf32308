package editor

import (
	"math"

	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

// How a cursor moves where there are no cells, in screen units.
const (
	nudge       = 8.0
	fastestPace = 11.0 // a frame
	restFrames  = 10   // after the nudge, before it glides
)

// cursor is the place that the tool works on.
type cursor struct {
	at gfx.Vec // in the level's units
	// keyed says that keys or a gamepad moved it last, and not a pointer.
	keyed bool
	held  int // frames for which a direction has been
}

func (e *Editor) updateCursor(area gfx.Rect) {
	c, in, extent := &e.cursor, e.app.Input, e.work.doc.Extent()
	if in.Pointer.Moved || in.Pointer.Pressed {
		c.keyed = false
	}
	if !c.keyed && (area.Contains(in.Pointer.At) || e.stroke != nil) {
		c.at = e.lens.Transform().Inverse().Point(area.Nearest(in.Pointer.At))
	}
	way := physics.V(float64(in.Axis(input.Left, input.Right)), float64(in.Axis(input.Up, input.Down)))
	if c.held++; way == (gfx.Vec{}) {
		c.held = 0
	}
	if c.held == 0 && !in.Pressed(input.Confirm) {
		return
	}
	if c.keyed = true; e.inSettings {
		return
	}
	switch cell := extent.Cell; {
	case cell.Width() > 0:
		step := physics.V(cell.Width()*float64(in.Steps(input.Left, input.Right)), cell.Height()*float64(in.Steps(input.Up, input.Down)))
		c.at = cellBox(cell, cellAt(cell, extent.World.Nearest(c.at.Add(step)))).Centre()
	case c.held == 1:
		c.at = c.at.Add(way.Scale(nudge / e.lens.Transform().Scale))
	default:
		pace := physics.Clamp(float64(c.held-restFrames)/3, 0, fastestPace)
		c.at = extent.World.Nearest(c.at.Add(way.Scale(pace / e.lens.Transform().Scale)))
	}
	e.lens.reveal(c.at, area)
}

// cellAt returns the column and row of a point, given the top left cell.
func cellAt(first gfx.Rect, at gfx.Vec) gfx.Vec {
	at = at.Sub(first.Min)
	return physics.V(math.Floor(at.X/first.Width()), math.Floor(at.Y/first.Height()))
}

func cellBox(first gfx.Rect, cell gfx.Vec) gfx.Rect {
	return first.Move(physics.V(cell.X*first.Width(), cell.Y*first.Height()))
}

// underBrush visits the cells of a round brush.
func underBrush(middle gfx.Vec, span int, visit func(cell gfx.Vec)) {
	span = max(span, 1)
	radius := float64(span-1) / 2
	for i := range span * span {
		offset := physics.V(float64(i%span), float64(i/span))
		if offset.Sub(physics.V(radius, radius)).Len() <= radius+0.45 {
			visit(middle.Add(offset).Sub(physics.V(math.Floor(radius), math.Floor(radius))))
		}
	}
}

func (e *Editor) drawCursor(sight board.Sight) {
	app := e.app
	if !e.cursor.keyed && !app.Input.Hovers(sight.Area) || e.inSettings {
		return
	}
	if tool, first := e.toolInHand(), e.work.doc.Extent().Cell; tool.Paint != nil {
		underBrush(cellAt(first, e.cursor.at), tool.Span, func(cell gfx.Vec) {
			box := sight.Rect(cellBox(first, cell))
			app.Rect(box, 2, gfx.Accent.Fade(0.15))
			app.Frame(box, 2, 1.5, gfx.Accent)
		})
	} else if at := sight.Point(e.cursor.at); e.cursor.keyed {
		for _, way := range []gfx.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
			app.Line(at.Add(way.Scale(5)), at.Add(way.Scale(14)), 5, gfx.Ground)
			app.Line(at.Add(way.Scale(5)), at.Add(way.Scale(14)), 2.5, gfx.Ink)
		}
	}
}
