package arkanoid

import (
	"github.com/hajimehoshi/ebiten/v2"

	rules "quintet/entities/arkanoid"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// keySet is one paddle's share of a keyboard, and its gamepad.
type keySet struct {
	left, right, launch input.Action
	pad                 int
}

func keysOf(colour rules.Colour) keySet {
	if colour == rules.Red {
		return keySet{"arkanoid.red-left", "arkanoid.red-right", "arkanoid.red-launch", 1}
	}
	return keySet{"arkanoid.blue-left", "arkanoid.blue-right", "arkanoid.blue-launch", 2}
}

func bindings() []input.Binding {
	red, blue := keysOf(rules.Red), keysOf(rules.Blue)
	left, right, launch := input.Buttons{input.PadLeft}, input.Buttons{input.PadRight}, input.Buttons{input.PadA}
	return []input.Binding{
		{Action: red.left, Label: "Red left", Keys: input.Keys{ebiten.KeyA}, Buttons: left, Pad: red.pad},
		{Action: red.right, Label: "Red right", Keys: input.Keys{ebiten.KeyD}, Buttons: right, Pad: red.pad},
		{Action: red.launch, Label: "Red launch", Keys: input.Keys{ebiten.KeyW}, Buttons: launch, Pad: red.pad},
		{Action: blue.left, Label: "Blue left", Keys: input.Keys{ebiten.KeyArrowLeft, ebiten.KeyNumpad4}, Buttons: left, Pad: blue.pad},
		{Action: blue.right, Label: "Blue right", Keys: input.Keys{ebiten.KeyArrowRight, ebiten.KeyNumpad6}, Buttons: right, Pad: blue.pad},
		{Action: blue.launch, Label: "Blue launch", Keys: input.Keys{ebiten.KeyArrowUp, ebiten.KeyNumpad8, ebiten.KeySpace}, Buttons: launch, Pad: blue.pad},
	}
}

// keySets returns the keys that steer a paddle, the ones to show first. A
// player who has the keyboard alone has them all.
func keySets(m stage.Moment, colour rules.Colour) []keySet {
	switch {
	case !m.Mine.Has(colour.Seat()):
		return nil
	case m.Mine.Count() > 1:
		return []keySet{keysOf(colour)}
	}
	return []keySet{keysOf(rules.Blue), keysOf(rules.Red)}
}

func (v *view) Hints(m stage.Moment) []ui.Hint {
	red, blue := keysOf(rules.Red), keysOf(rules.Blue)
	switch m.Mine.Count() {
	case 0:
		return nil
	case 1:
		return []ui.Hint{ui.Keys("Move", blue.left, blue.right), ui.Keys("Launch a held ball", blue.launch)}
	}
	return []ui.Hint{
		ui.Keys("Red", red.left, red.right), ui.Keys("Blue", blue.left, blue.right),
		ui.Keys("Launch a held ball", red.launch, blue.launch),
	}
}
