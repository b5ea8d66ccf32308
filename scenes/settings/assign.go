package settings

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/input"
)

// device is the keys, or the buttons, of a group of controls.
type device[T comparable] struct {
	controls
	of   func(input.Binding) []T
	name func(T) string
	// rivals reports whether two actions must not share one.
	rivals func(a, b input.Binding) bool
	stored map[string][]string
}

// keyboard is shared by all the players. Their own keys may double as those of a player alone.
func keyboard(c controls) device[ebiten.Key] {
	return device[ebiten.Key]{
		controls: c, name: ebiten.Key.String, stored: c.Settings.Keys,
		of:     func(b input.Binding) input.Keys { return b.Keys },
		rivals: func(a, b input.Binding) bool { return (a.Pad == input.AnyPad) == (b.Pad == input.AnyPad) },
	}
}

func gamepad(c controls) device[input.Button] {
	return device[input.Button]{
		controls: c, name: input.ButtonName, stored: c.Settings.Buttons,
		of:     func(b input.Binding) input.Buttons { return b.Buttons },
		rivals: func(a, b input.Binding) bool { return a.Pad == b.Pad },
	}
}

// assign gives a key or button to one action of the group. An action that had
// it gets the other's old one in exchange, and is never left with nothing.
func (d device[T]) assign(to input.Binding, taken T) {
	for _, original := range d.defaults {
		other := d.Input.Binding(original.Action)
		at := slices.Index(d.of(other), taken)
		if at < 0 || !d.rivals(other, to) || slices.Contains(d.of(to), taken) {
			continue
		}
		left := slices.Replace(slices.Clone(d.of(other)), at, at+1, d.of(to)[:min(1, len(d.of(to)))]...)
		if len(left) == 0 {
			d.Buzz()
			d.Tell(d.Tf("That would leave %s with no key or button.", d.T(other.Label)))
			return
		}
		d.store(other.Action, left...)
	}
	d.store(to.Action, taken)
	d.SaveSettings()
}

func (d device[T]) store(action input.Action, values ...T) {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = d.name(value)
	}
	d.stored[string(action)] = names
}
