// Package race shows vector racing and turns keys, pointers and gamepads into
// orders. It reads the race and never changes it; what needs a search is asked
// beside the frames.
package race

import (
	"strconv"

	"quintet/entities"
	"quintet/levels/track"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// Game returns vector racing as the window knows it.
func Game() stage.Game {
	return stage.Game{
		Rules: track.Game{},
		Title: "Vector race",
		Blurb: "Your car keeps its velocity, and each move changes it by one. Brake in time, and find the perfect line.",
		Labels: map[string]locale.Phrase{
			track.ModeTurns: "Turn by turn", track.ModeRealTime: "Real time",
			track.OptionTempo: "Beats a minute", track.OptionLanding: "Only the landing counts", track.OptionTrack: "Track in the file",
			"inertia": "Inertia", "first-bend": "First bend", "oval": "Oval", "hairpin": "Hairpin", "slalom": "Slalom",
			"kidney": "Kidney", "crossover": "Crossover", "split": "Split", "harbour": "Harbour", "spiral": "Spiral",
			"switchback": "Switchback", "needle": "Needle", "grand-prix": "Grand prix", "endless": "Endless",
			"car %d": "Car %d",
		},
		OptionModes: map[string]string{track.OptionTempo: track.ModeRealTime},
		Bindings:    bindings(),
		Teams:       []gfx.Team{gfx.Cyan, gfx.Pink, gfx.Green, gfx.Violet, gfx.Amber, gfx.Blue, gfx.Red, gfx.Silver},
		DemoLevel:   "kidney",
		Variant:     variant,
		Daily:       stage.Challenge{Level: "endless", Seats: []entities.Who{entities.Human}},
		Editor:      editorFormat(),
		Music:       music(),
		NewView:     newView,
	}
}

// variant keeps the records of generated tracks apart.
func variant(setup entities.Setup) string {
	if !track.IsGenerated(setup.Level) {
		return ""
	}
	return "seed=" + strconv.FormatUint(setup.Seed, 10)
}
