package shell

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/gfx"
	"quintet/scenes/locale"
)

// Palette is a choice of team colours.
type Palette struct {
	Name    string // in the settings
	Label   locale.Phrase
	Colours gfx.Palette
}

// Palettes returns the choices, with the standard one first.
func Palettes() []Palette {
	return []Palette{
		{"", "Standard", gfx.StandardPalette()},
		{"red-green", "Red-green safe", gfx.RedGreenPalette()},
		{"blue-yellow", "Blue-yellow safe", gfx.BlueYellowPalette()},
	}
}

// SaveSettings puts a change to Settings into effect and stores it.
func (a *App) SaveSettings() {
	a.applySettings()
	a.Warn(a.Store.SaveSettings(a.Settings))
}

func (a *App) loadSettings() {
	var err error
	a.Settings, err = a.Store.Settings()
	a.applySettings()
	a.Warn(err)
}

func (a *App) applySettings() {
	settings := a.Settings
	a.Speak(settings.Language)
	if settings.Fullscreen != a.fullscreen && !a.NoFullscreen {
		// Only a change is applied: the player may have left fullscreen by the system's own means.
		a.fullscreen = settings.Fullscreen
		ebiten.SetFullscreen(a.fullscreen)
	}
	a.Comfort.ReducedMotion, a.Comfort.ReducedFlashing = settings.ReducedMotion, settings.ReducedFlashing
	a.applyVolume()

	a.Palette = gfx.StandardPalette()
	for _, palette := range Palettes() {
		if strings.EqualFold(palette.Name, settings.Palette) {
			a.Palette = palette.Colours
		}
	}
	for _, binding := range a.bindings {
		remapped, err := binding.Remapped(settings.Keys, settings.Buttons)
		a.Warn(err)
		a.Input.Bind(remapped)
	}
}

func (a *App) applyVolume() {
	volume := a.Settings.Volume
	master := volume.Master.Fraction()
	a.Sound.SetVolume(master*volume.Effects.Fraction(), master*volume.Music.Fraction())
}

// SetFullscreen enters or leaves fullscreen, and remembers it.
func (a *App) SetFullscreen(on bool) {
	a.Settings.Fullscreen, a.fullscreen = on, !on
	a.SaveSettings()
}
