// Package games is the one list of games. Everything else is handed it.
package games

import (
	"quintet/entities"
	"quintet/scenes/arkanoid"
	"quintet/scenes/battleship"
	"quintet/scenes/drones"
	"quintet/scenes/race"
	"quintet/scenes/regatta"
	"quintet/scenes/stage"
)

// All returns every game, in the order of the menu.
func All() stage.Games {
	return stage.Games{
		arkanoid.Game(),
		drones.Game(),
		race.Game(),
		regatta.Game(),
		battleship.Game(),
	}
}

// Catalog returns their rules.
func Catalog() entities.Catalog { return All().Catalog() }
