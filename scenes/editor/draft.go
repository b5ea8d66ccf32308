package editor

import (
	"slices"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// draftFrames is the longest that a change waits to be kept, in case the process is killed.
const draftFrames = 120

const draftDate = "2006-01-02 15:04"

// keepDraft brings the stored draft up to date: it holds the unsaved work, or is gone.
func (e *Editor) keepDraft() (kept bool) {
	e.draftIn = 0
	if !e.unsaved() {
		return !e.app.Warn(e.app.Store.ForgetDraft(e.game.Name(), e.draftID))
	}
	return !e.app.Warn(e.app.Store.SaveDraft(e.game.Name(), store.Draft{
		ID: e.draftID, Name: e.origin.name, Place: string(e.origin.place), Seen: e.origin.seen, Lost: e.origin.lost,
		Level: e.work.data(), Page: e.work.page(),
	}))
}

// Tend keeps the draft, also while a question or a test-play covers the editor.
func (e *Editor) Tend() {
	if e.draftIn--; e.draftIn == 0 {
		e.keepDraft()
	}
}

// Suspend keeps the draft at once, because a hidden browser tab gets no more frames.
func (e *Editor) Suspend() { e.keepDraft() }

// offerDraft offers the newest work that was left unsaved, that of the same file first.
func (e *Editor) offerDraft() {
	app := e.app
	drafts, err := app.Store.Drafts(e.game.Name())
	if app.Warn(err); len(drafts) == 0 {
		return
	}
	draft := drafts[max(0, slices.IndexFunc(drafts, func(d store.Draft) bool { return place(d.Place) == e.origin.place }))]
	e.ask("Unsaved work", app.Tf("“%s” was left with unsaved changes on %s.", draft.Name, draft.Date.Local().Format(draftDate)),
		e.answer("Carry on with it", func() { replace(app)(resume(app, e.game, draft)) }),
		e.answer("Not now", func() {}),
		e.answer("Discard the changes", func() { app.Warn(app.Store.ForgetDraft(e.game.Name(), draft.ID)) }))
}

// resume takes a draft over under a new id, because another window may still be writing the old one.
func resume(app *shell.App, game stage.Game, draft store.Draft) (*Editor, error) {
	e, err := open(app, game, entities.Level{Name: draft.Name, Data: draft.Level}, "")
	if err != nil {
		return nil, err
	}
	e.origin, e.saved = origin{name: draft.Name, place: place(draft.Place), seen: draft.Seen, lost: draft.Lost}, nil
	e.work.turnTo(draft.Page)
	if e.keepDraft() {
		app.Warn(app.Store.ForgetDraft(game.Name(), draft.ID))
	}
	return e, nil
}

// replace shows an editor in place of the top scene, or tells why there is none.
func replace(app *shell.App) func(*Editor, error) {
	return func(e *Editor, err error) {
		if err == nil {
			app.Pop()
		}
		launch.Show(app)(e, err)
	}
}
