package entities

import "fmt"

// Catalog is the list of games. It is made at the top and handed down.
type Catalog []Game

// Find returns the game with the given name.
func (c Catalog) Find(name string) (Game, error) {
	names := make([]string, len(c))
	for i, game := range c {
		if names[i] = game.Info().Name; names[i] == name {
			return game, nil
		}
	}
	return nil, fmt.Errorf("no game %q: choose from %s", name, Listed(names))
}
