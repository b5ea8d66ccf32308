// Package bricks reads and writes Arkanoid's level files, reads the level sets
// of LBreakout2 and LBreakoutHD, and joins them to the rules as an entities.Game.
// It knows nothing of how a stage is played or drawn.
package bricks

import (
	"embed"
	"strconv"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels"
)

// StageOption names the option that picks the stage to start at, counted from 1.
const StageOption = "stage"

//go:embed builtin
var builtin embed.FS

// Game is Arkanoid.
type Game struct{}

// Info names the game. Clients predict, so that a paddle answers at once.
func (Game) Info() entities.Info { return entities.Info{Name: "arkanoid", Rules: 1, Predicted: true} }

// Levels returns the built-in levels, with the campaign first.
func (Game) Levels() []entities.Level {
	return levels.Embedded(builtin, ".bricks", "campaign", "classic", "storm")
}

// Offer says what a level file holds.
func (Game) Offer(level entities.Level) (entities.Offer, error) {
	set, err := Read(level)
	if err != nil {
		return entities.Offer{}, err
	}
	offer := entities.Offer{
		Title:     set.Title,
		Summary:   summary(set),
		Count:     len(set.Stages),
		Warnings:  Warnings(set),
		Modes:     []string{arkanoid.Coop, arkanoid.Versus},
		SeatNames: []string{arkanoid.Red.String(), arkanoid.Blue.String()},
		MinSeats:  2,
		PlaySeats: []entities.Who{entities.Human, entities.Human},
		SimSeats:  []entities.Who{entities.Medium, entities.Medium},
	}
	if len(set.Stages) > 1 {
		stages := entities.Option{Name: StageOption}
		for i := range set.Stages {
			stages.Values = append(stages.Values, strconv.Itoa(i+1))
		}
		offer.Options = append(offer.Options, stages)
	}
	return offer, nil
}

// Start lays out the first stage.
func (Game) Start(setup entities.Setup) (entities.State, error) {
	set, err := Read(setup.Level)
	if err != nil {
		return nil, err
	}
	stage := max(setup.Number(StageOption)-1, 0)
	return arkanoid.New(set, stage, setup.Mode == arkanoid.Versus, setup.Seed), nil
}

// Describe returns the text form of an event.
func (Game) Describe(event entities.Event) string { return arkanoid.Describe(event) }

func summary(set *arkanoid.Set) string {
	blocks := 0
	for i := range set.Stages {
		blocks += set.Stages[i].Targets()
	}
	if len(set.Stages) == 1 {
		return levels.Counted(blocks, "block") + ", " + levels.Counted(set.Stages[0].Balls, "ball")
	}
	return levels.Counted(len(set.Stages), "stage") + ", " + levels.Counted(blocks, "block")
}
