// Package input turns keys, gamepads, the mouse and fingers into named actions
// and one pointer. It knows no game: each brings its own bindings.
package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/locale"
)

// Action is something a player can ask for. Remapped keys are stored under its
// name, so a name never changes. A game's start with its own: "race.undo".
type Action string

// The actions of every screen.
const (
	Up         Action = "up"
	Down       Action = "down"
	Left       Action = "left"
	Right      Action = "right"
	Confirm    Action = "confirm"
	Back       Action = "back"
	Fullscreen Action = "fullscreen"
	Erase      Action = "erase"
)

// Arrows returns the four directions in the order that hints show them.
func Arrows() []Action { return []Action{Left, Up, Down, Right} }

type (
	// Keys are positions on the keyboard.
	Keys = []ebiten.Key
	// Buttons are a gamepad's. Its left stick also works the direction buttons.
	Buttons = []Button
	// Button is one of Buttons.
	Button = ebiten.StandardGamepadButton
)

// Short names for a gamepad's buttons.
const (
	PadUp     = ebiten.StandardGamepadButtonLeftTop
	PadDown   = ebiten.StandardGamepadButtonLeftBottom
	PadLeft   = ebiten.StandardGamepadButtonLeftLeft
	PadRight  = ebiten.StandardGamepadButtonLeftRight
	PadA      = ebiten.StandardGamepadButtonRightBottom
	PadB      = ebiten.StandardGamepadButtonRightRight
	PadX      = ebiten.StandardGamepadButtonRightLeft
	PadY      = ebiten.StandardGamepadButtonRightTop
	PadLB     = ebiten.StandardGamepadButtonFrontTopLeft
	PadRB     = ebiten.StandardGamepadButtonFrontTopRight
	PadLT     = ebiten.StandardGamepadButtonFrontBottomLeft
	PadRT     = ebiten.StandardGamepadButtonFrontBottomRight
	PadLS     = ebiten.StandardGamepadButtonLeftStick
	PadRS     = ebiten.StandardGamepadButtonRightStick
	PadSelect = ebiten.StandardGamepadButtonCenterLeft
	PadStart  = ebiten.StandardGamepadButtonCenterRight
)

// AnyPad stands for every gamepad. The others are counted from 1.
const AnyPad = 0

// Binding is what triggers an action. Hints show its first key or button.
type Binding struct {
	Action  Action
	Label   locale.Phrase
	Keys    Keys
	Buttons Buttons
	Pad     int
}

// Either returns the binding of an action to a button of any gamepad, or to keys.
func Either(action Action, label locale.Phrase, button Button, keys ...ebiten.Key) Binding {
	return Binding{Action: action, Label: label, Keys: keys, Buttons: Buttons{button}}
}

// Common returns the bindings of every screen.
func Common() []Binding {
	return []Binding{
		Either(Up, "Up", PadUp, ebiten.KeyArrowUp),
		Either(Down, "Down", PadDown, ebiten.KeyArrowDown),
		Either(Left, "Left", PadLeft, ebiten.KeyArrowLeft),
		Either(Right, "Right", PadRight, ebiten.KeyArrowRight),
		Either(Confirm, "Confirm", PadA, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyNumpadEnter),
		Either(Back, "Back", PadB, ebiten.KeyEscape),
		{Action: Fullscreen, Label: "Fullscreen", Keys: Keys{ebiten.KeyF11}},
		Either(Erase, "Erase", PadX, ebiten.KeyBackspace, ebiten.KeyDelete),
	}
}
