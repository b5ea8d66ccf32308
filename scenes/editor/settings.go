package editor

import (
	"math"
	"slices"

	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

// settings returns the rows of the chosen thing or of the tool, and then those of the level.
func (e *Editor) settings() []ui.Item {
	rows := e.toolInHand().Options
	if thing, ok := e.chosenThing(); ok {
		rows = e.thingSettings(thing)
	}
	own := len(rows)
	rows = slices.Concat(rows, e.work.doc.Settings())
	for i, row := range rows {
		rows[i].Primary = i < own
		if row.Do != nil {
			rows[i].Do = func() { row.Do(); e.commit() }
		}
		if row.Change != nil {
			rows[i].Change = func(step int) { row.Change(step); e.commit() }
		}
	}
	return rows
}

func (e *Editor) thingSettings(thing board.Thing) (rows []ui.Item) {
	if thing.Resize != nil {
		step := math.Pow(10, math.Floor(math.Log10(max(thing.Size/2, 1))))
		rows = append(rows, board.NumberBy(e.env, "Size", math.Round(thing.Size), board.From(1, math.MaxInt32, step), thing.Resize))
	}
	if thing.Turn != nil {
		rows = append(rows, e.env.Dial("Heading", thing.Heading, thing.Turn))
	}
	rows = append(rows, thing.Settings...)
	if thing.Remove != nil {
		rows = append(rows, ui.Item{Label: e.app.T("Remove"), Value: thing.Name, Do: func() { e.remove(e.chosen) }})
	}
	return rows
}

func (e *Editor) updateSettings(area gfx.Rect) {
	in := e.app.Input
	switch {
	case in.Pressed(actionSettings):
		e.inSettings, e.cursor.keyed = !e.inSettings, true
		e.app.Tick()
	case in.Pointer.Moved:
		e.inSettings = area.Contains(in.Pointer.At)
	}
	e.list.Blurred = !e.inSettings
	e.list.Update(e.app.Kit, e.settings())
}

// prompt is the documents' board.Env.Ask.
func (e *Editor) prompt(title, text string, limit int, done func(string)) {
	e.app.Push(&shell.Prompt{App: e.app, Title: title, Text: text, Limit: limit, Done: func(text string) {
		done(text)
		e.commit()
	}})
}
