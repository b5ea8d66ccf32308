package launch

import (
	"slices"
	"strconv"
	"time"

	"quintet/entities"
	"quintet/levels"
	"quintet/scenes/stage"
)

// A daily challenge's seed is its date, such as 20270104.
const dateAsSeed = "20060102"

// Daily returns a game's challenge for a day, which is the same the world over.
func Daily(game stage.Game, day time.Time) (Match, error) {
	level, err := levels.Open(game.Rules, game.Daily.Level)
	if err != nil {
		return Match{}, err
	}
	offer, err := game.Rules.Offer(level)
	if err != nil {
		return Match{}, err
	}
	seed, err := strconv.ParseUint(day.Format(dateAsSeed), 10, 64)
	if err != nil {
		return Match{}, err
	}
	setup, err := offer.Complete(entities.Setup{
		Game: game.Name(), Level: level, Mode: game.Daily.Mode, Players: entities.Players(game.Daily.Seats...), Seed: seed,
	})
	return Match{Game: game, Setup: setup, KeepSeed: true}, err
}

func isDaily(game stage.Game, setup entities.Setup) bool {
	_, err := time.Parse(dateAsSeed, strconv.FormatUint(setup.Seed, 10))
	return err == nil && setup.Level.Name == game.Daily.Level && slices.Equal(setup.Players, entities.Players(game.Daily.Seats...))
}
