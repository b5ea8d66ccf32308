// Package setup is where a match is chosen: its level, mode, players and
// options. It builds all of that from the game's offer, and knows no game.
package setup

import (
	"maps"
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// Form holds a setup that is always complete, and the rows that change it.
type Form struct {
	Game  stage.Game
	Offer entities.Offer
	Setup entities.Setup
	// OnChange, if set, follows every change.
	OnChange func()

	app    *shell.App
	levels []entities.Level // a user's own has no data until it is chosen
	level  int
}

// FormOf returns a form that starts from a complete setup and its level's offer.
func FormOf(app *shell.App, game stage.Game, offer entities.Offer, setup entities.Setup) *Form {
	f := &Form{Game: game, Offer: offer, Setup: setup, app: app, levels: game.Rules.Levels()}
	own, err := app.Store.Levels(game.Name())
	app.Warn(err)
	for _, name := range own {
		f.levels = append(f.levels, entities.Level{Name: name})
	}
	f.level = max(0, slices.IndexFunc(f.levels, func(level entities.Level) bool { return level.Name == setup.Level.Name }))
	return f
}

// NewForm returns a form that starts from how the game was last set up.
func NewForm(app *shell.App, game stage.Game) *Form {
	last := app.Settings.Setups[game.Name()]
	setup := entities.Setup{Game: game.Name(), Level: entities.Level{Name: last.Level}, Mode: last.Mode, Options: last.Options}
	for _, who := range last.Seats {
		setup.Players = append(setup.Players, entities.Player{Who: entities.Who(who)})
	}
	f := FormOf(app, game, entities.Offer{}, setup)
	f.openLevel(f.level, 1)
	return f
}

// Remember makes the form start from the present setup next time.
func (f *Form) Remember() {
	last := store.Setup{Level: f.Setup.Level.Name, Mode: f.Setup.Mode, Options: f.Setup.Options}
	for _, player := range f.Setup.Players {
		last.Seats = append(last.Seats, string(player.Who))
	}
	f.app.Settings.Setups[f.Game.Name()] = last
	f.app.SaveSettings()
}

// openLevel chooses the first level from at, going by step, that can be read.
func (f *Form) openLevel(at, step int) {
	for range f.levels {
		if !f.app.Warn(f.tryLevel(at)) {
			return
		}
		at = ui.Cycle(at, step, len(f.levels))
	}
}

func (f *Form) tryLevel(at int) (err error) {
	level := f.levels[at]
	if level.Data == nil {
		if level.Data, err = f.app.Store.Level(f.Game.Name(), level.Name); err != nil {
			return err
		}
	}
	offer, err := f.Game.Rules.Offer(level)
	if err != nil {
		return err
	}
	f.dropDefaults()
	f.Setup.Level = level
	f.level, f.Offer, f.Setup = at, offer, offer.Adapt(f.Setup)
	return nil
}

// dropDefaults forgets what the player left as the old level had it, so that
// the new level's own defaults apply.
func (f *Form) dropDefaults() {
	if len(f.Offer.Modes) == 0 {
		return
	}
	usual := f.Offer.Adapt(entities.Setup{})
	if f.Setup.Mode == usual.Mode {
		f.Setup.Mode = ""
	}
	if slices.Equal(f.Setup.Players, usual.Players) {
		f.Setup.Players = nil
	}
	f.Setup.Options = maps.Clone(f.Setup.Options)
	maps.DeleteFunc(f.Setup.Options, func(name, value string) bool { return usual.Options[name] == value })
}

// LevelItems returns the rows of the level and the mode.
func (f *Form) LevelItems() []ui.Item {
	items := []ui.Item{f.item(f.app.T("Level"), f.Game.LevelLabel(f.app.Locale, f.Setup.Level.Name), func(step int) {
		f.openLevel(ui.Cycle(f.level, step, len(f.levels)), step)
	})}
	if len(f.Offer.Modes) > 1 {
		items = append(items, f.item(f.app.T("Mode"), f.label(f.Setup.Mode), func(step int) {
			f.Setup.Mode = next(f.Offer.Modes, f.Setup.Mode, step)
		}))
	}
	return items
}

// CountItems returns the row of the number of seats, if there is a choice.
func (f *Form) CountItems() []ui.Item {
	least, most := max(1, f.Offer.MinSeats), len(f.Offer.SeatNames)
	if least == most {
		return nil
	}
	return []ui.Item{f.item(f.app.T("Players"), strconv.Itoa(len(f.Setup.Players)), func(step int) {
		count := least + ui.Cycle(len(f.Setup.Players)-least, step, most-least+1)
		players := slices.Repeat(entities.Players(entities.Medium), count)
		copy(players, f.Setup.Players)
		f.Setup.Players = players
	})}
}

// SeatItems returns a row for each seat.
func (f *Form) SeatItems() []ui.Item {
	kinds := append([]entities.Who{entities.Human}, entities.Strengths()...)
	items := make([]ui.Item, len(f.Setup.Players))
	for seat, player := range f.Setup.Players {
		items[seat] = f.item(f.label(f.Offer.SeatNames[seat]), stage.WhoLabel(f.app.Locale, player.Who), func(step int) {
			f.Setup.Players = slices.Clone(f.Setup.Players)
			f.Setup.Players[seat].Who = next(kinds, player.Who, step)
		})
	}
	return items
}

// OptionItems returns a row for each of the level's options.
func (f *Form) OptionItems() []ui.Item {
	var items []ui.Item
	for _, option := range f.Offer.Options {
		if value := f.Setup.Options[option.Name]; len(option.Values) > 1 && f.Game.Uses(option.Name, f.Setup.Mode) {
			items = append(items, f.item(f.label(option.Name), f.label(value), func(step int) {
				f.Choose(option.Name, next(option.Values, value, step))
			}))
		}
	}
	return items
}

// Choose sets an option, if the level offers that value of it.
func (f *Form) Choose(name, value string) {
	for _, option := range f.Offer.Options {
		if option.Name == name && slices.Contains(option.Values, value) {
			f.Setup.Options = maps.Clone(f.Setup.Options)
			f.Setup.Options[name] = value
		}
	}
}

func (f *Form) label(name string) string { return f.Game.Label(f.app.Locale, name) }

func (f *Form) item(label, value string, change func(step int)) ui.Item {
	return ui.Item{Label: label, Value: value, Change: func(step int) {
		change(step)
		if f.OnChange != nil {
			f.OnChange()
		}
	}}
}

func next[T comparable](values []T, value T, step int) T {
	return values[ui.Cycle(slices.Index(values, value), step, len(values))]
}
