// Package stage shows a match. A game brings a View; the stage puts the clock,
// the pause menu, the results and the replay controls round it, the same for a
// local match, a room and a replay.
package stage

import (
	"bytes"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"quintet/entities"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/sound"
)

// Game is a game as the window knows it.
type Game struct {
	Rules entities.Game
	// Blurb says in a sentence or two what the player does.
	Title, Blurb locale.Phrase
	// Labels has words for the names in the game's offers and outcomes: its
	// levels, modes, options and their values, and seats. "car %d" stands for every car.
	Labels map[string]locale.Phrase
	// OptionModes names the mode of each option that matters in only one.
	OptionModes map[string]string
	Bindings    []input.Binding
	// Teams gives the first seats their colours. The rest take the team of their number.
	Teams []gfx.Team
	// DemoLevel is the built-in level that the menu shows; empty is the first.
	DemoLevel string
	// Daily is the built-in level and the seats of the daily challenge.
	Daily Challenge
	Music sound.Tune
	// Transport lets a local match be frozen, stepped and sped up, as any replay can.
	Transport bool
	// Variant, if set, tells apart matches that share a level, mode and options
	// but must not share a record, such as tracks made from the seed.
	Variant func(setup entities.Setup) string
	// Editor is nil for a game with no levels to edit.
	Editor  *board.Format
	NewView func(env Env) View
}

// Challenge is a match that is the same for everyone but for its seed.
type Challenge struct {
	Level, Mode string
	Seats       []entities.Who
}

// Name returns the game's name in commands and files.
func (g Game) Name() string { return g.Rules.Info().Name }

// IsBuiltIn reports whether a level is one of the game's own, unchanged.
func (g Game) IsBuiltIn(level entities.Level) bool {
	return slices.ContainsFunc(g.Rules.Levels(), func(builtIn entities.Level) bool {
		return builtIn.Name == level.Name && bytes.Equal(builtIn.Data, level.Data)
	})
}

// Uses reports whether an option makes any difference in a mode.
func (g Game) Uses(option, mode string) bool {
	only, limited := g.OptionModes[option]
	return !limited || only == mode
}

// Team returns the team of a seat.
func (g Game) Team(seat entities.Seat) gfx.Team {
	if int(seat) < len(g.Teams) {
		return g.Teams[seat]
	}
	return gfx.Team(seat)
}

// Label returns the words for one of the game's names, or else the name with a capital.
func (g Game) Label(l *locale.Locale, name string) string {
	if phrase, ok := g.Labels[name]; ok {
		return l.T(phrase)
	}
	stem, digits, _ := strings.Cut(name, " ")
	if number, err := strconv.Atoi(digits); err == nil && g.Labels[stem+" %d"] != "" {
		return l.Tf(g.Labels[stem+" %d"], number)
	}
	switch name {
	case "":
		return ""
	case entities.On, entities.Off:
		return l.OnOff(name == entities.On)
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "-", " ")
}

// LevelLabel is Label for a level, whose name may be a path.
func (g Game) LevelLabel(l *locale.Locale, name string) string {
	if filepath.Ext(name) != "" || filepath.Base(name) != name {
		return filepath.Base(name)
	}
	return g.Label(l, name)
}

// WhoLabel returns the words for what sits in a seat.
func WhoLabel(l *locale.Locale, who entities.Who) string {
	return l.T(map[entities.Who]locale.Phrase{
		entities.Human: "Player", entities.Program: "Program",
		entities.Easy: "Easy bot", entities.Medium: "Medium bot", entities.Hard: "Hard bot",
	}[who])
}

// Games is the list of games.
type Games []Game

// Catalog returns their rules.
func (games Games) Catalog() entities.Catalog {
	catalog := make(entities.Catalog, len(games))
	for i, game := range games {
		catalog[i] = game.Rules
	}
	return catalog
}

// Find returns the game with the given name.
func (games Games) Find(name string) (Game, error) {
	for _, game := range games {
		if game.Name() == name {
			return game, nil
		}
	}
	_, err := games.Catalog().Find(name)
	return Game{}, err
}

// Bindings returns those of the stage and of every game.
func (games Games) Bindings() []input.Binding {
	bindings := Bindings()
	for _, game := range games {
		bindings = append(bindings, game.Bindings...)
	}
	return bindings
}
