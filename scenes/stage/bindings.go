package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/input"
)

// The stage's actions. A game's bindings must leave their keys free.
const (
	Menu     input.Action = "menu"
	Freeze   input.Action = "freeze"
	Slower   input.Action = "slower"
	Faster   input.Action = "faster"
	StepBack input.Action = "step-back"
	StepOn   input.Action = "step-on"
	SeekBack input.Action = "seek-back"
	SeekOn   input.Action = "seek-on"
)

// Bindings returns the stage's own.
func Bindings() []input.Binding {
	return []input.Binding{
		input.Either(Menu, "Menu", input.PadStart, ebiten.KeyEscape),
		input.Either(Freeze, "Pause", input.PadSelect, ebiten.KeyP),
		input.Either(Slower, "Slower", input.PadLS, ebiten.KeyBracketLeft),
		input.Either(Faster, "Faster", input.PadRS, ebiten.KeyBracketRight),
		{Action: StepBack, Label: "Step back", Keys: input.Keys{ebiten.KeyComma}},
		{Action: StepOn, Label: "Step on", Keys: input.Keys{ebiten.KeyPeriod}},
		input.Either(SeekBack, "Seek back", input.PadLT, ebiten.KeyPageUp),
		input.Either(SeekOn, "Seek on", input.PadRT, ebiten.KeyPageDown),
	}
}
