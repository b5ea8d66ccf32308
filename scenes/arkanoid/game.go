// Package arkanoid shows, sounds and steers a match of Arkanoid. It reads the
// rules' state and never changes it.
package arkanoid

import (
	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/levels/bricks"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// Game returns Arkanoid as the window knows it.
func Game() stage.Game {
	return stage.Game{
		Rules: bricks.Game{},
		Title: "Arkanoid",
		Blurb: "Two paddles, two colours. A ball takes the colour of the paddle it touches, and breaks only blocks of that colour.",
		Labels: map[string]locale.Phrase{
			"campaign": "Campaign", "classic": "Classic", "storm": "Storm",
			rules.Coop: "Co-op", rules.Versus: "Versus", bricks.StageOption: "Stage",
			rules.Red.String(): "Red", rules.Blue.String(): "Blue",
		},
		Bindings:  bindings(),
		Teams:     []gfx.Team{gfx.Red, gfx.Blue},
		DemoLevel: "classic",
		Daily:     stage.Challenge{Level: "classic", Seats: []entities.Who{entities.Human, entities.Medium}},
		Editor:    editorFormat(),
		Music:     music(),
		NewView:   newView,
	}
}
