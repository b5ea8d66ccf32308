package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/scenes/editor/board"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// newName is that of a level that has never been saved.
const newName = "my-level"

// Menu returns the list of the games whose levels can be edited.
func Menu(app *shell.App, games stage.Games) shell.Scene {
	var items []ui.Item
	for _, game := range games {
		if game.Editor != nil {
			items = append(items, ui.Item{Label: app.T(game.Title), Do: func() { app.Push(shelf(app, game)) }})
		}
	}
	return &shell.Listing{App: app, Title: "Level editor", Items: func() []ui.Item { return items }}
}

// Level returns the editor of a level that the set-up screen offers.
func Level(app *shell.App, game stage.Game, level entities.Level) (shell.Scene, error) {
	if game.IsBuiltIn(level) {
		return offeringDrafts(open(app, game, level, ""))
	}
	return offeringDrafts(openPlace(app, game, place(level.Name)))
}

// File returns the editor of the file at a path, which need not exist yet, or
// else of the built-in level of that name. No path is a new level.
func File(app *shell.App, game stage.Game, path string) (shell.Scene, error) {
	if path == "" {
		return offeringDrafts(openBlank(app, game))
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	e, err := openPlace(app, game, place(absolute))
	if !errors.Is(err, fs.ErrNotExist) {
		return offeringDrafts(e, err)
	}
	builtIn := game.Rules.Levels()
	if at := slices.IndexFunc(builtIn, func(level entities.Level) bool { return level.Name == path }); at >= 0 {
		return Level(app, game, builtIn[at])
	}
	if e, err = openBlank(app, game); err == nil {
		e.origin = origin{name: filepath.Base(absolute), place: place(absolute)}
	}
	return offeringDrafts(e, err)
}

func offeringDrafts(e *Editor, err error) (shell.Scene, error) {
	if err != nil {
		return nil, err
	}
	e.draftsDue = true
	return e, nil
}

// shelf lists all that a game's level can be started from.
func shelf(app *shell.App, game stage.Game) shell.Scene {
	var items []ui.Item
	add := func(item ui.Item, open func() (*Editor, error)) {
		item.Do = func() { replace(app)(open()) }
		items = append(items, item)
	}
	drafts, err := app.Store.Drafts(game.Name())
	app.Warn(err)
	for _, draft := range drafts {
		add(ui.Item{Label: draft.Name, Value: app.Tf("Unsaved, %s", draft.Date.Local().Format(draftDate)), Primary: true},
			func() (*Editor, error) { return resume(app, game, draft) })
	}
	add(ui.Item{Label: app.T("New level"), Primary: true}, func() (*Editor, error) { return openBlank(app, game) })
	own, err := app.Store.Levels(game.Name())
	app.Warn(err)
	for _, name := range own {
		add(ui.Item{Label: name, Value: app.T("Your level")}, func() (*Editor, error) { return openPlace(app, game, place(name)) })
	}
	for _, level := range game.Rules.Levels() {
		add(ui.Item{Label: game.Label(app.Locale, level.Name), Value: app.T("Built in")}, func() (*Editor, error) { return open(app, game, level, "") })
	}
	return &shell.Listing{App: app, Title: game.Title, Items: func() []ui.Item { return items }}
}

func openBlank(app *shell.App, game stage.Game) (*Editor, error) {
	return open(app, game, entities.Level{Name: newName, Data: game.Editor.Blank()}, "")
}

func openPlace(app *shell.App, game stage.Game, at place) (*Editor, error) {
	data, err := at.read(app.Store, game.Name())
	if err != nil {
		return nil, err
	}
	level := entities.Level{Name: string(at), Data: data}
	if len(words(data)) == 0 {
		level.Data = game.Editor.Blank() // An empty file is a new level too.
	}
	e, err := open(app, game, level, at)
	if err != nil {
		return nil, err
	}
	e.origin.seen, e.origin.lost = fingerprint(data), firstLost(data, e.saved)
	return e, nil
}

func open(app *shell.App, game stage.Game, level entities.Level, at place) (*Editor, error) {
	e := &Editor{
		app: app, game: game, origin: origin{name: filepath.Base(level.Name), place: at},
		draftID: store.NewDraftID(), tool: firstBrush, chosen: nothing,
	}
	e.env = board.Env{Kit: app.Kit, Ask: e.prompt, Choose: func(index int) { e.chosen = index }}
	var err error
	if e.work, err = newWork(game.Editor.New(e.env), level); err != nil {
		// The game's own reader names the line of the file that the player has.
		if _, objection := game.Rules.Offer(level); objection != nil {
			return nil, objection
		}
		return nil, fmt.Errorf("%s cannot be edited: %w", level.Name, err)
	}
	e.saved = e.work.data()
	return e, nil
}
