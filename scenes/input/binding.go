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

// Common returns the bindings of every screen.
func Common() []Binding {
	return []Binding{
		{Action: Up, Label: "Up", Keys: Keys{ebiten.KeyArrowUp}, Buttons: Buttons{PadUp}},
		{Action: Down, Label: "Down", Keys: Keys{ebiten.KeyArrowDown}, Buttons: Buttons{PadDown}},
		{Action: Left, Label: "Left", Keys: Keys{ebiten.KeyArrowLeft}, Buttons: Buttons{PadLeft}},
		{Action: Right, Label: "Right", Keys: Keys{ebiten.KeyArrowRight}, Buttons: Buttons{PadRight}},
		{Action: Confirm, Label: "Confirm", Keys: Keys{ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyNumpadEnter}, Buttons: Buttons{PadA}},
		{Action: Back, Label: "Back", Keys: Keys{ebiten.KeyEscape}, Buttons: Buttons{PadB}},
		{Action: Fullscreen, Label: "Fullscreen", Keys: Keys{ebiten.KeyF11}},
		{Action: Erase, Label: "Erase", Keys: Keys{ebiten.KeyBackspace, ebiten.KeyDelete}, Buttons: Buttons{PadX}},
	}
}
