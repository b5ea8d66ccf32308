package editor

import (
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// The places in every palette.
const (
	hand = iota
	eraser
	firstBrush
)

const tileGap = 6.0

func (e *Editor) tools() []board.Tool {
	var tip locale.Phrase = "Moves the view. Zoom with the wheel or two fingers."
	if _, isTable := e.work.doc.(board.Table); isTable {
		tip = "Pick something to move or change it. Drag elsewhere to move the view."
	}
	move := board.Tool{Name: e.app.T("Drag"), Tip: tip, Icon: func(area gfx.Rect) {
		for _, way := range []gfx.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
			e.app.Arrow(area.Centre(), area.Centre().Add(way.Scale(area.Height()*0.45)), 2, gfx.Ink)
		}
	}}
	return append([]board.Tool{move}, e.work.doc.Tools()...)
}

func (e *Editor) toolInHand() board.Tool {
	tools := e.tools()
	return tools[min(e.tool, len(tools)-1)]
}

func (e *Editor) updatePalette() {
	in, count := e.app.Input, len(e.tools())
	e.tool = min(e.tool, count-1)
	tool := ui.Cycle(e.tool, in.Steps(actionPreviousTool, actionNextTool), count)
	for i := range count {
		if in.Pressed(toolAction(i)) {
			tool = i
		}
	}
	if tool != e.tool {
		e.tool, e.chosen, e.inSettings, e.list = tool, nothing, false, ui.List{Blurred: true}
		e.app.Tick()
	}
}

func (e *Editor) drawPalette(l layout) {
	app := e.app
	for i, tool := range e.tools() {
		tile := gfx.Cell(l.palette, l.columns, l.rows, i, tileGap)
		app.Button(tile, ui.Button{Action: toolAction(i), Lit: i == e.tool})
		tile = tile.Grow(-3)
		style := gfx.Style{Size: gfx.Small, Align: gfx.Centre, Colour: gfx.Muted}
		if i == e.tool {
			style.Colour = gfx.Ink
		}
		app.TextIn(tool.Name, gfx.CutBottom(&tile, gfx.Small*1.3), style)
		side := min(tile.Height()-4, 40)
		tool.Icon(physics.RectAround(tile.Centre().Add(gfx.Vec{Y: 2}), side*1.5, side))
	}
}
