package input

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Remapped returns the binding with the keys and buttons that the settings give
// its action, if they do. If a name is unknown, it returns the binding as it was.
func (b Binding) Remapped(keys, buttons map[string][]string) (Binding, error) {
	remapped := b
	if names, ok := keys[string(b.Action)]; ok {
		remapped.Keys = make(Keys, len(names))
		for i, name := range names {
			if remapped.Keys[i].UnmarshalText([]byte(name)) != nil {
				return b, fmt.Errorf("settings: keys.%q: no key is called %q", b.Action, name)
			}
		}
	}
	if names, ok := buttons[string(b.Action)]; ok {
		remapped.Buttons = make(Buttons, len(names))
		for i, name := range names {
			if remapped.Buttons[i], ok = buttonNamed(name); !ok {
				return b, fmt.Errorf("settings: buttons.%q: no button is called %q", b.Action, name)
			}
		}
	}
	return remapped, nil
}

// ButtonName returns the name that a button is stored under.
func ButtonName(button Button) string {
	return map[Button]string{
		PadUp: "Up", PadDown: "Down", PadLeft: "Left", PadRight: "Right", PadA: "A", PadB: "B", PadX: "X", PadY: "Y",
		PadLB: "LB", PadRB: "RB", PadLT: "LT", PadRT: "RT", PadLS: "LS", PadRS: "RS", PadSelect: "Select", PadStart: "Start",
		ebiten.StandardGamepadButtonCenterCenter: "Home",
	}[button]
}

func buttonNamed(name string) (Button, bool) {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if strings.EqualFold(ButtonName(button), name) {
			return button, true
		}
	}
	return 0, false
}

// NewKey returns a key that went down in this frame, whatever it is bound to.
func (s *State) NewKey() (ebiten.Key, bool) {
	if keys := inpututil.AppendJustPressedKeys(nil); len(keys) > 0 {
		return keys[0], true
	}
	return 0, false
}

// NewButton is NewKey for any gamepad.
func (s *State) NewButton() (Button, bool) {
	for _, id := range s.pads {
		if buttons := inpututil.AppendJustPressedStandardGamepadButtons(id, nil); len(buttons) > 0 {
			return buttons[0], true
		}
	}
	return 0, false
}
