package entities

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Offer is what a level holds and the ways to play it. The set-up screen, the
// lobby and the command line are all built from it.
type Offer struct {
	Title string
	// Summary says in one line what is in the file.
	Summary string
	// Count is the number of levels in the file.
	Count int
	// Warnings name what the reader ignored or doubts.
	Warnings []string

	// Modes has the default first.
	Modes   []string
	Options []Option

	// SeatNames has a name for every seat that can be filled.
	SeatNames []string
	MinSeats  int
	// PlaySeats and SimSeats are the default players, with a window and without.
	PlaySeats, SimSeats []Who
}

// Option is a choice that a game offers beside its mode.
type Option struct {
	Name string
	// Values has the default first.
	Values []string
}

// Complete checks a setup against the offer and returns it with every default
// filled in. Seats that must be filled and are not go to bots.
func (o Offer) Complete(setup Setup) (Setup, error) {
	var err error
	if setup.Mode, err = choose("mode", setup.Mode, o.Modes); err != nil {
		return Setup{}, err
	}
	if setup.Players, err = o.completePlayers(setup.Players); err != nil {
		return Setup{}, err
	}
	if setup.Options, err = o.completeOptions(setup.Options); err != nil {
		return Setup{}, err
	}
	return setup, nil
}

// Adapt returns a complete setup that keeps whatever this offer allows of one
// made for another level.
func (o Offer) Adapt(setup Setup) Setup {
	if !slices.Contains(o.Modes, setup.Mode) {
		setup.Mode = o.Modes[0]
	}
	setup.Players = slices.Clone(setup.Players[:min(len(setup.Players), len(o.SeatNames))])
	players, err := o.completePlayers(setup.Players)
	if err != nil || len(setup.Players) == 0 {
		players, _ = o.completePlayers(Players(o.PlaySeats...))
	}
	options := make(map[string]string, len(o.Options))
	for _, option := range o.Options {
		options[option.Name] = option.Values[max(0, slices.Index(option.Values, setup.Options[option.Name]))]
	}
	setup.Players, setup.Options = players, options
	return setup
}

// Players returns unnamed players of the given kinds.
func Players(kinds ...Who) []Player {
	players := make([]Player, len(kinds))
	for i, who := range kinds {
		players[i].Who = who
	}
	return players
}

func (o Offer) completePlayers(players []Player) ([]Player, error) {
	if len(players) > len(o.SeatNames) {
		return nil, fmt.Errorf("%d seats asked for, but this level has %d", len(players), len(o.SeatNames))
	}
	for _, player := range players {
		if who := player.Who; who != Human && who != Program && !who.IsBot() {
			return nil, fmt.Errorf("no seat %q: choose human, easy, medium or hard", who)
		}
	}
	players = slices.Clone(players)
	for len(players) < o.MinSeats {
		players = append(players, Player{Who: Medium})
	}
	return players, nil
}

func (o Offer) completeOptions(chosen map[string]string) (map[string]string, error) {
	options := make(map[string]string, len(o.Options))
	for _, option := range o.Options {
		value, err := choose(option.Name, chosen[option.Name], option.Values)
		if err != nil {
			return nil, err
		}
		options[option.Name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if _, offered := options[name]; !offered {
			return nil, fmt.Errorf("this level has no option %q; it has %s", name, Listed(slices.Sorted(maps.Keys(options))))
		}
	}
	return options, nil
}

func choose(what, value string, values []string) (string, error) {
	if value == "" {
		return values[0], nil
	}
	if !slices.Contains(values, value) {
		return "", fmt.Errorf("no %s %q: choose from %s", what, value, Listed(values))
	}
	return value, nil
}

// Listed joins choices for a message, and leaves out the middle of a long list.
func Listed(values []string) string {
	const most = 12
	switch {
	case len(values) == 0:
		return "none"
	case len(values) > most:
		return strings.Join(values[:most-1], ", ") + " … " + values[len(values)-1]
	}
	return strings.Join(values, ", ")
}
