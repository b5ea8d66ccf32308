// Package editor is the level editor's frame: the palette, the pointer, undo,
// test-play, saving and drafts. It knows no game: each brings a board.Format.
package editor

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"quintet/entities"
	"quintet/scenes/editor/board"
	"quintet/scenes/input"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// Editor is the scene in which one level file is edited.
type Editor struct {
	app   *shell.App
	game  stage.Game
	env   board.Env
	work  *work
	check check

	origin    origin
	saved     []byte // the version that needs no saving
	draftID   string
	draftIn   int  // frames until the draft is written
	draftsDue bool // earlier drafts have yet to be offered

	tool       int
	chosen     int // the index of a thing, or nothing
	lens       lens
	cursor     cursor
	stroke     *stroke
	list       ui.List
	inSettings bool // the keys work the list, and not the cursor
}

// Update takes the player's input.
func (e *Editor) Update() {
	if e.draftsDue {
		e.draftsDue = false
		e.offerDraft()
		return
	}
	e.app.Sound.PlayTune(e.game.Music)
	l := e.layOut()
	e.updateCheck()
	e.updateLens(l.canvas)
	if e.stroke == nil {
		if e.command() {
			return
		}
		e.updatePalette()
		e.updateSettings(l.settings)
	}
	e.updateCursor(l.canvas)
	e.updateStroke(l.canvas)
}

// command carries out what is asked of the level as a whole, and reports whether anything was.
func (e *Editor) command() bool {
	switch in := e.app.Input; {
	case in.Pressed(input.Back) && e.inSettings && e.cursor.keyed:
		e.inSettings = false
	case in.Pressed(input.Back):
		e.leave(e.app.Pop)
	case in.Pressed(actionFile):
		e.openFileMenu()
	case in.Pressed(actionSave):
		e.save(func() {})
	case in.Pressed(actionTest):
		e.testPlay()
	case in.Steps(actionUndo, actionRedo) != 0:
		e.undo(in.Steps(actionUndo, actionRedo))
	case in.Steps(actionPreviousPage, actionNextPage) != 0:
		e.work.turnTo(e.work.page() + in.Steps(actionPreviousPage, actionNextPage))
	default:
		return false
	}
	return true
}

func (e *Editor) undo(step int) {
	if !e.work.step(step) {
		e.app.Buzz()
		return
	}
	e.app.Tick()
	e.chosen = nothing
	e.draftSoon()
}

// commit ends a change to the document.
func (e *Editor) commit() {
	if err := e.work.commit(); err != nil {
		e.chosen = nothing
		e.refuse(board.Cause(err))
	}
	e.draftSoon()
}

func (e *Editor) draftSoon() {
	if e.draftIn <= 0 {
		e.draftIn = draftFrames
	}
}

func (e *Editor) refuse(reason string) {
	e.app.Buzz()
	e.app.Warn(errors.New(reason))
}

func (e *Editor) level() entities.Level {
	return entities.Level{Name: e.origin.name, Data: e.work.data()}
}

func (e *Editor) testPlay() {
	format, level := e.game.Editor, e.level()
	offer, err := e.game.Rules.Offer(level)
	if err != nil {
		if e.check.settled && !e.check.verdict.Sound {
			err = errors.New(e.check.verdict.Text)
		}
		e.refuse(board.Cause(err))
		return
	}
	e.keepDraft()
	setup := offer.Adapt(entities.Setup{
		Game: e.game.Name(), Level: level, Players: entities.Players(format.Testers...), Seed: rand.Uint64(),
		Options: map[string]string{format.PageOption: strconv.Itoa(e.work.page() + 1)},
	})
	launch.Show(e.app)(launch.Play(e.app, launch.Match{Game: e.game, Setup: setup, Trial: true}))
}

// Still reports whether the last verdict is on the screen, and no stick is panning.
func (e *Editor) Still() bool {
	return e.check.shown() && e.app.Input.RightStick(input.AnyPad).Len() == 0
}

// Close keeps a draft of any unsaved work, whatever closes the editor.
func (e *Editor) Close() {
	e.check.job.Stop()
	e.keepDraft()
}
