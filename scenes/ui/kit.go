// Package ui has the widgets that every screen shares. They are drawn afresh in
// each frame, and what can be pressed answers as an input.Action, so a key, a
// gamepad, the mouse and a finger all take one path.
package ui

import (
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/sound"
)

// The measures that screens share, in screen units.
const (
	Margin        = 24.0
	Gap           = 12.0
	Corner        = 10.0
	RowHeight     = 48.0
	HeadingHeight = gfx.Title*1.3 + Gap
)

// Kit is all that a scene draws, listens and sounds with.
type Kit struct {
	*gfx.Canvas
	*locale.Locale
	Input   *input.State
	Sound   *sound.Mixer
	Comfort *effects.Comfort
}

// NewKit returns a kit in English with the common bindings.
func NewKit() *Kit {
	words := &locale.Locale{}
	return &Kit{
		Canvas:  gfx.NewCanvas(),
		Locale:  words,
		Input:   input.NewState(words),
		Sound:   sound.NewMixer(),
		Comfort: &effects.Comfort{},
	}
}

// Aside returns the kit for a scene that is only watched, as in the menu: it
// makes no sound, and nothing in it can be pressed.
func (k *Kit) Aside() *Kit {
	aside := *k
	aside.Sound, aside.Input = nil, input.NewState(k.Locale)
	return &aside
}

// Tick sounds a move between choices.
func (k *Kit) Tick() { k.Sound.Play(sound.Tone{Pitch: 880, Length: 0.05, Gain: 0.12}) }

// Chime sounds a choice that was taken.
func (k *Kit) Chime() {
	k.Sound.Play(sound.Arpeggio(sound.Tone{Wave: sound.Triangle, Length: 0.16, Gain: 0.16}, 0.05, 3, 10)...)
}

// Buzz sounds a choice that cannot be taken.
func (k *Kit) Buzz() {
	k.Sound.Play(sound.Tone{Wave: sound.Square, Pitch: 150, Slide: 110, Length: 0.14, Gain: 0.16})
}
