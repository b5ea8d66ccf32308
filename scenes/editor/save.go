package editor

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"quintet/internal/store"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const longestName = 40 // characters

// origin is what the editor knows of the level's file.
type origin struct {
	name  string
	place place
	// seen is the fingerprint of what was at the place when it was last read or written.
	seen []byte
	// lost is a word of that file which saving would drop.
	lost string
}

func (e *Editor) unsaved() bool { return !bytes.Equal(e.work.data(), e.saved) }

// save writes the level to its place, unless that would destroy something
// unasked. It calls then once the level is safe.
func (e *Editor) save(then func()) {
	if e.origin.place == "" {
		e.saveAs("", then)
		return
	}
	there, err := e.origin.place.fingerprint(e.app.Store, e.game.Name())
	switch name := e.origin.name; {
	case e.app.Warn(err):
	case there != nil && !bytes.Equal(there, e.origin.seen):
		e.askToReplace(e.origin.place, e.app.Tf("%s has been changed by something else since you opened it.", name), then)
	case there != nil && e.origin.lost != "":
		reason := e.app.Tf("The editor writes its own format, so %s would lose parts such as “%.20s”.", name, e.origin.lost)
		e.askToReplace(e.origin.place, reason, then)
	default:
		e.write(e.origin.place, then)
	}
}

// saveAs asks for a name. The level goes beside near, or among the user's levels.
func (e *Editor) saveAs(near place, then func()) {
	named := func(name string) {
		to, err := near.named(name, e.game.Editor.Extension)
		if e.app.Warn(err) {
			return
		}
		switch there, err := to.fingerprint(e.app.Store, e.game.Name()); {
		case e.app.Warn(err):
		case to == e.origin.place:
			e.save(then)
		case there != nil:
			e.askToReplace(to, e.app.Tf("There is already a level called %s.", filepath.Base(string(to))), then)
		default:
			e.write(to, then)
		}
	}
	e.app.Push(&shell.Prompt{App: e.app, Title: e.app.T("Save as"), Text: e.freeName(near), Limit: longestName, Done: named})
}

// freeName suggests a name that no level has.
func (e *Editor) freeName(near place) string {
	stem := strings.TrimSuffix(e.origin.name, filepath.Ext(e.origin.name))
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		to, _ := near.named(name, e.game.Editor.Extension) // A bad name is told of once it is confirmed.
		if there, err := to.fingerprint(e.app.Store, e.game.Name()); there == nil || err != nil {
			return name
		}
	}
}

func (e *Editor) askToReplace(to place, reason string, then func()) {
	e.ask("Replace the file?", reason,
		e.answer("Save under another name", func() { e.saveAs(to, then) }),
		e.answer("Replace it", func() { e.write(to, then) }))
}

func (e *Editor) write(to place, then func()) {
	app, data := e.app, e.work.data()
	if app.Warn(to.write(app.Store, e.game.Name(), data)) {
		return
	}
	e.origin, e.saved = origin{name: filepath.Base(string(to)), place: to, seen: fingerprint(data)}, data
	e.keepDraft()
	if _, err := e.game.Rules.Offer(e.level()); err == nil && !to.isFile() {
		// The set-up screen opens on it, with the level's own options.
		app.Settings.Setups[e.game.Name()] = store.Setup{Level: string(to), Seats: app.Settings.Setups[e.game.Name()].Seats}
		app.SaveSettings()
	}
	app.Tell(app.Tf("Saved as %s", e.origin.name))
	then()
}

// leave calls then once the work is saved, or the player has given it up.
func (e *Editor) leave(then func()) {
	if !e.unsaved() {
		then()
		return
	}
	e.ask("Save your changes?", e.app.Tf("“%s” has changes that are not saved.", e.origin.name),
		e.answer("Save", func() { e.save(then) }),
		e.answer("Keep editing", func() {}),
		e.answer("Discard the changes", func() {
			e.saved = e.work.data()
			then()
		}))
}

func (e *Editor) openFileMenu() {
	stay := func() {}
	answers := []ui.Item{e.answer("Save", func() { e.save(stay) }), e.answer("Save as", func() { e.saveAs(e.origin.place, stay) })}
	where := e.app.T("Saved levels are offered when you set up a match.")
	if e.origin.place.isFile() {
		where = strings.ReplaceAll(string(e.origin.place), string(filepath.Separator), " "+string(filepath.Separator)+" ")
		answers = append(answers, e.answer("Save among my levels", func() { e.saveAs("", stay) }))
	}
	e.ask("File", where, append(answers,
		e.answer("New or open", func() { e.leave(func() { e.app.Replace(shelf(e.app, e.game)) }) }),
		e.answer("Leave", func() { e.leave(e.app.Pop) }))...)
}

// ask shows a question. Its first answer is the safe one.
func (e *Editor) ask(title locale.Phrase, text string, answers ...ui.Item) {
	answers[0].Primary = true
	e.app.Push(&shell.Question{App: e.app, Title: e.app.T(title), Text: text, Answers: answers})
}

func (e *Editor) answer(label locale.Phrase, do func()) ui.Item {
	return ui.Item{Label: e.app.T(label), Do: func() {
		e.app.Pop()
		do()
	}}
}
