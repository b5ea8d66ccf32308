package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	rim         = 8.0 // round the field, in its units
	factsHeight = 164.0
	widestPanel = 300.0
)

// layout places the field and what stands beside it.
type layout struct {
	field          gfx.Transform
	progress, loot gfx.Rect // the stage and lives; the score and combo
	players        [2]gfx.Rect
	slider         gfx.Rect // empty unless fingers steer an upright screen
}

func field() gfx.Rect { return physics.RectAt(0, 0, rules.FieldSize, rules.FieldSize) }

func (v *view) layOut(m stage.Moment) layout {
	area := m.Area
	switch {
	case v.Demo:
		return layout{field: gfx.Fit(field().Grow(rim), area)}
	case gfx.Portrait(area):
		return layOutUpright(area.Grow(-ui.Gap/2), m.Mine != 0 && v.Input.Device == input.Touch)
	}
	side := min(area.Height()-ui.Gap, area.Width()*0.56)
	panel := min(widestPanel, (area.Width()-side)/2-ui.Gap)
	area = physics.RectAround(area.Centre().Add(gfx.Vec{Y: ui.Gap / 2}), side+2*panel, side)
	columns := [2]gfx.Rect{gfx.CutLeft(&area, panel).Grow(-ui.Gap / 2), gfx.CutRight(&area, panel).Grow(-ui.Gap / 2)}
	l := layout{field: gfx.Fit(field().Grow(rim), area)}
	l.progress, l.loot = gfx.CutTop(&columns[0], factsHeight), gfx.CutTop(&columns[1], factsHeight)
	for i := range columns {
		gfx.CutTop(&columns[i], ui.Gap)
		l.players[i] = columns[i]
	}
	return l
}

// layOutUpright puts the players' cards below the field, and the slider where thumbs rest.
func layOutUpright(area gfx.Rect, fingers bool) layout {
	const shortestCard = 140
	side := min(area.Width(), area.Height()-factsHeight-shortestCard-ui.Gap)
	facts := gfx.CutTop(&area, factsHeight)
	l := layout{progress: gfx.Cell(facts, 2, 1, 0, ui.Gap), loot: gfx.Cell(facts, 2, 1, 1, ui.Gap)}
	l.field = gfx.Fit(field().Grow(rim), gfx.CutTop(&area, side+ui.Gap).Grow(-ui.Gap/4))
	if fingers && area.Height() >= shortestCard+ui.Gap+sliderHeight {
		l.slider = gfx.CutBottom(&area, sliderHeight)
		gfx.CutBottom(&area, ui.Gap)
	}
	for i := range l.players {
		l.players[i] = gfx.Cell(area, 2, 1, i, ui.Gap)
	}
	return l
}
