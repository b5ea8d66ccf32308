package ui

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

// Item is a row of a List. With neither Do nor Change it is greyed out.
type Item struct {
	Label string
	Value string
	// Do runs when the row is confirmed or clicked.
	Do func()
	// Change steps the value by -1 or 1.
	Change func(step int)
	// Primary marks what most players want next.
	Primary bool
}

// List is a column of choices that scrolls. Its owner passes the items afresh
// to each call, so they always show the present values.
type List struct {
	Focus int
	// Blurred hides the focus and leaves the keys to something else.
	Blurred bool
	// Roomy makes the rows tall enough for a finger, on a touch screen.
	Roomy bool

	area   gfx.Rect
	row    float64 // its height, as last drawn
	scroll float64
	shown  float64 // where the focus is drawn, in rows, as it glides
}

// RowHeight returns the height of each row.
func (l *List) RowHeight(k *Kit) float64 {
	if l.Roomy && k.byTouch() {
		return touchRowHeight
	}
	return RowHeight
}

// Hints returns the keys that work on the focused item.
func (l *List) Hints(items []Item) []Hint {
	hints := []Hint{Keys("Choose", input.Up, input.Down)}
	if l.Focus < len(items) && items[l.Focus].Change != nil {
		hints = append(hints, Keys("Change", input.Left, input.Right))
	}
	return append(hints, Keys("Confirm", input.Confirm))
}

// Update works the list with the keys and the pointer.
func (l *List) Update(k *Kit, items []Item) {
	if len(items) == 0 {
		return
	}
	l.Focus = physics.Clamp(l.Focus, 0, len(items)-1)
	l.shown = physics.Lerp(l.shown, float64(l.Focus), 0.45)
	if l.row > 0 && l.area.Contains(k.Input.Pointer.At) {
		l.point(k, items)
	}
	if !l.Blurred {
		l.press(k, items)
	}
}

func (l *List) press(k *Kit, items []Item) {
	if step := k.Input.Steps(input.Up, input.Down); step != 0 {
		l.Focus = Cycle(l.Focus, step, len(items))
		top := float64(l.Focus) * l.row
		l.scroll = physics.Clamp(l.scroll, top+1.5*l.row-l.area.Height(), top-l.row/2)
		k.Tick()
	}
	item := items[l.Focus]
	if step := k.Input.Steps(input.Left, input.Right); step != 0 && item.Change != nil {
		k.Tick()
		item.Change(step)
	} else if k.Input.Pressed(input.Confirm) {
		activate(k, item)
	}
}

func (l *List) point(k *Kit, items []Item) {
	pointer := k.Input.Pointer
	l.scroll -= pointer.Wheel*l.row + pointer.Drag.Y
	row := int((pointer.At.Y - l.area.Min.Y + l.scroll) / l.row)
	if row < 0 || row >= len(items) || !pointer.Moved && !pointer.Clicked {
		return
	}
	l.Focus, l.Blurred = row, false
	if !pointer.Clicked {
		return
	}
	value := valueArea(l.area)
	if item := items[row]; item.Change != nil && value.Contains(pointer.At) {
		step := 1
		if pointer.At.X < value.Min.X+value.Width()/3 {
			step = -1
		}
		k.Tick()
		item.Change(step)
		return
	}
	activate(k, items[row])
}

func activate(k *Kit, item Item) {
	switch {
	case item.Do != nil:
		k.Chime()
		item.Do()
	case item.Change != nil:
		k.Tick()
		item.Change(1)
	default:
		k.Buzz()
	}
}

// Cycle steps an index through count values and wraps round.
func Cycle(index, step, count int) int { return ((index+step)%count + count) % count }

// Draw draws the items from the top of area.
func (l *List) Draw(k *Kit, items []Item, area gfx.Rect) {
	l.area, l.row = area, l.RowHeight(k)
	full := l.row * float64(len(items))
	l.scroll = physics.Clamp(l.scroll, 0, max(0, full-area.Height()))
	rowAt := func(row float64) gfx.Rect {
		return physics.RectAt(area.Min.X, area.Min.Y+row*l.row-l.scroll, area.Width(), l.row)
	}
	k.Clip(area, func() {
		if !l.Blurred && len(items) > 0 {
			focus := rowAt(l.shown).Grow(-2)
			k.Rect(focus, Corner, gfx.Accent.Fade(0.15))
			k.Frame(focus, Corner, 1.5, gfx.Accent.Fade(0.85))
		}
		for i, item := range items {
			if row := rowAt(float64(i)); row.Grow(-1).Overlaps(area) {
				drawItem(k, item, row, i == l.Focus && !l.Blurred)
			}
		}
	})
	if full > area.Height()+1 {
		part := area.Height() / full
		k.Rect(physics.RectAt(area.Max.X+3, area.Min.Y+l.scroll*part, 4, area.Height()*part), 2, gfx.Muted.Fade(0.6))
	}
}

func valueArea(row gfx.Rect) gfx.Rect { return gfx.CutRight(&row, row.Width()*0.54) }

func drawItem(k *Kit, item Item, row gfx.Rect, focused bool) {
	style := gfx.Style{Bold: item.Primary}
	switch {
	case item.Primary:
		style.Colour = gfx.Accent
	case item.Do == nil && item.Change == nil:
		style.Colour = gfx.Muted.Fade(0.7)
	}
	label, value := row, valueArea(row)
	gfx.CutLeft(&label, Gap*1.5)
	gfx.CutRight(&label, Gap/2)
	gfx.CutRight(&value, Gap/2)
	if item.Change == nil {
		// Without arrows to line up, the value has all the room that the label leaves.
		value.Min.X = min(label.Min.X+k.Measure(item.Label, style)+Gap, max(value.Min.X, value.Max.X-k.Measure(item.Value, style)-2*Gap))
	}
	if item.Value != "" {
		label.Max.X = value.Min.X
	}
	k.TextIn(item.Label, label, style)

	style = gfx.Style{Colour: gfx.Muted, Align: gfx.Right}
	if focused {
		style.Colour = gfx.Ink
	}
	if item.Change == nil {
		gfx.CutRight(&value, Gap)
	} else {
		style.Align = gfx.Centre
		chevron(k, gfx.CutLeft(&value, 2*Gap).Centre(), -1, style.Colour)
		chevron(k, gfx.CutRight(&value, 2*Gap).Centre(), 1, style.Colour)
	}
	k.TextIn(item.Value, value, style)
}

func chevron(k *Kit, at gfx.Vec, way float64, colour gfx.Colour) {
	k.Path([]gfx.Vec{at.Add(physics.V(-3*way, -6)), at.Add(physics.V(3*way, 0)), at.Add(physics.V(-3*way, 6))}, 2, colour)
}
