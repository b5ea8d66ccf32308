package editor

import (
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// Lengths in screen units.
const (
	barHeight     = 48.0
	buttonWidth   = 140.0
	nameHeight    = 36.0
	statusHeight  = 52.0
	tipHeight     = 60.0
	settingsWidth = 410.0
	tileWidth     = 104.0
	tileHeight    = 74.0
)

// The most tiles in a column of the palette, and in a row when the screen is upright.
const tilesDown, tilesAcross = 8, 7

type layout struct {
	name, buttons, palette, canvas, status gfx.Rect
	// The panel holds the tip and the settings.
	panel, tip, settings gfx.Rect
	columns, rows        int // of the palette
}

func (e *Editor) hints() []ui.Hint {
	if e.inSettings {
		return []ui.Hint{
			ui.Keys("Choose", input.Up, input.Down), ui.Keys("Change", input.Left, input.Right), ui.Keys("Confirm", input.Confirm),
			ui.Keys("Cursor", actionSettings), ui.Press("Zoom", actionZoomOut, actionZoomIn), ui.Press("Back", input.Back),
		}
	}
	return canvasHints()
}

func canvasHints() []ui.Hint {
	return []ui.Hint{
		ui.Keys("Cursor", input.Arrows()...), ui.Keys("Use", input.Confirm), ui.Keys("Erase", input.Erase),
		ui.Keys("Tool", actionPreviousTool, actionNextTool), ui.Keys("Settings", actionSettings),
		ui.Press("Zoom", actionZoomOut, actionZoomIn), ui.Press("Back", input.Back),
	}
}

func (e *Editor) layOut() (l layout) {
	area, tools := e.app.Screen, len(e.tools())
	gfx.CutBottom(&area, e.app.HintsHeight(canvasHints(), area.Width()))
	area = area.Grow(-ui.Gap)
	top := func(height float64) gfx.Rect {
		defer gfx.CutTop(&area, ui.Gap)
		return gfx.CutTop(&area, height)
	}
	if gfx.Portrait(area) {
		l.name, l.buttons = gfx.CutTop(&area, nameHeight), top(barHeight+ui.Gap)
		l.panel = gfx.CutBottom(&area, area.Height()*0.3)
		gfx.CutBottom(&area, ui.Gap)
		l.rows = (tools-1)/tilesAcross + 1
		l.columns = (tools-1)/l.rows + 1
		l.palette = gfx.CutBottom(&area, tileHeight*float64(l.rows))
	} else {
		l.name = top(barHeight)
		l.buttons = gfx.CutRight(&l.name, buttonWidth*float64(len(barActions())))
		l.panel = gfx.CutRight(&area, settingsWidth)
		gfx.CutRight(&area, ui.Gap)
		l.columns = (tools-1)/tilesDown + 1
		l.rows = (tools-1)/l.columns + 1
		l.palette = gfx.CutLeft(&area, tileWidth*float64(l.columns))
		l.palette.Max.Y = min(l.palette.Max.Y, l.palette.Min.Y+(tileHeight+tileGap)*float64(l.rows))
		gfx.CutLeft(&area, ui.Gap)
	}
	l.status = gfx.CutBottom(&area, statusHeight)
	l.canvas, l.settings = area, l.panel.Grow(-ui.Gap/1.5)
	l.tip = gfx.CutTop(&l.settings, tipHeight)
	return l
}
