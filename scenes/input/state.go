package input

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quintet/scenes/locale"
)

// How a held action repeats, in frames.
const (
	repeatDelay  = 20
	repeatPeriod = 5
)

// Device is a kind of thing to play with.
type Device uint8

// The mouse counts as Keyboard, because they share a desk.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// State is what the player is doing in this frame.
type State struct {
	// Pointer is the mouse or the first finger, unless it is on a hotspot.
	Pointer Pointer
	// Device is the last one used.
	Device Device
	// Typed has the characters typed in this frame.
	Typed []rune
	// Pasted says that the keys for pasting went down in this frame.
	Pasted bool

	words    *locale.Locale
	bindings map[Action]Binding
	frames   map[Action]int // how long each held action has been held
	down     map[Action]bool
	spent    map[Action]bool // held since a press that another screen took
	pads     []ebiten.GamepadID
	keys     []ebiten.Key
	contacts contacts
	hotspots []hotspot
	layout   layout
	active   bool
	settling bool
}

// NewState returns a state with the Common bindings, that names keys in the given words.
func NewState(words *locale.Locale) *State {
	s := &State{words: words, bindings: map[Action]Binding{}, frames: map[Action]int{}, down: map[Action]bool{}, spent: map[Action]bool{}}
	s.Bind(Common()...)
	return s
}

// Bind adds bindings, or replaces those of the same actions.
func (s *State) Bind(bindings ...Binding) {
	for _, binding := range bindings {
		s.bindings[binding.Action] = binding
	}
}

// Binding returns what triggers an action now.
func (s *State) Binding(action Action) Binding { return s.bindings[action] }

// Update reads the devices. The screen has scale pixels to the unit.
func (s *State) Update(scale float64) {
	s.layout.age()
	clear(s.down)
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	s.Pasted = pasteKeysPressed()
	s.pads = ebiten.AppendGamepadIDs(s.pads[:0])
	// A key that goes down and up within one frame is only among those just pressed.
	s.keys = inpututil.AppendJustPressedKeys(inpututil.AppendPressedKeys(s.keys[:0]))
	for action, binding := range s.bindings {
		if slices.ContainsFunc(binding.Keys, func(key ebiten.Key) bool { return slices.Contains(s.keys, key) }) {
			s.down[action], s.Device = true, Keyboard
		} else if s.padHolds(binding) {
			s.down[action], s.Device = true, Gamepad
		}
	}
	s.readPointer(scale)

	maps.DeleteFunc(s.spent, func(action Action, _ bool) bool { return !s.down[action] })
	maps.DeleteFunc(s.down, func(action Action, _ bool) bool { return s.spent[action] })
	for action := range s.frames {
		if !s.down[action] {
			delete(s.frames, action)
		}
	}
	for action := range s.down {
		s.frames[action]++
		if s.settling {
			s.frames[action] = 2
		}
	}
	s.settling = s.settling && len(s.down) > 0
	s.active = len(s.down)+len(s.keys)+len(s.contacts.list) > 0 || s.Pointer.Moved || s.Pointer.Zoom != 1
}

// pasteKeysPressed leaves out AltGr, which Windows reports as Control and Alt.
func pasteKeysPressed() bool {
	command := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	return command && !ebiten.IsKeyPressed(ebiten.KeyAlt) && inpututil.IsKeyJustPressed(ebiten.KeyV)
}

// Settle stops whatever is held now from counting as a new press, as it would
// after a key has just been given to another action.
func (s *State) Settle() { s.settling = true }

// Spend ends every action that began with a press of Confirm or Back until it
// is let go, so that the press that leaves one screen does nothing on the next.
// A screen that changes by itself, as when a room starts, spends nothing.
func (s *State) Spend() {
	if !s.Pressed(Confirm) && !s.Pressed(Back) {
		return
	}
	for action := range s.frames {
		if s.Pressed(action) {
			s.spent[action] = true
			delete(s.frames, action)
		}
	}
}

// Active reports whether the player did anything in this frame.
func (s *State) Active() bool { return s.active }

// Fresh reports whether this frame has input that the next will not have.
func (s *State) Fresh() bool {
	for action := range s.frames {
		if s.Pressed(action) {
			return true
		}
	}
	_, newKey := s.NewKey()
	p := s.Pointer
	return newKey || len(s.Typed) > 0 || p.Moved || p.Pressed || p.Released || p.Secondary || p.Zoom != 1
}

// Held reports whether an action is held.
func (s *State) Held(action Action) bool { return s.frames[action] > 0 }

// Pressed reports whether an action began in this frame.
func (s *State) Pressed(action Action) bool { return s.frames[action] == 1 }

// Repeated is Pressed, and then again and again while the action is held.
func (s *State) Repeated(action Action) bool {
	frames := s.frames[action]
	return frames == 1 || frames > repeatDelay && frames%repeatPeriod == 0
}

// Axis returns -1, 0 or 1 for a pair of held actions.
func (s *State) Axis(less, more Action) int { return sign(s.Held(less), s.Held(more)) }

// Steps returns -1, 0 or 1 for a pair of repeated actions.
func (s *State) Steps(less, more Action) int { return sign(s.Repeated(less), s.Repeated(more)) }

func sign(less, more bool) int {
	switch {
	case less == more:
		return 0
	case less:
		return -1
	}
	return 1
}
