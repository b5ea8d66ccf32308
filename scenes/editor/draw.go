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
	app.Panel(l.panel)
	e.drawTip(l.tip)
	e.list.Draw(app.Kit, e.settings(), l.settings)
}

func (e *Editor) drawTip(area gfx.Rect) {
	app, tip := e.app, e.toolInHand().Tip
	switch thing, ok := e.chosenThing(); {
	case !ok:
	case len(e.handles(thing)) > 0:
		tip = "Drag it to move it, or pull a handle to reshape it."
	default:
		tip = "Drag it to move it."
	}
	app.Rect(gfx.CutBottom(&area, 1), 0, gfx.Edge)
	gfx.CutLeft(&area, 1.5*ui.Gap)
	e.drawNote(app.T(tip), area, gfx.Muted)
}

// drawNote centres a line or two of small text on the height of area.
func (e *Editor) drawNote(text string, area gfx.Rect, colour gfx.Colour) {
	const mostLines = 2
	style := gfx.Style{Size: gfx.Small, Colour: colour}
	for len(e.app.Wrap(text, area.Width(), style)) > mostLines && style.Size > gfx.Small*0.75 {
		style.Size--
	}
	lines := min(mostLines, len(e.app.Wrap(text, area.Width(), style)))
	e.app.Paragraph(text, physics.RectAround(area.Centre(), area.Width(), gfx.LineHeight(style)*float64(lines)), style)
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
	sign, colour := gfx.CutLeft(&area, 2*ui.Gap+ui.Gap/2).Centre(), gfx.Good
	switch {
	case !e.check.settled:
		text, colour = app.T("Checking…"), gfx.Muted
		app.Ring(sign, 7, 2, colour)
	case e.check.verdict.Sound:
		app.Path([]gfx.Vec{sign.Add(physics.V(-7, 0)), sign.Add(physics.V(-2, 6)), sign.Add(physics.V(8, -6))}, 3, colour)
	default:
		colour = gfx.Gold
		app.Emblem(gfx.Red, sign, 10, colour) // Red's emblem is a triangle.
		app.Text("!", sign.Add(gfx.Vec{Y: 1.5}), gfx.Style{Size: 14, Bold: true, Align: gfx.Centre, Colour: gfx.Ground})
	}
	e.drawNote(text, area, colour)
}
