package gfx

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// The three sizes of text.
const (
	Small = 17.0
	Body  = 22.0
	Title = 44.0
)

const (
	lineSpacing = 1.35 // times the size
	leastShrink = 0.7  // how far text shrinks to fit before it is cut
)

// Align is how much of a line's width lies left of its anchor.
type Align float64

// The ways to align text.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks. Its zero value is Body text in Ink, aligned left.
type Style struct {
	Size   float64
	Colour Colour
	Align  Align
	Bold   bool
}

// Label is a line of text that was drawn.
type Label struct {
	Text   string
	Pixels Rect
	// Overflowed says that it did not fit the room it was given.
	Overflowed bool
}

// Text draws one line, centred vertically on at. Text that is translated or
// comes from a user belongs in TextIn.
func (c *Canvas) Text(line string, at Vec, style Style) { c.write(line, at, style, false) }

// TextIn draws one line in area. A long line shrinks a little, and then is cut.
func (c *Canvas) TextIn(line string, area Rect, style Style) {
	room := area.Width()
	style.Size = cmp.Or(style.Size, Body)
	least := style.Size * leastShrink
	for style.Size > least && c.Measure(line, style) > room {
		style.Size = max(least, style.Size-1)
	}
	width := c.Measure(line, style)
	if width > room {
		runes := []rune(line)
		for keep := int(float64(len(runes)) * room / width); keep >= 0 && c.Measure(line, style) > room; keep-- {
			line = string(runes[:keep]) + "…"
		}
	}
	c.write(line, Vec{X: area.Min.X + room*float64(style.Align), Y: area.Centre().Y}, style, width > room)
}

// Paragraph wraps text from the top of area and returns the height that it took.
// What does not fit is cut.
func (c *Canvas) Paragraph(paragraph string, area Rect, style Style) float64 {
	lines := c.Wrap(paragraph, area.Width(), style)
	height := LineHeight(style)
	if fits := max(1, int(area.Height()/height+0.01)); len(lines) > fits {
		lines = append(lines[:fits-1], strings.Join(lines[fits-1:], " "))
	}
	for _, line := range lines {
		c.TextIn(line, CutTop(&area, height), style)
	}
	return height * float64(len(lines))
}

// Wrap breaks text into lines of at most width, at its spaces and line feeds.
func (c *Canvas) Wrap(paragraph string, width float64, style Style) []string {
	var lines []string
	for part := range strings.SplitSeq(paragraph, "\n") {
		line := ""
		for word := range strings.SplitSeq(part, " ") {
			switch {
			case line == "":
				line = word
			case c.Measure(line+" "+word, style) > width:
				lines, line = append(lines, line), word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// LineHeight returns the distance between the lines of a paragraph.
func LineHeight(style Style) float64 { return cmp.Or(style.Size, Body) * lineSpacing }

// Measure returns the width of one line.
func (c *Canvas) Measure(line string, style Style) float64 {
	return text.AdvanceAt(line, len(line), c.face(style)) / c.view.Scale
}

func (c *Canvas) face(style Style) *text.GoTextFace {
	return c.letters.face(cmp.Or(style.Size, Body)*c.view.Scale, style.Bold)
}

func (c *Canvas) write(line string, at Vec, style Style, overflowed bool) {
	if line == "" {
		return
	}
	face := c.face(style)
	width := text.AdvanceAt(line, len(line), face)
	left := c.view.Point(at).Sub(Vec{X: width * float64(style.Align)})
	c.letters.lines = append(c.letters.lines, typesetLine{line, face, left, cmp.Or(style.Colour, Ink)})
	pixels := Rect{Min: left.Sub(Vec{Y: face.Size / 2}), Max: left.Add(Vec{X: width, Y: face.Size / 2})}
	c.report.Labels = append(c.report.Labels, Label{line, pixels, overflowed})
}
