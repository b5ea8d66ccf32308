package board

import (
	"slices"

	"quintet/physics"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// Book is a Document with several levels in one file, of which one is on show.
type Book interface {
	Page() int
	TurnTo(page int)
}

// Pages makes a Document a Book.
type Pages[T any] struct {
	All []T
	at  int
}

// Page returns the index of the page on show.
func (p *Pages[T]) Page() int { return physics.Clamp(p.at, 0, len(p.All)-1) }

// TurnTo shows a page, or the nearest that there is.
func (p *Pages[T]) TurnTo(page int) { p.at = physics.Clamp(page, 0, len(p.All)-1) }

// Open returns the page on show.
func (p *Pages[T]) Open() *T { return &p.All[p.Page()] }

// PageWords are what a game calls its pages, and the adding and removing of one.
type PageWords struct{ Page, Add, Copy, Remove locale.Phrase }

// Rows returns the settings that turn, add, copy, reorder and remove pages. A
// copy shares what it points to only until the editor loads the change back.
func (p *Pages[T]) Rows(e Env, words PageWords, blank func() T) (turn ui.Item, manage []ui.Item) {
	at, count := p.Page(), len(p.All)
	insert := func(page T) { p.All, p.at = slices.Insert(p.All, at+1, page), at+1 }
	turn = ui.Item{Label: e.T(words.Page), Value: e.Tf("%d of %d", at+1, count), Change: func(step int) { p.at = ui.Cycle(at, step, count) }}
	manage = []ui.Item{
		{Label: e.T(words.Add), Do: func() { insert(blank()) }},
		{Label: e.T(words.Copy), Do: func() { insert(p.All[at]) }},
	}
	if count == 1 {
		return turn, manage
	}
	return turn, append(manage,
		ui.Item{Label: e.T(words.Remove), Do: func() { p.All = slices.Delete(p.All, at, at+1) }},
		ui.Item{Label: e.T("Order"), Value: turn.Value, Change: func(step int) {
			p.TurnTo(at + step)
			p.All[at], p.All[p.at] = p.All[p.at], p.All[at]
		}})
}
