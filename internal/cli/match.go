package cli

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"

	"quintet/entities"
	"quintet/levels"
)

// matchFlags describe a match, for every command that starts one.
type matchFlags struct {
	Game    string            `arg:"" help:"One of ${games}."`
	Level   string            `placeholder:"LEVEL" help:"A built-in level's name, or a file."`
	Mode    string            `placeholder:"MODE" help:"How to play the level; check lists the modes."`
	Seat    []entities.Who    `placeholder:"WHO" help:"Who takes the next seat: human, easy, medium or hard."`
	Seed    *uint64           `placeholder:"N" help:"The seed of the match: random in play, and 1 in sim."`
	Set     map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"Set one of the level's options; check lists them."`
	Landing bool              `help:"Race: only the cell that a move lands on counts (--set landing=on)."`
	Lenient bool              `help:"Regatta: be as lenient as the official referee (--set lenient=on)."`
	Track   *int              `placeholder:"N" help:"Race: which track of a file that holds several (--set track=N)."`
}

// request is a match that has been asked for. Its setup is not yet completed,
// so a command may still add players.
type request struct {
	game  entities.Game
	offer entities.Offer
	setup entities.Setup
}

// request opens the level. The setup has only the players named by --seat.
func (f *matchFlags) request(games entities.Catalog, defaultSeed uint64) (request, error) {
	game, err := games.Find(f.Game)
	if err != nil {
		return request{}, err
	}
	level, err := levels.Open(game, f.Level)
	if err != nil {
		return request{}, err
	}
	offer, err := game.Offer(level)
	if err != nil {
		return request{}, err
	}
	for _, who := range f.Seat {
		if who != entities.Human && !who.IsBot() {
			return request{}, fmt.Errorf("no seat %q: choose human, easy, medium or hard", who)
		}
	}
	setup := entities.Setup{
		Game: f.Game, Level: level, Mode: f.Mode, Seed: defaultSeed,
		Players: entities.Players(f.Seat...), Options: f.options(),
	}
	if f.Seed != nil {
		setup.Seed = *f.Seed
	}
	return request{game, offer, setup}, nil
}

// playRequest is request with the defaults of a window: a random seed, and the level's usual players
// unless --seat or one of enlist has added any.
func (f *matchFlags) playRequest(games entities.Catalog, enlist ...func(*request) error) (request, error) {
	r, err := f.request(games, rand.Uint64())
	if err != nil {
		return request{}, err
	}
	for _, add := range enlist {
		if err := add(&r); err != nil {
			return request{}, err
		}
	}
	err = r.complete(r.offer.PlaySeats)
	return r, err
}

// complete checks the setup and fills in its defaults. The usual players sit down if nobody has.
func (r *request) complete(usual []entities.Who) (err error) {
	if len(r.setup.Players) == 0 {
		r.setup.Players = entities.Players(usual...)
	}
	r.setup, err = r.offer.Complete(r.setup)
	return err
}

func (f *matchFlags) options() map[string]string {
	options := map[string]string{}
	maps.Copy(options, f.Set)
	if f.Landing {
		options["landing"] = entities.On
	}
	if f.Lenient {
		options["lenient"] = entities.On
	}
	if f.Track != nil {
		options["track"] = strconv.Itoa(*f.Track)
	}
	return options
}
