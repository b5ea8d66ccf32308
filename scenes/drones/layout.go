package drones

import (
	war "quintet/entities/drones"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// In screen units.
const (
	sidebarWidth  = 280.0
	statusHeight  = 40.0
	teamHeight    = 52.0
	chartHeight   = 156.0
	uprightHeight = 182.0 // of the chart and the minimap, side by side
	commandHeight = 60.0
	// commandWidth is what one commander's buttons need.
	commandWidth = 480.0
)

// layout is where each part of the view goes.
type layout struct {
	field, sidebar         gfx.Rect
	status, chart, minimap gfx.Rect
	teams                  [war.Teams]gfx.Rect
	commands               [war.Teams]gfx.Rect // by commander
}

func layOut(m stage.Moment, demo bool) layout {
	l := layout{field: m.Area}
	switch {
	case demo:
		return l
	case gfx.Portrait(m.Area):
		l.cutTopbar()
	default:
		l.cutSidebar()
	}
	if commanders := m.Mine.Count(); commanders > 0 {
		columns := max(1, min(commanders, int(l.field.Width()/commandWidth), 2))
		rows := (commanders + columns - 1) / columns
		strip := gfx.CutBottom(&l.field, float64(rows)*commandHeight).Grow(-ui.Gap / 2)
		for i := range min(commanders, war.Teams) {
			l.commands[i] = gfx.Cell(strip, columns, rows, i, ui.Gap/2)
		}
	}
	return l
}

func (l *layout) cutSidebar() {
	l.sidebar = gfx.CutRight(&l.field, sidebarWidth)
	rest := l.sidebar.Grow(-ui.Gap)
	l.status = gfx.CutTop(&rest, statusHeight)
	for team := range l.teams {
		l.teams[team] = gfx.CutTop(&rest, teamHeight)
	}
	l.minimap = gfx.CutBottom(&rest, max(ui.RowHeight, min(rest.Width(), rest.Height()-chartHeight)))
	gfx.CutBottom(&rest, ui.Gap)
	l.chart = rest
}

func (l *layout) cutTopbar() {
	l.sidebar = gfx.CutTop(&l.field, 2*teamHeight+uprightHeight+3*ui.Gap)
	rest := l.sidebar.Grow(-ui.Gap)
	teams := gfx.CutTop(&rest, 2*teamHeight+ui.Gap)
	for team := range l.teams {
		l.teams[team] = gfx.Cell(teams, 2, 2, team, ui.Gap)
	}
	l.minimap = gfx.CutRight(&rest, rest.Height())
	gfx.CutRight(&rest, ui.Gap)
	l.status = gfx.CutTop(&rest, statusHeight)
	l.chart = rest
}
