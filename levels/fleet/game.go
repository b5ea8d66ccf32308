package fleet

import (
	"cmp"
	"embed"
	"fmt"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels"
)

//go:embed builtin
var builtin embed.FS

// Game is three-layer battleship.
type Game struct{}

// Info implements entities.Game.
func (Game) Info() entities.Info {
	return entities.Info{Name: battleship.Name, Rules: battleship.RulesVersion}
}

// Levels implements entities.Game. There is one, and it has no fleet: one that
// everybody knows would be no use.
func (Game) Levels() []entities.Level {
	return levels.Embedded(builtin, ".txt", "open-sea")
}

// Offer implements entities.Game. Its summary does not say where any vessel is.
func (Game) Offer(level entities.Level) (entities.Offer, error) {
	file, err := Read(level)
	if err != nil {
		return entities.Offer{}, err
	}
	summary := "each player places their own fleet"
	if file.Fleet != nil {
		summary = fmt.Sprintf("a fleet of %d vessels, ready to place", battleship.FleetSize)
	}
	return entities.Offer{
		Title: cmp.Or(file.Title, "Fleet"), Summary: summary, Count: 1,
		Modes:     []string{battleship.ClassicMode, battleship.ArsenalMode},
		Options:   []entities.Option{{Name: battleship.BlastOption, Values: []string{entities.On, entities.Off}}},
		SeatNames: battleship.SeatNames(), MinSeats: 2,
		PlaySeats: []entities.Who{entities.Human, entities.Medium},
		SimSeats:  []entities.Who{entities.Hard, entities.Medium},
	}, nil
}

// Start implements entities.Game.
func (Game) Start(setup entities.Setup) (entities.State, error) {
	file, err := Read(setup.Level)
	if err != nil {
		return nil, err
	}
	return battleship.New(setup, file.Fleet), nil
}

// Describe implements entities.Game.
func (Game) Describe(event entities.Event) string { return battleship.Describe(event) }
