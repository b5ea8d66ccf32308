package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/physics"
)

// How far a stick must lean to count at all, and to count as a direction button.
const (
	stickDeadZone = 0.2
	stickPress    = 0.5
)

// Stick returns the lean of a gamepad's left stick, from -1 to 1 each way.
func (s *State) Stick(pad int) physics.Vec {
	return s.lean(pad, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
}

// RightStick is Stick for the other one.
func (s *State) RightStick(pad int) physics.Vec {
	return s.lean(pad, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
}

func (s *State) lean(pad int, x, y ebiten.StandardGamepadAxis) physics.Vec {
	for _, id := range s.padsOf(pad) {
		lean := physics.V(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
		if lean.Len() > stickDeadZone {
			return lean
		}
	}
	return physics.Vec{}
}

func (s *State) padsOf(pad int) []ebiten.GamepadID {
	if pad == AnyPad {
		return s.pads
	}
	return s.pads[min(pad-1, len(s.pads)):min(pad, len(s.pads))]
}

func (s *State) padHolds(binding Binding) bool {
	return slices.ContainsFunc(s.padsOf(binding.Pad), func(id ebiten.GamepadID) bool {
		return slices.ContainsFunc(binding.Buttons, func(button Button) bool {
			return ebiten.IsStandardGamepadButtonPressed(id, button) || s.Stick(binding.Pad).Dot(direction(button)) > stickPress
		})
	})
}

func direction(button Button) physics.Vec {
	switch button {
	case PadUp:
		return physics.V(0, -1)
	case PadDown:
		return physics.V(0, 1)
	case PadLeft:
		return physics.V(-1, 0)
	case PadRight:
		return physics.V(1, 0)
	default:
		return physics.Vec{}
	}
}
