// Package games is the one list of games. Everything else is handed it.
package games

import (
	"quintet/entities"
	"quintet/levels/fleet"
	"quintet/scenes/arkanoid"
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
		{Rules: fleet.Game{}},
	}
}

// Catalog returns their rules.
func Catalog() entities.Catalog { return All().Catalog() }
