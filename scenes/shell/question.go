package shell

import (
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// Question is a scene with a message and a few answers.
type Question struct {
	*App
	Title, Text string
	// Answers leave the scene on the stack; most will Pop it.
	Answers []ui.Item
	// Final means that it cannot be backed out of.
	Final bool

	list ui.List
}

// Update works the answers.
func (q *Question) Update() {
	if !q.Final && q.Input.Pressed(input.Back) {
		q.Pop()
		return
	}
	q.list.Update(q.Kit, q.Answers)
}

// Draw draws the scene.
func (q *Question) Draw() {
	const mostLines = 10
	q.list.Roomy = true
	hints := q.list.Hints(q.Answers)
	if !q.Final {
		hints = append(hints, ui.Press("Back", input.Back))
	}
	page := q.Page(hints)
	style := gfx.Style{Colour: gfx.Muted}
	textHeight := gfx.LineHeight(style) * float64(min(mostLines, len(q.Wrap(q.Text, cardInside(page), style))))
	area := q.Card(page, q.Title, textHeight+ui.Gap+q.list.RowHeight(q.Kit)*float64(len(q.Answers)))
	q.Paragraph(q.Text, gfx.CutTop(&area, textHeight), style)
	gfx.CutTop(&area, ui.Gap)
	q.list.Draw(q.Kit, q.Answers, area)
}

// Still is always true.
func (q *Question) Still() bool { return true }

// Close does nothing.
func (q *Question) Close() {}
