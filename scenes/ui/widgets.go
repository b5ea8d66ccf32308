package ui

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

// Panel draws the card that text and widgets sit on.
func (k *Kit) Panel(area gfx.Rect) {
	k.Rect(area, Corner, gfx.Panel.Fade(0.92))
	k.Frame(area, Corner, 1.2, gfx.Edge)
}

// Dim starts a dialog: it darkens what was drawn in area, which can no longer be pressed.
func (k *Kit) Dim(area gfx.Rect, amount float64) {
	k.Layer()
	k.Input.ClearHotspots()
	k.Rect(area, 0, gfx.Ground.Fade(0.72*amount))
}

// Heading draws a screen's title and takes its room off the top of area.
func (k *Kit) Heading(title string, area *gfx.Rect) {
	k.TextIn(title, gfx.CutTop(area, HeadingHeight-Gap), gfx.Style{Size: gfx.Title, Bold: true})
	gfx.CutTop(area, Gap)
}

// Meter draws a bar that is filled to a fraction.
func (k *Kit) Meter(area gfx.Rect, fraction float64, colour gfx.Colour) {
	k.Rect(area, area.Height()/2, gfx.Edge.Fade(0.6))
	if fraction > 0 {
		k.Rect(gfx.CutLeft(&area, area.Width()*min(fraction, 1)), area.Height()/2, colour)
	}
}

// Figure draws a number or a word under its caption.
func (k *Kit) Figure(area gfx.Rect, caption, value string, colour gfx.Colour) {
	k.TextIn(caption, gfx.CutTop(&area, gfx.Small*1.3), gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
	size := gfx.Body
	if area.Height() >= gfx.Title {
		size = gfx.Title
	}
	k.TextIn(value, area, gfx.Style{Size: size, Colour: colour, Bold: true})
}

// Hotspot makes area, in screen units, hold an action while it is pressed, and
// reports whether the mouse is over it.
func (k *Kit) Hotspot(area gfx.Rect, action input.Action) bool {
	k.Input.AddHotspot(area, action)
	return k.Input.Hovers(area)
}

// Button holds an action while it is pressed, and shows the action's key.
type Button struct {
	Label  string
	Action input.Action
	// Lit marks the choice in force. Disabled only greys it: the action still fires.
	Lit, Disabled bool
}

// Button draws a button, in screen units.
func (k *Kit) Button(area gfx.Rect, button Button) {
	fill, edge := gfx.Panel.Mix(gfx.Edge, 0.35), gfx.Edge
	style := gfx.Style{Size: gfx.Small, Align: gfx.Centre, Bold: true}
	hovered := k.Hotspot(area, button.Action)
	switch {
	case button.Disabled:
		fill, style.Colour = gfx.Panel, gfx.Muted.Fade(0.6)
	case button.Lit || k.Input.Held(button.Action):
		fill, edge = gfx.Panel.Mix(gfx.Accent, 0.25), gfx.Accent
	case hovered:
		fill, edge = gfx.Edge, gfx.Muted
	}
	k.Rect(area, Corner, fill)
	k.Frame(area, Corner, 1.2, edge)
	area = area.Grow(-Gap / 2)
	if key := k.Input.Label(button.Action); key != "" && k.Input.Device != input.Touch {
		slot := gfx.CutLeft(&area, k.keycapWidth(key))
		k.keycap(physics.RectAround(slot.Centre(), slot.Width(), keycapHeight), key, false)
		gfx.CutLeft(&area, Gap/3)
	}
	k.TextIn(button.Label, area, style)
}
