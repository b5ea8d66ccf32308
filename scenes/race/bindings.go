package race

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/entities/race/circuit"
	"quintet/scenes/input"
	"quintet/scenes/locale"
)

const (
	actionUndo  input.Action = "race.undo"
	actionHint  input.Action = "race.hint"
	actionStart input.Action = "race.start"
	actionMap   input.Action = "race.map"
)

// moveActions are in the order of circuit.Accelerations.
func moveActions() [9]input.Action {
	return [9]input.Action{
		"race.up-left", "race.up", "race.up-right",
		"race.left", "race.coast", "race.right",
		"race.down-left", "race.down", "race.down-right",
	}
}

// slot returns the place of an acceleration among the nine.
func slot(acceleration circuit.Point) int { return 3*(acceleration.Y+1) + acceleration.X + 1 }

func bindings() []input.Binding {
	all := []input.Binding{
		input.Either(actionUndo, "Undo", input.PadB, ebiten.KeyU, ebiten.KeyBackspace),
		input.Either(actionHint, "Hint", input.PadY, ebiten.KeyH),
		input.Either(actionStart, "Other start", input.PadX, ebiten.KeyTab),
		input.Either(actionMap, "Map", input.PadRB, ebiten.KeyM),
	}
	return append(append(all, moveBindings()...), wheelBindings()...)
}

func moveBindings() (all []input.Binding) {
	labels := [9]locale.Phrase{"Up and left", "Up", "Up and right", "Left", "Coast", "Right", "Down and left", "Down", "Down and right"}
	keys := [9]input.Keys{
		{ebiten.KeyQ, ebiten.KeyNumpad7}, {ebiten.KeyW, ebiten.KeyNumpad8}, {ebiten.KeyE, ebiten.KeyNumpad9},
		{ebiten.KeyA, ebiten.KeyNumpad4}, {ebiten.KeyS, ebiten.KeyNumpad5}, {ebiten.KeyD, ebiten.KeyNumpad6},
		{ebiten.KeyZ, ebiten.KeyNumpad1}, {ebiten.KeyX, ebiten.KeyNumpad2}, {ebiten.KeyC, ebiten.KeyNumpad3},
	}
	for i, action := range moveActions() {
		all = append(all, input.Binding{Action: action, Label: labels[i], Keys: keys[i]})
	}
	return all
}

func wheelBindings() (all []input.Binding) {
	labels := [3][4]locale.Phrase{
		{"Player 1 up", "Player 1 left", "Player 1 down", "Player 1 right"},
		{"Player 2 up", "Player 2 left", "Player 2 down", "Player 2 right"},
		{"Player 3 up", "Player 3 left", "Player 3 down", "Player 3 right"},
	}
	keys := [3]input.Keys{
		{ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyArrowRight},
		{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD},
		{ebiten.KeyI, ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL},
	}
	buttons := input.Buttons{input.PadUp, input.PadLeft, input.PadDown, input.PadRight}
	for player, w := range wheels() {
		for i, action := range w {
			all = append(all, input.Binding{
				Action: action, Label: labels[player][i], Keys: input.Keys{keys[player][i]}, Buttons: input.Buttons{buttons[i]}, Pad: player + 1,
			})
		}
	}
	return all
}
