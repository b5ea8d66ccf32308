// Package settings has the screens where the player changes store.Settings.
package settings

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/internal/store"
	"quintet/physics"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	volumeStep    = 10
	maxNameLength = 20
)

type screen struct {
	*shell.App
	games stage.Games
}

// New returns the settings screen.
func New(app *shell.App, games stage.Games) shell.Scene {
	return &shell.Listing{App: app, Title: "Settings", Items: screen{app, games}.items}
}

// NameItem returns the row that shows and changes the player's name.
func NameItem(app *shell.App, changed func(name string)) ui.Item {
	keep := func(name string) {
		app.Settings.Name = name
		app.SaveSettings()
		changed(name)
	}
	return ui.Item{Label: app.T("Your name"), Value: app.Settings.Name, Do: func() {
		app.Push(&shell.Prompt{App: app, Title: app.T("Your name"), Text: app.Settings.Name, Limit: maxNameLength, Done: keep})
	}}
}

func (s screen) items() []ui.Item {
	settings := &s.Settings
	return []ui.Item{
		NameItem(s.App, func(string) {}),
		s.language(),
		{Label: s.T("Controls"), Do: func() { s.Push(controlsMenu(s.App, s.games)) }},
		s.volume("Volume", &settings.Volume.Master),
		s.volume("Effects", &settings.Volume.Effects),
		s.volume("Music", &settings.Volume.Music),
		{Label: s.T("Fullscreen"), Value: s.OnOff(ebiten.IsFullscreen()), Change: func(int) { s.SetFullscreen(!ebiten.IsFullscreen()) }},
		s.palette(),
		s.toggle("Reduced motion", &settings.ReducedMotion),
		s.toggle("Reduced flashing", &settings.ReducedFlashing),
	}
}

func (s screen) item(label locale.Phrase, value string, change func(step int)) ui.Item {
	return ui.Item{Label: s.T(label), Value: value, Change: func(step int) {
		change(step)
		s.SaveSettings()
	}}
}

func (s screen) language() ui.Item {
	languages := append([]locale.Language{{Name: s.T("As the system")}}, locale.Languages()...)
	at := max(0, slices.IndexFunc(languages, func(l locale.Language) bool { return l.Code == s.Settings.Language }))
	return s.item("Language", languages[at].Name, func(step int) {
		s.Settings.Language = languages[ui.Cycle(at, step, len(languages))].Code
	})
}

func (s screen) palette() ui.Item {
	palettes := shell.Palettes()
	at := max(0, slices.IndexFunc(palettes, func(p shell.Palette) bool { return p.Colours == s.Palette }))
	return s.item("Team colours", s.T(palettes[at].Label), func(step int) {
		s.Settings.Palette = palettes[ui.Cycle(at, step, len(palettes))].Name
	})
}

func (s screen) volume(label locale.Phrase, volume *store.Percent) ui.Item {
	return s.item(label, fmt.Sprintf("%d%%", *volume), func(step int) {
		*volume = physics.Clamp(*volume+store.Percent(step*volumeStep), 0, 100)
	})
}

func (s screen) toggle(label locale.Phrase, on *bool) ui.Item {
	return s.item(label, s.OnOff(*on), func(int) { *on = !*on })
}
