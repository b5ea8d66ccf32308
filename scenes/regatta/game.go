// Package regatta shows the regatta and the sea battle, and lets a player sail
// by hand. It decides no rule: paths come from the referee's movement routine,
// and a player's actions from the crew planner.
package regatta

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// For someone who only watches, the first four choose a ship and zoom.
const (
	toPort        input.Action = "regatta.port"
	toStarboard   input.Action = "regatta.starboard"
	moreOars      input.Action = "regatta.more-oars"
	fewerOars     input.Action = "regatta.fewer-oars"
	trimSails     input.Action = "regatta.sails"
	firePort      input.Action = "regatta.fire-port"
	fireStarboard input.Action = "regatta.fire-starboard"
	sailRound     input.Action = "regatta.sail-round"
	keepSailing   input.Action = "regatta.keep-sailing"
	showDeck      input.Action = "regatta.deck"
	showChart     input.Action = "regatta.chart"
)

// Game returns the regatta as the window knows it.
func Game() stage.Game {
	return stage.Game{
		Rules: course.Game{},
		Title: "Regatta",
		Blurb: "Row, sail and steer round the marks, or fight it out with broadsides. Bring a bot of your own and see why it lost.",
		Labels: map[string]locale.Phrase{
			"regatta": "Regatta", "battle": "Battle", regatta.Lenient: "Lenient referee",
			"harbour": "Harbour", "trade-winds": "Trade winds", "tide-race": "Tide race",
			"archipelago": "Archipelago", "horseshoe": "Horseshoe", "maelstrom": "Maelstrom",
			"duel": "Duel", "skerries": "Skerries", "melee": "Melee", "Ship %d": "Ship %d",
			"Cutter": "Cutter", "Ketch": "Ketch", "Frigate": "Frigate", "Galleon": "Galleon",
		},
		Bindings:  bindings(),
		DemoLevel: "archipelago",
		Transport: true,
		Daily:     stage.Challenge{Level: "skerries", Seats: []entities.Who{entities.Human, entities.Medium, entities.Medium}},
		Editor:    editorFormat(),
		Music:     music(),
		NewView:   newView,
	}
}

func bindings() []input.Binding {
	return []input.Binding{
		input.Either(toPort, "To port", input.PadLeft, ebiten.KeyArrowLeft, ebiten.KeyA),
		input.Either(toStarboard, "To starboard", input.PadRight, ebiten.KeyArrowRight, ebiten.KeyD),
		input.Either(moreOars, "More oars", input.PadUp, ebiten.KeyArrowUp, ebiten.KeyW),
		input.Either(fewerOars, "Fewer oars", input.PadDown, ebiten.KeyArrowDown, ebiten.KeyS),
		input.Either(trimSails, "Sails", input.PadX, ebiten.KeyR),
		input.Either(firePort, "Fire to port", input.PadLB, ebiten.KeyQ),
		input.Either(fireStarboard, "Fire to starboard", input.PadRB, ebiten.KeyE),
		input.Either(sailRound, "Sail a round", input.PadA, ebiten.KeySpace),
		input.Either(keepSailing, "Keep sailing", input.PadB, ebiten.KeyEnter),
		input.Either(showDeck, "Deck", input.PadY, ebiten.KeyV),
		{Action: showChart, Label: "Chart", Keys: input.Keys{ebiten.KeyM}},
	}
}
