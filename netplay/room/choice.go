package room

import (
	"errors"
	"path/filepath"
	"slices"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	maxLevelName = 64 // characters
	// company is the least seats that a room waits to fill, where the level has them.
	company = 2
)

func costly(request netplay.Request) bool {
	return request.Kind == netplay.AskChoose || request.Kind == netplay.AskStart
}

// ask carries out a member's request, or says why not.
func (r *Room) ask(m *member, request netplay.Request) *netplay.Refusal {
	if request.Kind >= netplay.AskPlace && m != r.host {
		return netplay.Refuse(netplay.NotAllowed, "only the host can do that")
	}
	if costly(request) && r.meter.exhausted() && !m.local {
		return netplay.Refuse(netplay.TooFast, "this room has used up its share of the server; wait a moment")
	}
	r.lastActivity = r.now
	defer r.reseat()
	switch request.Kind {
	case netplay.AskSit:
		return r.sit(m, request.Seat)
	case netplay.AskReady:
		m.ready = request.On && !r.playing()
	case netplay.AskRename:
		m.rename(request.Name)
	case netplay.AskPlace:
		return r.placeBot(request.Seat, request.Who)
	case netplay.AskChoose:
		return r.choose(m, request.Choice)
	case netplay.AskList:
		r.listed = request.On
		r.updateListing()
	case netplay.AskStart:
		if !r.playing() {
			r.start()
		}
	case netplay.AskStop:
		r.stop()
	}
	return nil
}

// reset puts the configured match on offer.
func (r *Room) reset() error {
	setup := r.config.Setup
	if setup.Game == "" {
		if len(r.config.Catalog) == 0 {
			return errors.New("there is no game to play")
		}
		setup.Game = r.config.Catalog[0].Info().Name
	}
	if setup.Level.Name != "" {
		setup.Level.Name = filepath.Base(setup.Level.Name) // The folder is the host's own business.
	}
	if err := r.offerMatch(setup); err != nil {
		return err
	}
	if _, err := r.offer.Complete(setup); err != nil {
		return err
	}
	for seat, player := range setup.Players {
		if player.Who != entities.Human {
			r.places[seat] = place{bot: player.Who, name: player.Name}
		}
	}
	if len(setup.Players) > 0 {
		r.needed = max(len(setup.Players), r.offer.MinSeats)
	}
	if r.config.Permanent {
		r.places = r.places[:r.needed]
	}
	return nil
}

func (r *Room) choose(m *member, choice netplay.Choice) *netplay.Refusal {
	if len(choice.Level.Data) > r.config.Limits.LevelSize && !m.local {
		return r.config.Limits.LevelTooLarge()
	}
	if m.local && choice.Level.Name != "" {
		choice.Level.Name = filepath.Base(choice.Level.Name)
	}
	chooser := m
	if choice.Game == r.setup.Game && choice.Level.Name == r.setup.Level.Name && len(choice.Level.Data) == 0 {
		choice.Level, chooser = r.setup.Level, r.chooser // A change of mode need not upload the level again.
	}
	err := r.offerMatch(entities.Setup{Game: choice.Game, Level: choice.Level, Mode: choice.Mode, Options: choice.Options})
	if err != nil {
		return netplay.Refuse(netplay.BadChoice, "%v", err)
	}
	r.chooser = chooser
	return nil
}

// offerMatch makes a setup the next match, if it is sound.
func (r *Room) offerMatch(setup entities.Setup) error {
	game, err := r.config.Catalog.Find(setup.Game)
	if err != nil {
		return err
	}
	setup.Level.Name = plain(setup.Level.Name, maxLevelName)
	if len(setup.Level.Data) == 0 {
		if setup.Level, err = builtIn(game, setup.Level.Name); err != nil {
			return err
		}
	}
	offer, err := game.Offer(setup.Level)
	if err != nil {
		return err
	}
	setup.Players = nil
	if setup, err = offer.Complete(setup); err != nil {
		return err
	}
	r.stop()
	r.layPlaces(len(offer.SeatNames), setup.Game == r.setup.Game)
	r.game, r.setup, r.offer = game, setup, offer
	r.needed = max(offer.MinSeats, min(company, len(r.places)))
	r.chosen = wire.Wrap(&wire.Chosen{Choice: r.choice(), Offer: offer})
	for _, m := range r.members {
		m.ready = false
		m.sendParcel(r.chosen)
	}
	r.sendRoster() // At once, so that places and seat names never disagree for long.
	return nil
}

// builtIn finds a level by name. A room never looks at the disk.
func builtIn(game entities.Game, name string) (entities.Level, error) {
	levels := game.Levels()
	i := slices.IndexFunc(levels, func(level entities.Level) bool { return name == "" || level.Name == name })
	if i < 0 {
		return entities.Level{}, netplay.Refuse(netplay.BadChoice, "%s has no built-in level %q", game.Info().Name, name)
	}
	return levels[i], nil
}

// layPlaces keeps everyone where they sit if it can. Another game starts from empty seats.
func (r *Room) layPlaces(count int, sameGame bool) {
	for seat, old := range r.places {
		if old.member != nil && (seat >= count || !sameGame) {
			r.unseat(old.member)
		}
	}
	places := make([]place, count)
	if sameGame {
		copy(places, r.places)
	}
	r.places = places
}

func (r *Room) choice() netplay.Choice {
	return netplay.Choice{Game: r.setup.Game, Level: entities.Level{Name: r.setup.Level.Name}, Mode: r.setup.Mode, Options: r.setup.Options}
}
