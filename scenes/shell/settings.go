package shell

import "github.com/hajimehoshi/ebiten/v2"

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
	ebiten.SetFullscreen(a.Settings.Fullscreen)
	a.Comfort.ReducedMotion = a.Settings.ReducedMotion
	a.Comfort.ReducedFlashing = a.Settings.ReducedFlashing
	a.Sound.SetVolume(a.Settings.Volume.Master.Fraction() * a.Settings.Volume.Effects.Fraction())
}
