// Package battleship shows three-layer battleship: a sonar table to aim on, and
// each sea as a stack of three plates for missiles to fall through. It draws only
// from views, so it cannot show a fleet to someone who should not see it.
package battleship

import (
	"github.com/hajimehoshi/ebiten/v2"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/levels/fleet"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// The game's own actions. Previous and next step through the vessels while
// placing, and through the arsenal afterwards.
const (
	previous input.Action = "battleship.previous"
	next     input.Action = "battleship.next"
	turn     input.Action = "battleship.turn"
	dive     input.Action = "battleship.dive"
	shuffle  input.Action = "battleship.shuffle"
	load     input.Action = "battleship.load"
	advise   input.Action = "battleship.advise"

	useMissile input.Action = "battleship.missile"
	useLance   input.Action = "battleship.lance"
	useCluster input.Action = "battleship.cluster"
	useShield  input.Action = "battleship.shield"
	useSail    input.Action = "battleship.sail"
)

// Game returns battleship as the window knows it.
func Game() stage.Game {
	return stage.Game{
		Rules: fleet.Game{},
		Title: "Battleship",
		Blurb: "Hide 18 vessels on three depths and find the enemy's first. Mind the nuclear submarines.",
		Labels: map[string]locale.Phrase{
			"open-sea": "Open sea", "North": "North", "South": "South",
			rules.ClassicMode: "Classic", rules.ArsenalMode: "Arsenal", rules.BlastOption: "Nuclear blasts",
		},
		Teams:    []gfx.Team{gfx.Blue, gfx.Red},
		Bindings: bindings(),
		Daily:    stage.Challenge{Level: "open-sea", Seats: []entities.Who{entities.Human, entities.Medium}},
		Music:    music(),
		NewView:  newView,
	}
}

func bindings() []input.Binding {
	return []input.Binding{
		input.Either(previous, "Previous vessel or weapon", input.PadLB, ebiten.KeyQ),
		input.Either(next, "Next vessel or weapon", input.PadRB, ebiten.KeyE, ebiten.KeyTab),
		input.Either(turn, "Turn the vessel", input.PadX, ebiten.KeyR),
		input.Either(dive, "Change depth", input.PadB, ebiten.KeyD),
		input.Either(shuffle, "Shuffle", input.PadY, ebiten.KeyS),
		{Action: load, Label: "Load a fleet", Keys: input.Keys{ebiten.KeyL}},
		input.Either(advise, "Bot's advice", input.PadY, ebiten.KeyH),
		{Action: useMissile, Label: "Missile", Keys: input.Keys{ebiten.KeyDigit1}},
		{Action: useLance, Label: "Lance", Keys: input.Keys{ebiten.KeyDigit2}},
		{Action: useCluster, Label: "Cluster", Keys: input.Keys{ebiten.KeyDigit3}},
		{Action: useShield, Label: "Shield", Keys: input.Keys{ebiten.KeyDigit4}},
		{Action: useSail, Label: "Sail", Keys: input.Keys{ebiten.KeyDigit5}},
	}
}

func kindName(kind rules.Kind) locale.Phrase {
	return [rules.Kinds]locale.Phrase{
		"Container ship", "Aircraft carrier", "Destroyer", "Torpedo boat",
		"Nuclear submarine", "Small submarine", "Midget submarine",
	}[kind]
}

func layerName(layer rules.Layer) locale.Phrase {
	return [rules.Layers]locale.Phrase{"Surface", "Shallow", "Deep"}[layer]
}
