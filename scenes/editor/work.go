package editor

import (
	"bytes"

	"quintet/entities"
	"quintet/scenes/editor/board"
)

// work is a document and its history. Every change is written out and read
// back, so the level on show is always one that its file can hold.
type work struct {
	name    string
	doc     board.Document
	history history
	// revision counts changes, also those of a stroke that is still going on.
	revision int
}

func newWork(doc board.Document, level entities.Level) (*work, error) {
	if err := doc.Load(level); err != nil {
		return nil, err
	}
	data, err := doc.Write()
	if err != nil {
		return nil, err
	}
	w := &work{name: level.Name, doc: doc, history: history{versions: []version{{data: data}}}}
	return w, doc.Load(entities.Level{Name: level.Name, Data: data})
}

func (w *work) data() []byte { return w.history.now().data }

func (w *work) page() int {
	if book, ok := w.doc.(board.Book); ok {
		return book.Page()
	}
	return 0
}

func (w *work) turnTo(page int) {
	if book, ok := w.doc.(board.Book); ok {
		book.TurnTo(page)
	}
	w.revision++
}

// commit makes one step of what was done to the document since the last. If
// the format cannot hold it, it is taken back and the error says why.
func (w *work) commit() error {
	w.revision++
	data, err := w.doc.Write()
	if err == nil && bytes.Equal(data, w.data()) {
		return nil
	}
	if err == nil {
		err = w.doc.Load(entities.Level{Name: w.name, Data: data})
	}
	if err == nil {
		data, err = w.doc.Write() // The reader may have tidied it.
	}
	if err != nil {
		w.revert()
		return err
	}
	w.history.add(version{data, w.page()})
	return nil
}

// revert takes back what was done since the last commit.
func (w *work) revert() {
	w.revision++
	if err := w.doc.Load(entities.Level{Name: w.name, Data: w.data()}); err != nil {
		panic(err) // Every version was loaded once already, so this is a bug.
	}
}

// step undoes with -1 and redoes with 1, and reports whether it could.
func (w *work) step(step int) bool {
	if !w.history.can(step) {
		return false
	}
	page := w.history.step(step)
	w.revert()
	w.turnTo(page)
	return true
}
