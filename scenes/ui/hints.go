package ui

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
)

const (
	keycapHeight   = 26.0
	hintRowHeight  = 38.0
	touchRowHeight = 68.0
	hintGap        = 20.0
)

// Hint tells of actions that work on a screen. Each of its keys can be clicked,
// and on a touch screen it becomes buttons.
type Hint struct {
	Label   locale.Phrase
	Actions []input.Action
	// KeysOnly leaves it off a touch screen, where a finger does it another way.
	KeysOnly bool
}

// Keys returns a hint that is left off a touch screen.
func Keys(label locale.Phrase, actions ...input.Action) Hint {
	return Hint{Label: label, Actions: actions, KeysOnly: true}
}

// Press returns a hint that a finger can press too.
func Press(label locale.Phrase, actions ...input.Action) Hint {
	return Hint{Label: label, Actions: actions}
}

// HintsHeight returns the height that Hints needs in a bar of the given width.
func (k *Kit) HintsHeight(hints []Hint, width float64) float64 {
	return k.hintRowHeight()*float64(max(1, len(k.hintRows(hints, width)))) + Gap/2
}

// Hints draws hints in centred rows from the top of bar.
func (k *Kit) Hints(hints []Hint, bar gfx.Rect) {
	for _, row := range k.hintRows(hints, bar.Width()) {
		strip := gfx.CutTop(&bar, k.hintRowHeight())
		gfx.CutLeft(&strip, (strip.Width()-row.width)/2)
		for _, hint := range row.hints {
			k.hint(hint, gfx.CutLeft(&strip, k.hintWidth(hint)))
		}
	}
}

type hintRow struct {
	hints []Hint
	width float64
}

func (k *Kit) hintRows(hints []Hint, width float64) []hintRow {
	var rows []hintRow
	for _, hint := range hints {
		if hint.KeysOnly && k.byTouch() {
			continue
		}
		hintWidth := k.hintWidth(hint)
		if len(rows) == 0 || rows[len(rows)-1].width+hintWidth > width {
			rows = append(rows, hintRow{})
		}
		row := &rows[len(rows)-1]
		row.hints, row.width = append(row.hints, hint), row.width+hintWidth
	}
	return rows
}

func (k *Kit) byTouch() bool { return k.Input.Device == input.Touch }

func (k *Kit) hintRowHeight() float64 {
	if k.byTouch() {
		return touchRowHeight
	}
	return hintRowHeight
}

func (k *Kit) hintWidth(hint Hint) float64 {
	if k.byTouch() {
		width := 0.0
		for _, action := range hint.Actions {
			width += k.touchWidth(hint, action)
		}
		return width
	}
	width := k.Measure(k.T(hint.Label), gfx.Style{Size: gfx.Small}) + Gap/3 + hintGap
	for _, action := range hint.Actions {
		width += k.keycapWidth(k.Input.Label(action)) + Gap/3
	}
	return width
}

// touchLabel names a button after its hint or, if that has several, after its own binding.
func (k *Kit) touchLabel(hint Hint, action input.Action) string {
	if len(hint.Actions) > 1 {
		return k.T(k.Input.Binding(action).Label)
	}
	return k.T(hint.Label)
}

func (k *Kit) touchWidth(hint Hint, action input.Action) float64 {
	return max(touchRowHeight, k.Measure(k.touchLabel(hint, action), gfx.Style{Size: gfx.Small, Bold: true})+3*Gap)
}

func (k *Kit) hint(hint Hint, area gfx.Rect) {
	if k.byTouch() {
		for _, action := range hint.Actions {
			slot := gfx.CutLeft(&area, k.touchWidth(hint, action))
			k.Button(slot.Grow(-Gap/3), Button{Label: k.touchLabel(hint, action), Action: action})
		}
		return
	}
	if len(hint.Actions) == 1 {
		k.Hotspot(area, hint.Actions[0])
	}
	gfx.CutLeft(&area, hintGap/2)
	for _, action := range hint.Actions {
		key := k.Input.Label(action)
		slot := gfx.CutLeft(&area, k.keycapWidth(key))
		lit := k.Hotspot(slot, action) || k.Input.Held(action)
		k.keycap(physics.RectAround(slot.Centre(), slot.Width(), keycapHeight), key, lit)
		gfx.CutLeft(&area, Gap/3)
	}
	k.Text(k.T(hint.Label), gfx.Vec{X: area.Min.X + Gap/3, Y: area.Centre().Y}, gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
}

// Keycap draws the key of an action, centred on at.
func (k *Kit) Keycap(action input.Action, at gfx.Vec) {
	key := k.Input.Label(action)
	k.keycap(physics.RectAround(at, k.keycapWidth(key), keycapHeight), key, k.Input.Held(action))
}

func (k *Kit) keycapWidth(key string) float64 {
	return max(keycapHeight, k.Measure(key, gfx.Style{Size: gfx.Small})+Gap)
}

func (k *Kit) keycap(area gfx.Rect, key string, lit bool) {
	edge := gfx.Edge.Mix(gfx.Muted, 0.3)
	if lit {
		edge = gfx.Accent
	}
	k.Rect(area, 6, gfx.Panel.Mix(edge, 0.25))
	k.Frame(area, 6, 1.2, edge)
	k.Text(key, area.Centre(), gfx.Style{Size: gfx.Small, Align: gfx.Centre})
}
