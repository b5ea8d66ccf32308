package locale

import (
	system "github.com/jeandeaual/go-locale"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"quintet/assets"
)

// Language is one that the window speaks.
type Language struct {
	Code string
	// Name is in the language itself, so that anyone can find their own.
	Name string
}

// Languages returns English, in which phrases are written, and then the translations.
func Languages() []Language {
	return []Language{{"en", "English"}, {"fr", "Français"}, {"pt", "Português"}, {"es", "Español"}}
}

// Speak switches to the language nearest to a code such as "fr-CA". With no
// code it follows the system.
func (l *Locale) Speak(code string) {
	wanted := []string{code}
	if code == "" {
		wanted, _ = system.GetLocales() // A system that names no language gets English.
	}
	languages := Languages()
	tags := make([]language.Tag, len(languages))
	for i, spoken := range languages {
		tags[i] = language.MustParse(spoken.Code)
	}
	_, nearest := language.MatchStrings(language.NewMatcher(tags), wanted...)
	l.translations = nil
	if nearest > 0 {
		l.translations = Translations(languages[nearest].Code)
	}
}

// Translations returns the table of one language other than English.
func Translations(code string) map[Phrase]string {
	var table map[Phrase]string
	if err := toml.Unmarshal(assets.Translations(code), &table); err != nil {
		panic(err) // The tables are embedded, so this is a bug.
	}
	return table
}
