package lobby

import (
	"maps"
	"slices"

	"quintet/entities"
	"quintet/netplay"
	"quintet/scenes/settings"
	"quintet/scenes/setup"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

func sameChoice(a, b netplay.Choice) bool {
	return a.Game == b.Game && a.Level.Name == b.Level.Name && a.Mode == b.Mode && maps.Equal(a.Options, b.Options)
}

// showChoice makes the form that shows the room's choice, and that the host changes it with.
func (l *Lobby) showChoice() {
	choice := l.state.Choice
	game, err := l.games.Find(choice.Game)
	if l.app.Warn(err) {
		return
	}
	form := setup.FormOf(l.app, game, l.state.Offer, entities.Setup{Level: choice.Level, Mode: choice.Mode, Options: choice.Options})
	form.OnChange = func() { l.room.Ask(netplay.Choose(choiceOf(game, form.Setup))) }
	l.form = form
}

// choiceOf leaves out a level that the room has already.
func choiceOf(game stage.Game, setup entities.Setup) netplay.Choice {
	if game.IsBuiltIn(setup.Level) {
		setup.Level.Data = nil
	}
	return netplay.Choice{Game: game.Name(), Level: setup.Level, Mode: setup.Mode, Options: setup.Options}
}

func (l *Lobby) items() []ui.Item {
	if l.form == nil {
		return nil
	}
	name := settings.NameItem(l.app, func(name string) { l.room.Ask(netplay.Rename(name)) })
	items := slices.Concat(l.startItems(), l.seatItems(), []ui.Item{name}, l.choiceItems())
	if l.state.Hosting() {
		listed := l.state.Listed
		items = append(items, ui.Item{
			Label: l.app.T("Listed for anyone"), Value: l.app.OnOff(listed), Change: func(int) { l.room.Ask(netplay.List(!listed)) },
		})
	}
	return items
}

func (l *Lobby) startItems() []ui.Item {
	if l.state.Phase == netplay.Playing {
		return []ui.Item{{Label: l.app.T("Back to the match"), Do: l.showMatch, Primary: true}, l.copyItem()}
	}
	items := []ui.Item{l.readyItem(l.app.T("I am ready")), l.copyItem()}
	if l.state.Hosting() {
		items = append(items, ui.Item{Label: l.app.T("Start now, with bots in free seats"), Do: l.ask(netplay.Start())})
	}
	return items
}

func (l *Lobby) copyItem() ui.Item {
	return ui.Item{Label: l.app.T("Copy the invitation link"), Do: l.copyInvitation}
}

func (l *Lobby) copyInvitation() { l.app.Copy(l.room.Invitation().Link()) }

func (l *Lobby) readyItem(label string) ui.Item {
	self := l.state.Self()
	switch {
	case self.Seat == entities.Watcher && !l.state.Hosting():
		return ui.Item{Label: l.app.T("Watching, until the next match starts")}
	case self.Ready:
		label = l.app.T("Ready, and waiting for the others…")
	}
	return ui.Item{Label: label, Do: l.ask(netplay.Ready(!self.Ready)), Primary: true}
}

// seatItems lists the seats in use, and one more.
func (l *Lobby) seatItems() []ui.Item {
	places := l.state.Places[:min(len(l.state.Places), len(l.state.Offer.SeatNames))]
	shown := len(places)
	for shown > max(1, l.state.Needed) && places[shown-1].Who == "" && places[shown-2].Who == "" {
		shown--
	}
	items := make([]ui.Item, shown)
	for i, place := range places[:shown] {
		items[i] = l.seatItem(entities.Seat(i), place)
	}
	return items
}

func (l *Lobby) seatItem(seat entities.Seat, place netplay.Place) ui.Item {
	item := ui.Item{Label: l.form.Game.Label(l.app.Locale, l.state.Offer.SeatNames[seat]), Do: l.ask(netplay.Sit(seat))}
	switch member, _ := l.state.Member(place.Member); {
	case place.Member == l.state.Me:
		item.Value, item.Do = l.app.T("You"), l.ask(netplay.Sit(entities.Watcher))
		return item
	case place.Member != 0:
		item.Value, item.Do = l.nameOf(member), nil
	case place.Who == "":
		item.Value = l.app.T("Free")
	default:
		item.Value = stage.WhoLabel(l.app.Locale, place.Who)
	}
	if l.state.Hosting() {
		kinds := append([]entities.Who{""}, entities.Strengths()...)
		item.Change = func(step int) {
			l.room.Ask(netplay.AddBot(seat, kinds[ui.Cycle(slices.Index(kinds, place.Who), step, len(kinds))]))
		}
	}
	return item
}

// choiceItems are the host's to change, and everyone else's to read.
func (l *Lobby) choiceItems() []ui.Item {
	at := slices.IndexFunc(l.games, func(game stage.Game) bool { return game.Name() == l.form.Game.Name() })
	game := ui.Item{Label: l.app.T("Game"), Value: l.app.T(l.form.Game.Title), Change: func(step int) {
		l.room.Ask(netplay.Choose(netplay.Choice{Game: l.games[ui.Cycle(at, step, len(l.games))].Name()}))
	}}
	items := slices.Concat([]ui.Item{game}, l.form.LevelItems(), l.form.OptionItems())
	if !l.state.Hosting() {
		for i := range items {
			items[i].Change = nil
		}
	}
	return items
}

func (l *Lobby) ask(request netplay.Request) func() { return func() { l.room.Ask(request) } }
