// Package course reads, writes and generates the regatta's courses, in the
// format of the official QGL referee, and joins them to our referee and captain.
package course

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/entities/regatta/captain"
	"quintet/levels"
)

//go:embed builtin/*.json
var builtin embed.FS

// Game is the regatta.
type Game struct{}

// Info names the game.
func (Game) Info() entities.Info { return entities.Info{Name: "regatta", Rules: 1} }

// Levels returns our own courses: the races, easiest first, and then the battles.
func (Game) Levels() []entities.Level {
	return levels.Embedded(builtin, ".json",
		"harbour", "trade-winds", "tide-race", "archipelago",
		"horseshoe", "maelstrom",
		"duel", "skerries", "melee")
}

// Offer reads a course. Its one mode is the course's own.
func (Game) Offer(level entities.Level) (entities.Offer, error) {
	c, warnings, err := Read(level)
	if err != nil {
		return entities.Offer{}, err
	}
	seats := min(len(c.Starts), entities.MaxSeats)
	offer := entities.Offer{
		Title:     cmp.Or(c.Title, level.Name),
		Summary:   summary(c),
		Count:     1,
		Warnings:  warnings,
		Modes:     []string{strings.ToLower(string(c.Goal.Mode))},
		Options:   []entities.Option{{Name: regatta.Lenient, Values: []string{entities.Off, entities.On}}},
		MinSeats:  fewestShips(c),
		PlaySeats: append([]entities.Who{entities.Human}, slices.Repeat([]entities.Who{entities.Medium}, seats-1)...),
		SimSeats:  []entities.Who{entities.Hard},
	}
	if c.Goal.Mode == regatta.Battle {
		offer.SimSeats = slices.Repeat(offer.SimSeats, seats)
	}
	for seat := range entities.Seat(seats) {
		offer.SeatNames = append(offer.SeatNames, regatta.SeatName(seat))
	}
	return offer, nil
}

// Start launches the fleet.
func (Game) Start(setup entities.Setup) (entities.State, error) {
	c, _, err := Read(setup.Level)
	if err != nil {
		return nil, err
	}
	return regatta.Start(c, setup, captain.New), nil
}

// Describe returns the text form of an event.
func (Game) Describe(event entities.Event) string { return regatta.Describe(event) }

func summary(c *regatta.Course) string {
	reefs := 0
	for _, e := range c.Entities {
		if e.Type == regatta.Reef {
			reefs++
		}
	}
	goal := "a battle"
	if c.Goal.Mode == regatta.Regatta {
		goal = "a regatta of " + levels.Counted(len(c.Goal.Checkpoints), "checkpoint")
	}
	return fmt.Sprintf("%s for up to %s in %s, with %s, %s and wind %g", goal, levels.Counted(min(len(c.Starts), entities.MaxSeats), "ship"),
		levels.Counted(c.MaxRound, "round"), levels.Counted(reefs, "reef"), levels.Counted(len(c.Entities)-reefs, "stream"), c.Wind.Strength)
}
