package ui

import "quintet/scenes/gfx"

func noteStyle() gfx.Style { return gfx.Style{Size: gfx.Body, Align: gfx.Centre} }

// NoteSize returns the room that a Note's text takes when it may be so wide.
func (k *Kit) NoteSize(text string, widest float64) (width, height float64) {
	style := noteStyle()
	width = min(widest, k.Measure(text, style)+2)
	return width, gfx.LineHeight(style) * float64(len(k.Wrap(text, width, style)))
}

// Note draws a line of advice in an area of its NoteSize, on a panel round that.
func (k *Kit) Note(text string, area gfx.Rect) {
	k.Panel(area.Grow(Gap))
	k.Paragraph(text, area.Grow(0.5), noteStyle())
}
