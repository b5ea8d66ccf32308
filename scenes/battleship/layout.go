package battleship

import (
	rules "quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

// In screen units.
const (
	bannerHeight  = 46.0
	consoleHeight = 104.0
	labelRoom     = 24.0 // for the letters and numbers beside the table
	titleHeight   = 30.0
	rosterHeight  = 46.0
)

// layout is where everything goes. Panels and stacks have the far sea first.
type layout struct {
	banner, console gfx.Rect
	board           gfx.Rect // the table's cells
	table           plane
	panels          [2]panel
}

// panel is the card of one sea.
type panel struct {
	area, title, roster gfx.Rect
	plates              [rules.Layers]plane
}

func newLayout(area gfx.Rect, demo bool) layout {
	var l layout
	area = area.Grow(-ui.Gap)
	if !demo {
		l.banner = gfx.CutTop(&area, bannerHeight)
		var room gfx.Rect
		if gfx.Portrait(area) {
			room = gfx.CutTop(&area, min(area.Width(), (area.Height()-consoleHeight)*0.62))
			gfx.CutTop(&area, ui.Gap)
			l.console = gfx.CutTop(&area, consoleHeight)
			gfx.CutTop(&area, ui.Gap)
		} else {
			room = gfx.CutLeft(&area, min(area.Height(), area.Width()/2))
			gfx.CutLeft(&area, ui.Margin)
			gfx.CutTop(&area, labelRoom-ui.Gap/2)
			l.console = gfx.CutBottom(&area, consoleHeight)
			gfx.CutBottom(&area, ui.Gap)
		}
		side := min(room.Width(), room.Height()) - labelRoom - ui.Gap/2
		l.board = physics.RectAround(room.Centre().Add(gfx.Vec{X: labelRoom/2 - ui.Gap/4, Y: labelRoom/2 - ui.Gap/4}), side, side)
		l.table = plane{l.board.Min, gfx.Vec{X: side / rules.Size}, gfx.Vec{Y: side / rules.Size}}
	}
	for i := range l.panels {
		l.panels[i] = newPanel(gfx.Cell(area, 2, 1, i, ui.Gap))
	}
	return l
}

func newPanel(area gfx.Rect) panel {
	const lean = 0.2 // of the width, by which a plate's far edge lies to the right
	p := panel{area: area}
	area = area.Grow(-ui.Gap * 0.8)
	p.title = gfx.CutTop(&area, titleHeight)
	p.roster = gfx.CutBottom(&area, min(rosterHeight, area.Height()/5))
	area = area.Grow(-ui.Gap / 3)
	width := min(area.Width(), area.Height()*2)
	area = physics.RectAround(area.Centre(), width, min(area.Height(), width*1.6))
	for layer := range p.plates {
		room := gfx.Cell(area, 1, rules.Layers, layer, area.Height()/36)
		p.plates[layer] = plane{
			origin: room.Min.Add(gfx.Vec{X: width * lean}),
			across: gfx.Vec{X: width * (1 - lean) / rules.Size},
			down:   gfx.Vec{X: -width * lean / rules.Size, Y: room.Height() / rules.Size},
		}
	}
	return p
}
