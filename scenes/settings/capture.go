package settings

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

// Any key may be the one wanted, so none cancels; waiting does.
const captureSeconds = 5.0

// capture waits for the key or button that an action should have.
type capture struct {
	controls
	binding input.Binding
	waited  float64
}

func (c *capture) Update() {
	c.waited += shell.FrameSeconds
	key, byKey := c.Input.NewKey()
	button, byButton := c.Input.NewButton()
	switch {
	case byKey:
		keyboard(c.controls).assign(c.binding, key)
	case byButton:
		gamepad(c.controls).assign(c.binding, button)
	case c.waited < captureSeconds && !c.Input.Pointer.Clicked:
		return
	}
	c.Input.Settle()
	c.Pop()
}

func (c *capture) Draw() {
	area := c.Card(c.Page(nil), c.T(c.binding.Label), 2*ui.RowHeight)
	c.TextIn(c.T("Press a key or a button, or wait to leave it as it is."), gfx.CutTop(&area, ui.RowHeight), gfx.Style{Colour: gfx.Muted})
	c.Meter(physics.RectAround(area.Centre(), area.Width(), 6), 1-c.waited/captureSeconds, gfx.Accent)
}

func (c *capture) Still() bool { return false }

func (c *capture) Close() {}
