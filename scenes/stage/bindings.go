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
		{Action: Menu, Label: "Menu", Keys: input.Keys{ebiten.KeyEscape}, Buttons: input.Buttons{input.PadStart}},
		{Action: Freeze, Label: "Pause", Keys: input.Keys{ebiten.KeyP}, Buttons: input.Buttons{input.PadSelect}},
		{Action: Slower, Label: "Slower", Keys: input.Keys{ebiten.KeyBracketLeft}, Buttons: input.Buttons{input.PadLS}},
		{Action: Faster, Label: "Faster", Keys: input.Keys{ebiten.KeyBracketRight}, Buttons: input.Buttons{input.PadRS}},
		{Action: StepBack, Label: "Step back", Keys: input.Keys{ebiten.KeyComma}},
		{Action: StepOn, Label: "Step on", Keys: input.Keys{ebiten.KeyPeriod}},
		{Action: SeekBack, Label: "Seek back", Keys: input.Keys{ebiten.KeyPageUp}, Buttons: input.Buttons{input.PadLT}},
		{Action: SeekOn, Label: "Seek on", Keys: input.Keys{ebiten.KeyPageDown}, Buttons: input.Buttons{input.PadRT}},
	}
}
