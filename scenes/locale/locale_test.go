package locale_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"quintet/assets"
	"quintet/entities"
	"quintet/internal/games"
	"quintet/scenes/locale"
)

// everyTable runs a check on each language but English.
func everyTable(t *testing.T, check func(t *testing.T, code string, table map[locale.Phrase]string)) {
	t.Helper()
	for _, language := range locale.Languages()[1:] {
		t.Run(language.Code, func(t *testing.T) { check(t, language.Code, locale.Translations(language.Code)) })
	}
}

func TestEveryPhraseIsTranslatedAndNoOther(t *testing.T) {
	phrases := allPhrases(t)
	everyTable(t, func(t *testing.T, code string, table map[locale.Phrase]string) {
		for _, phrase := range phrases {
			if table[phrase] == "" {
				t.Errorf("%s.toml lacks %q", code, phrase)
			}
			delete(table, phrase)
		}
		for _, phrase := range slices.Sorted(maps.Keys(table)) {
			t.Errorf("%s.toml has %q, which no scene uses", code, phrase)
		}
	})
}

func TestTranslationsKeepTheVerbsOfTheirPhrases(t *testing.T) {
	verbs := regexp.MustCompile(`%[-+#0-9.]*[a-zA-Z%]`)
	everyTable(t, func(t *testing.T, _ string, table map[locale.Phrase]string) {
		for phrase, translation := range table {
			assert.Equal(t, verbs.FindAllString(string(phrase), -1), verbs.FindAllString(translation, -1), phrase)
		}
	})
}

// The window's tour measures what it can reach, and this guards the rest. Text
// shrinks to 70% before it is cut, so a third more letters always fit, and a
// short label has some room to spare.
func TestNoTranslationIsMuchLongerThanItsPhrase(t *testing.T) {
	const spareLetters = 10
	everyTable(t, func(t *testing.T, _ string, table map[locale.Phrase]string) {
		for phrase, translation := range table {
			letters := utf8.RuneCountInString(string(phrase))
			if most := letters + max(letters/3, spareLetters); utf8.RuneCountInString(translation) > most {
				t.Errorf("%q, for %q, has more than %d letters", translation, phrase, most)
			}
		}
	})
}

func TestTheTypefaceHasEveryLetterOfTheTranslations(t *testing.T) {
	typeface, err := sfnt.Parse(goregular.TTF)
	require.NoError(t, err)
	everyTable(t, func(t *testing.T, _ string, table map[locale.Phrase]string) {
		for _, translation := range table {
			for _, letter := range translation {
				if glyph, _ := typeface.GlyphIndex(nil, letter); glyph == 0 {
					t.Errorf("%q of %q cannot be drawn", letter, translation)
				}
			}
		}
	})
}

func TestTablesAreSortedByPhrase(t *testing.T) {
	everyTable(t, func(t *testing.T, code string, _ map[locale.Phrase]string) {
		before := ""
		for line := range strings.Lines(string(assets.Translations(code))) {
			if quoted, err := strconv.QuotedPrefix(line); err == nil {
				phrase := quoted[1 : len(quoted)-1]
				assert.Less(t, before, phrase)
				before = phrase
			}
		}
		assert.NotEmpty(t, before)
	})
}

func TestEveryNameThatABuiltInLevelOffersHasALabel(t *testing.T) {
	const labelled = "labelled"
	for _, game := range games.All() {
		for name := range game.Labels {
			game.Labels[name] = labelled
		}
		for _, level := range game.Rules.Levels() {
			offer, err := game.Rules.Offer(level)
			require.NoError(t, err)
			for _, name := range append(namesIn(offer), level.Name) {
				assert.Contains(t, game.Label(&locale.Locale{}, name), labelled, "%s, level %s, has no label for %q", game.Name(), level.Name, name)
			}
		}
	}
}

// namesIn returns those that only the game can put into words.
func namesIn(offer entities.Offer) []string {
	names := slices.Concat(offer.Modes, offer.SeatNames)
	for _, option := range offer.Options {
		names = append(append(names, option.Name), option.Values...)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := strconv.Atoi(name)
		return err == nil || name == entities.On || name == entities.Off
	})
}

func TestRegionalCodesGetTheNearestLanguage(t *testing.T) {
	for code, want := range map[string]string{"fr-CA": "Reprendre", "FR": "Reprendre", "pt-BR": "Retomar", "es-419": "Reanudar", "de": "Resume", "nonsense!": "Resume"} {
		var l locale.Locale
		l.Speak(code)
		assert.Equal(t, want, l.T("Resume"), code)
	}
}
