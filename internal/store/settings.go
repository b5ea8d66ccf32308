package store

import (
	"maps"
	"reflect"
	"slices"
)

const settingsFile = "settings.toml"

// Settings are the player's choices. Their maps are never nil.
type Settings struct {
	Name            string `toml:"name" comment:"The name that other players see."`
	Language        string `toml:"language" comment:"en, fr, pt or es. Empty follows the system."`
	Fullscreen      bool   `toml:"fullscreen"`
	ReducedMotion   bool   `toml:"reduced_motion"`
	ReducedFlashing bool   `toml:"reduced_flashing"`
	Palette         string `toml:"palette" comment:"Empty is the standard palette."`
	Server          string `toml:"server" comment:"The last server joined."`

	Volume Volume `toml:"volume" comment:"From 0 to 100."`
	// Keys and Buttons hold only the actions that have been remapped.
	Keys    map[string][]string `toml:"keys" comment:"The keys of each remapped action."`
	Buttons map[string][]string `toml:"buttons" comment:"The gamepad buttons of each remapped action."`
	Setups  map[string]Setup    `toml:"setups" comment:"How each game was last set up."`
}

// Volume is how loud things are.
type Volume struct {
	Master  Percent `toml:"master"`
	Effects Percent `toml:"effects"`
	Music   Percent `toml:"music"`
}

// Percent is from 0 to 100.
type Percent int

// Fraction returns p from 0 to 1.
func (p Percent) Fraction() float64 { return float64(p) / 100 }

// Setup is what was last chosen on a game's set-up screen.
type Setup struct {
	Level   string            `toml:"level"`
	Mode    string            `toml:"mode"`
	Seats   []string          `toml:"seats,omitempty"`
	Options map[string]string `toml:"options,omitempty"`
}

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	return Settings{
		Volume: Volume{Master: 80, Effects: 100, Music: 60},
		Keys:   map[string][]string{}, Buttons: map[string][]string{}, Setups: map[string]Setup{},
	}
}

// Settings returns the stored settings, with defaults for whatever is missing
// or cannot be read. A faulty file is left for its owner to mend.
func (s *Store) Settings() (Settings, error) {
	s.settingsLock.Lock()
	defer s.settingsLock.Unlock()
	settings, err := s.readSettings()
	s.seenSettings = new(settings.clone())
	return settings, err
}

// SaveSettings stores what has changed since Settings or the last save, so that
// it does not undo what a text editor or another copy of the game did meanwhile.
func (s *Store) SaveSettings(settings Settings) error {
	s.settingsLock.Lock()
	defer s.settingsLock.Unlock()
	merged := settings
	stored, readErr := s.readSettings()
	if readErr == nil && s.seenSettings != nil {
		merged.keepUnchanged(*s.seenSettings, stored)
	}
	text, err := formatSettings(merged)
	if err != nil {
		return s.explain(settingsFile, Unwritable, err)
	}
	if err = s.replace(settingsFile, text, readErr); !WriteFailed(err) {
		s.seenSettings = new(settings.clone())
	}
	return err
}

func (s *Store) readSettings() (Settings, error) {
	text, err := s.read(settingsFile)
	if hasProblem(err, Missing) {
		return DefaultSettings(), nil
	}
	if err != nil {
		return DefaultSettings(), err
	}
	settings, notice := parseSettings(text)
	if notice != nil {
		notice.File = s.files.locate(settingsFile)
		return settings, notice
	}
	return settings, nil
}

// keepUnchanged takes from stored each field that is still as it was seen.
func (s *Settings) keepUnchanged(seen, stored Settings) {
	fields := reflect.ValueOf(s).Elem()
	for i := range fields.NumField() {
		if reflect.DeepEqual(fields.Field(i).Interface(), reflect.ValueOf(seen).Field(i).Interface()) {
			fields.Field(i).Set(reflect.ValueOf(stored).Field(i))
		}
	}
}

func (s Settings) clone() Settings {
	s.Keys, s.Buttons, s.Setups = cloneBindings(s.Keys), cloneBindings(s.Buttons), maps.Clone(s.Setups)
	for game, setup := range s.Setups {
		setup.Seats, setup.Options = slices.Clone(setup.Seats), maps.Clone(setup.Options)
		s.Setups[game] = setup
	}
	return s
}

func cloneBindings(bindings map[string][]string) map[string][]string {
	bindings = maps.Clone(bindings)
	for action, names := range bindings {
		bindings[action] = slices.Clone(names)
	}
	return bindings
}
