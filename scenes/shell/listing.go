package shell

import (
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// Listing is a scene that is a title and a list.
type Listing struct {
	*App
	Title locale.Phrase
	Items func() []ui.Item
	// OnResume, if set, runs when a scene over this one has closed.
	OnResume func()

	list ui.List
}

// Update works the list.
func (l *Listing) Update() {
	if l.Input.Pressed(input.Back) {
		l.Pop()
		return
	}
	l.list.Update(l.Kit, l.Items())
}

// Draw draws the scene.
func (l *Listing) Draw() {
	items := l.Items()
	l.list.Roomy = true
	page := l.Page(append(l.list.Hints(items), ui.Press("Back", input.Back)))
	l.list.Draw(l.Kit, items, l.Card(page, l.T(l.Title), l.list.RowHeight(l.Kit)*float64(len(items))))
}

// Resume runs OnResume.
func (l *Listing) Resume() {
	if l.OnResume != nil {
		l.OnResume()
	}
}

// Still is always true.
func (l *Listing) Still() bool { return true }

// Close does nothing.
func (l *Listing) Close() {}
