// Package games is the one list of games. Everything else is handed it.
package games

import (
	"quintet/entities"
	"quintet/levels/bricks"
	"quintet/levels/course"
	"quintet/levels/fleet"
	"quintet/levels/scenario"
	"quintet/levels/track"
)

// Catalog returns the rules of every game, in the order of the menu.
func Catalog() entities.Catalog {
	return entities.Catalog{
		bricks.Game{},
		scenario.Game{},
		track.Game{},
		course.Game{},
		fleet.Game{},
	}
}
