package stage

import (
	"slices"

	"quintet/entities"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const (
	resultsDelay = 1.6 // seconds in which to see the end before the results cover it
	// A key that was meant for the match must not answer the results.
	deafSeconds = 0.4
	dialogWidth = 560.0
	factHeight  = 32.0
)

// dialog is the pause menu or, once the match is over, the results.
type dialog struct {
	open    bool
	left    bool // the stage has closed
	age     float64
	overFor float64
	list    ui.List
	summary Summary
	err     error // why the session broke off
}

func (s *Stage) openDialog() {
	if s.now.over {
		s.end()
	}
	s.dialog.open, s.dialog.age, s.dialog.list = true, 0, ui.List{}
	for seat := range s.now.mine.All() {
		s.session.Submit(entities.Input{Seat: seat})
	}
}

func (s *Stage) closeDialog() {
	s.dialog.open = false
	s.app.Input.Spend()
}

// Interrupt pauses a match that people are playing in this window alone.
func (s *Stage) Interrupt() {
	if s.transport.stepper != nil && s.now.mine != 0 && !s.now.over && !s.dialog.open {
		s.openDialog()
	}
}

func (s *Stage) watchForEnd() {
	d := &s.dialog
	if err := s.session.Err(); err != nil && d.err == nil && !s.now.over {
		d.err = err
		s.openDialog()
	}
	if !s.now.over {
		d.overFor = 0
		return
	}
	before := d.overFor
	d.overFor += shell.FrameSeconds
	if before < resultsDelay && d.overFor >= resultsDelay && (!d.open || !s.ended) {
		s.openDialog()
	}
}

func (s *Stage) dialogItems() []ui.Item {
	choices := s.options.Choices(s.now.over)
	if s.now.over {
		return append(choices, ui.Item{Label: s.app.T("Look at the field"), Do: s.closeDialog})
	}
	if s.dialog.err != nil {
		return choices
	}
	return append([]ui.Item{{Label: s.app.T("Resume"), Do: s.closeDialog, Primary: true}}, choices...)
}

func (s *Stage) updateDialog() {
	d := &s.dialog
	d.age += shell.FrameSeconds
	switch {
	case s.now.over && d.age < deafSeconds:
	case slices.ContainsFunc([]input.Action{input.Confirm, input.Up, input.Down}, s.app.Input.Pressed):
		// These come first, or giving one's key to Menu would leave no way to choose.
		d.list.Update(s.app.Kit, s.dialogItems())
	case d.err == nil && (s.app.Input.Pressed(Menu) || s.app.Input.Pressed(input.Back)):
		s.closeDialog()
	default:
		d.list.Update(s.app.Kit, s.dialogItems())
	}
}

// drawDialog returns the hints that go with it.
func (s *Stage) drawDialog() []ui.Hint {
	k, d := s.app.Kit, &s.dialog
	items, summary, cause := s.dialogItems(), s.heading(), ""
	if d.err != nil {
		cause = d.err.Error()
	}
	note := gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Centre}
	noteHeight := 0.0
	if cause != "" {
		noteHeight = gfx.LineHeight(note) * float64(min(4, len(k.Wrap(cause, dialogWidth, note))))
	}
	// With many players the rows close up, so that the choices stay on the screen.
	fixed := gfx.Title*1.5 + noteHeight + ui.Gap + ui.RowHeight*float64(len(items))
	rowsHeight := min(factHeight*float64(len(summary.Rows)), s.area.Height()-fixed-3*ui.Margin)
	shown := effects.EaseOut(d.age * 6)
	area := physics.RectAround(s.area.Centre(), dialogWidth, fixed+rowsHeight)
	if !k.Comfort.ReducedMotion {
		area = area.Move(gfx.Vec{Y: ui.Margin * (1 - shown)})
	}

	k.Dim(s.app.Screen, shown)
	k.Panel(area.Grow(ui.Margin))
	k.TextIn(summary.Headline, gfx.CutTop(&area, gfx.Title*1.5),
		gfx.Style{Size: gfx.Title, Bold: true, Align: gfx.Centre, Colour: summary.Colour})
	k.Paragraph(cause, gfx.CutTop(&area, noteHeight), note)
	for _, row := range summary.Rows {
		s.drawRow(row, gfx.CutTop(&area, rowsHeight/float64(len(summary.Rows))))
	}
	gfx.CutTop(&area, ui.Gap)
	d.list.Draw(k, items, area)
	return append(d.list.Hints(items), ui.Keys("Back", Menu))
}

func (s *Stage) heading() Summary {
	switch {
	case s.dialog.err != nil:
		return Summary{Headline: s.app.T("The match broke off"), Colour: gfx.Danger}
	case s.now.over && s.ended:
		return s.dialog.summary
	case s.transport.stepper == nil:
		return Summary{Headline: s.app.T("The match goes on")}
	}
	return Summary{Headline: s.app.T("Paused")}
}

func (s *Stage) drawRow(row Row, area gfx.Rect) {
	k := s.app.Kit
	gfx.CutLeft(&area, ui.Gap*1.5)
	gfx.CutRight(&area, ui.Gap*1.5)
	style := gfx.Style{Size: min(gfx.Body, area.Height()*0.85), Colour: gfx.Muted}
	if row.Seat != entities.Watcher {
		team := s.game.Team(row.Seat)
		style.Colour = k.Team(team)
		k.Emblem(team, gfx.CutLeft(&area, style.Size).Centre(), style.Size*0.38, style.Colour)
		gfx.CutLeft(&area, ui.Gap/2)
	}
	k.TextIn(row.Label, gfx.CutLeft(&area, min(k.Measure(row.Label, style)+ui.Gap, area.Width()*0.6)), style)
	k.TextIn(row.Value, area, gfx.Style{Size: style.Size, Align: gfx.Right})
}
