package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/locale"
)

// Label returns the key or button to show for an action, or "" if it has none
// on the device in use.
func (s *State) Label(action Action) string {
	switch binding := s.bindings[action]; {
	case s.Device == Gamepad && len(binding.Buttons) > 0:
		return ButtonLabel(binding.Buttons[0])
	case len(binding.Keys) > 0:
		return s.KeyLabel(binding.Keys[0])
	}
	return ""
}

// KeyLabel returns what is printed on a key in the player's language and keyboard layout.
func (s *State) KeyLabel(key ebiten.Key) string {
	if word := keyWord(key); word != "" {
		return s.words.T(word)
	}
	if key == ebiten.KeyNumpadEnter {
		return "Num " + s.KeyLabel(ebiten.KeyEnter)
	}
	if name, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "Num " + strings.NewReplacer("Add", "+", "Subtract", "-", "Multiply", "*", "Divide", "/", "Decimal", ".", "Equal", "=").Replace(name)
	}
	if name := s.layout.name(key); name != "" {
		return strings.ToUpper(name)
	}
	return strings.NewReplacer(
		"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→", "Digit", "",
		"Comma", ",", "Period", ".", "Minus", "-", "Equal", "=", "BracketLeft", "[", "BracketRight", "]", "Slash", "/",
		"Semicolon", ";", "Quote", "'", "Backquote", "`", "Backslash", `\`,
		"ControlLeft", "Ctrl ←", "ControlRight", "Ctrl →", "AltLeft", "Alt ←", "AltRight", "Alt →",
	).Replace(key.String())
}

// keyWord returns the word on a key, for those whose word depends on the language.
func keyWord(key ebiten.Key) locale.Phrase {
	return map[ebiten.Key]locale.Phrase{
		ebiten.KeySpace: "Space", ebiten.KeyEnter: "Enter", ebiten.KeyEscape: "Esc", ebiten.KeyBackspace: "Backspace",
		ebiten.KeyDelete: "Del", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
		ebiten.KeyShiftLeft: "Shift ←", ebiten.KeyShiftRight: "Shift →", ebiten.KeyCapsLock: "Caps Lock",
	}[key]
}

// ButtonLabel returns what is printed on a gamepad's button.
func ButtonLabel(button Button) string {
	return strings.NewReplacer("Up", "↑", "Down", "↓", "Left", "←", "Right", "→").Replace(ButtonName(button))
}
