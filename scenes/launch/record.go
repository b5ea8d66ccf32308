package launch

import (
	"strings"

	"quintet/internal/store"
	"quintet/scenes/locale"
)

// Describe returns a record in a few words.
func Describe(l *locale.Locale, record store.Record) string {
	parts := []string{l.Tf("Best: %d", record.Score)}
	if record.Medal != store.NoMedal {
		medals := map[store.Medal]locale.Phrase{store.Bronze: "Bronze medal", store.Silver: "Silver medal", store.Gold: "Gold medal"}
		parts = append(parts, l.T(medals[record.Medal]))
	}
	if record.Stage > 1 {
		parts = append(parts, l.Tf("Reached stage %d", record.Stage))
	}
	return strings.Join(parts, "  ·  ")
}
