// Package drones shows the drone war and lets people command its teams. It
// reads the battle and sends commands, and changes no state.
package drones

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/levels/scenario"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

const (
	zoomIn     input.Action = "drones.zoom-in"
	zoomOut    input.Action = "drones.zoom-out"
	nextCamera input.Action = "drones.camera"
	nextDrone  input.Action = "drones.next-drone"
	follow     input.Action = "drones.follow"

	// These have no keys: they are places on the screen.
	onMinimap input.Action = "drones.minimap"
	onPanel   input.Action = "drones.panel"
)

// Game returns the drone war as the window knows it.
func Game() stage.Game {
	return stage.Game{
		Rules: scenario.Game{},
		Title: "Drone war",
		Blurb: "Four armies of drones fight to the last. Watch, or command a team: order its squads and buy more drones.",
		Labels: map[string]locale.Phrase{
			"red": "Red", "green": "Green", "violet": "Violet", "blue": "Blue", "war": "War",
			"red-army": "Red army", "green-army": "Green army", "violet-army": "Violet army", "blue-army": "Blue army",
			"red-tree": "Red tactics", "green-tree": "Green tactics", "violet-tree": "Violet tactics", "blue-tree": "Blue tactics",
			"standard": "Standard", "brawler": "Brawler", "skirmisher": "Skirmisher", "pack": "Pack", "guard": "Guard",
			"raider": "Raider", "garrison": "Garrison",
			"classic": "Classic", "fair": "Fair fight", "forest": "Deep forest", "crossroads": "Crossroads", "siege": "Siege",
			"rivals": "Rival minds", "legions": "Legions",
			"swarm-10k": "Swarm of 10,000", "swarm-50k": "Swarm of 50,000", "swarm-100k": "Swarm of 100,000",
		},
		Bindings:  bindings(),
		Teams:     []gfx.Team{gfx.Red, gfx.Green, gfx.Violet, gfx.Blue},
		DemoLevel: "rivals",
		Transport: true,
		Daily:     stage.Challenge{Level: "fair", Seats: []entities.Who{entities.Human, entities.Medium, entities.Medium, entities.Medium}},
		Editor:    editorFormat(),
		Music:     music(),
		NewView:   func(env stage.Env) stage.View { return &view{Env: env} },
	}
}

// squadAction and buyAction belong to the first to fourth commander at this window.
func squadAction(commander, squad int) input.Action {
	return input.Action(fmt.Sprintf("drones.%d.squad-%d", commander+1, squad+1))
}

func buyAction(commander int) input.Action {
	return input.Action(fmt.Sprintf("drones.%d.buy", commander+1))
}

func bindings() []input.Binding {
	all := []input.Binding{
		input.Either(zoomIn, "Zoom in", input.PadRB, ebiten.KeyEqual, ebiten.KeyNumpadAdd),
		input.Either(zoomOut, "Zoom out", input.PadLB, ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
		input.Either(nextCamera, "Camera", input.PadB, ebiten.KeyA),
		{Action: nextDrone, Label: "Inspect", Keys: input.Keys{ebiten.KeyTab}},
		{Action: follow, Label: "Follow", Keys: input.Keys{ebiten.KeyF}},
	}
	keys := [war.Teams][3]ebiten.Key{
		{ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3}, {ebiten.KeyDigit7, ebiten.KeyDigit8, ebiten.KeyDigit9},
		{ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC}, {ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL},
	}
	labels := [war.Teams][3]locale.Phrase{
		{"Player 1: first squad", "Player 1: second squad", "Player 1: buy"}, {"Player 2: first squad", "Player 2: second squad", "Player 2: buy"},
		{"Player 3: first squad", "Player 3: second squad", "Player 3: buy"}, {"Player 4: first squad", "Player 4: second squad", "Player 4: buy"},
	}
	buttons := input.Buttons{input.PadX, input.PadY, input.PadA}
	for commander := range keys {
		for i, action := range []input.Action{squadAction(commander, 0), squadAction(commander, 1), buyAction(commander)} {
			all = append(all, input.Binding{
				Action: action, Label: labels[commander][i], Keys: input.Keys{keys[commander][i]}, Buttons: input.Buttons{buttons[i]}, Pad: commander + 1,
			})
		}
	}
	return all
}
