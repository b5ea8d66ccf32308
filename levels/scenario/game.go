package scenario

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/levels"
)

//go:embed builtin
var builtin embed.FS

// The seconds of the muster: a person needs a moment to give first orders, and a bot a tick for each squad.
const (
	peopleMuster = 4
	botMuster    = 0.1
)

// Game is the drone war.
type Game struct{}

// Info names the game. A swarm is too large to roll back, and orders can wait a round trip.
func (Game) Info() entities.Info { return entities.Info{Name: "drones", Rules: 1} }

// Levels returns the built-in scenarios.
func (Game) Levels() []entities.Level {
	return levels.Embedded(builtin, ".txt",
		"classic", "fair", "forest", "crossroads", "siege", "rivals", "legions", "swarm-10k", "swarm-50k", "swarm-100k")
}

// SizeOption returns the name of the option for a team's drones, not counting snipers.
func SizeOption(team drones.Team) string { return team.String() + "-army" }

// TreeOption returns the name of the option for a team's tree.
func TreeOption(team drones.Team) string { return team.String() + "-tree" }

// Offer lets each team have any tree, and as many drones as its camp holds.
func (Game) Offer(level entities.Level) (entities.Offer, error) {
	file, err := Read(level)
	if err != nil {
		return entities.Offer{}, err
	}
	bots := slices.Repeat([]entities.Who{entities.Medium}, drones.Teams)
	offer := entities.Offer{
		Title: cmp.Or(file.Title, level.Name), Count: 1, Modes: []string{"war"},
		Summary: fmt.Sprintf("%d drones on %s×%s units, woods and rocks: %d, trees of its own: %d",
			file.Size(), format(file.Width), format(file.Height), len(file.Obstacles), len(file.Trees)),
		MinSeats: drones.Teams, PlaySeats: bots, SimSeats: bots,
	}
	trees := treeNames(withStock(file.Trees))
	for team := range drones.Team(drones.Teams) {
		army := file.Armies[team]
		offer.SeatNames = append(offer.SeatNames, team.String())
		offer.Options = append(offer.Options,
			entities.Option{Name: SizeOption(team), Values: sizes(army.Soldiers, Room(&file.Scenario, team)-army.Snipers)},
			entities.Option{Name: TreeOption(team), Values: startingAt(slices.Index(trees, army.Tree), trees)})
	}
	return offer, nil
}

// sizes returns a team's own size, then the larger ones that fit, then the smaller.
func sizes(own, most int) []string {
	numbers := []int{1, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000, 2500, 5000, 12_500, 25_000, 50_000}
	numbers = append(slices.DeleteFunc(numbers, func(n int) bool { return n > most || n == own }), own)
	slices.Sort(numbers)
	values := make([]string, len(numbers))
	for i, n := range numbers {
		values[i] = strconv.Itoa(n)
	}
	return startingAt(slices.Index(numbers, own), values)
}

func startingAt(first int, values []string) []string {
	return slices.Concat(values[first:], values[:first])
}

// Start deploys the armies.
func (Game) Start(setup entities.Setup) (entities.State, error) {
	file, err := Read(setup.Level)
	if err != nil {
		return nil, err
	}
	file.Trees = withStock(file.Trees)
	for team := range drones.Team(drones.Teams) {
		file.Armies[team].Soldiers, file.Armies[team].Tree = setup.Number(SizeOption(team)), setup.Options[TreeOption(team)]
	}
	if file.Size() > drones.MaxDrones {
		return nil, fmt.Errorf("these armies have %d drones, and a battle holds %d", file.Size(), drones.MaxDrones)
	}
	if file.Muster = botMuster; setup.Humans() != 0 {
		file.Muster = peopleMuster
	}
	return drones.New(&file.Scenario, setup.Seed), nil
}

// Describe returns the text form of an event.
func (Game) Describe(event entities.Event) string { return drones.Describe(event) }
