// Package locale puts what the window says into the player's language.
package locale

import "fmt"

// Phrase is English text for a player to read, and the key of its translations.
// Phrases are always constants, so that a test can find every one.
type Phrase string

// Locale is one language.
type Locale struct {
	translations map[Phrase]string
}

// T translates a phrase.
func (l *Locale) T(phrase Phrase) string {
	if translation, ok := l.translations[phrase]; ok {
		return translation
	}
	return string(phrase)
}

// Tf translates a phrase and fills in its fmt verbs.
func (l *Locale) Tf(phrase Phrase, args ...any) string { return fmt.Sprintf(l.T(phrase), args...) }

// OnOff returns the word for the state of a switch.
func (l *Locale) OnOff(on bool) string {
	if on {
		return l.T("On")
	}
	return l.T("Off")
}
