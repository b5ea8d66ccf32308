package editor

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

func barActions() []input.Action {
	return []input.Action{actionFile, actionUndo, actionRedo, actionSave, actionTest}
}

// Draw draws the level and the frame round it.
func (e *Editor) Draw() {
	app, l := e.app, e.layOut()
	app.Page(e.hints())
	if e.lens.Transform().Scale == 0 {
		return // The lens has had no Update yet.
	}
	e.drawCanvas(l.canvas)
	e.drawBar(l)
	e.drawPalette(l)
	e.drawStatus(l.status)
	app.Panel(l.settings)
	e.list.Draw(app.Kit, e.settings(), l.settings.Grow(-ui.Gap/1.5))
}

func (e *Editor) drawCanvas(area gfx.Rect) {
	app, sight := e.app, e.sight(area)
	app.Clip(area, func() {
		app.Rect(area, 0, gfx.Ground)
		e.work.doc.Draw(sight)
		app.Layer()
		for _, spot := range e.check.verdict.Spots {
			app.Glow(sight.Point(spot), 44, gfx.Danger.Fade(0.6))
			app.Ring(sight.Point(spot), 22, 3, gfx.Danger)
		}
		e.drawChosen(sight)
		e.drawCursor(sight)
	})
	app.Frame(area.Grow(1), 3, 2, gfx.Edge)
}

func (e *Editor) drawBar(l layout) {
	app, style := e.app, gfx.Style{Bold: true}
	gfx.CutLeft(&l.name, ui.Gap/2)
	app.TextIn(e.origin.name, gfx.CutLeft(&l.name, min(app.Measure(e.origin.name, style)+ui.Gap, l.name.Width()*0.7)), style)
	if e.unsaved() {
		app.TextIn(app.T("Not saved"), l.name, gfx.Style{Size: gfx.Small, Colour: gfx.Gold})
	}
	for i, action := range barActions() {
		app.Button(gfx.Cell(l.buttons, len(barActions()), 1, i, tileGap), ui.Button{
			Label: app.T(app.Input.Binding(action).Label), Action: action, Lit: action == actionTest,
			Disabled: action == actionUndo && !e.work.history.can(-1) || action == actionRedo && !e.work.history.can(1),
		})
	}
}

// drawStatus tells the verdict by a sign as well as by its colour.
func (e *Editor) drawStatus(area gfx.Rect) {
	app, text := e.app, e.check.verdict.Text
	sign, style := gfx.CutLeft(&area, 2*ui.Gap+ui.Gap/2).Centre(), gfx.Style{Size: gfx.Small, Colour: gfx.Good}
	switch {
	case !e.check.settled:
		text, style.Colour = app.T("Checking…"), gfx.Muted
		app.Ring(sign, 7, 2, style.Colour)
	case e.check.verdict.Sound:
		app.Path([]gfx.Vec{sign.Add(physics.V(-7, 0)), sign.Add(physics.V(-2, 6)), sign.Add(physics.V(8, -6))}, 3, style.Colour)
	default:
		style.Colour = gfx.Gold
		app.Emblem(gfx.Red, sign, 10, style.Colour) // Red's emblem is a triangle.
		app.Text("!", sign.Add(gfx.Vec{Y: 1.5}), gfx.Style{Size: 14, Bold: true, Align: gfx.Centre, Colour: gfx.Ground})
	}
	lines := min(2, len(app.Wrap(text, area.Width(), style)))
	app.Paragraph(text, physics.RectAround(area.Centre(), area.Width(), gfx.LineHeight(style)*float64(lines)), style)
}
