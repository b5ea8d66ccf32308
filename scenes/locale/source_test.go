package locale_test

import (
	"go/constant"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"quintet/levels/bricks"
	"quintet/scenes/locale"
)

// allPhrases returns everything that can reach T, in order.
func allPhrases(t *testing.T) []locale.Phrase {
	t.Helper()
	found := map[locale.Phrase]bool{}
	for _, phrase := range slices.Concat(
		phrasesInSource(t),
		phrasesInSource(t, "GOOS=js", "GOARCH=wasm"),
		phrasesInLevels(t),
	) {
		found[phrase] = true
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

// phrasesInSource finds every constant of type Phrase in the scenes, as built with the given variables.
func phrasesInSource(t *testing.T, variables ...string) (found []locale.Phrase) {
	t.Helper()
	mode := packages.NeedName | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedSyntax
	loaded, err := packages.Load(&packages.Config{Mode: mode, Env: append(os.Environ(), variables...)}, "quintet/scenes/...")
	require.NoError(t, err)
	for _, pkg := range loaded {
		require.Empty(t, pkg.Errors)
		for _, use := range pkg.TypesInfo.Types {
			if use.Value != nil && use.Type.String() == "quintet/scenes/locale.Phrase" {
				found = append(found, locale.Phrase(constant.StringVal(use.Value)))
			}
		}
	}
	require.Contains(t, found, locale.Phrase("Resume"))
	return found
}

// phrasesInLevels finds the titles and hints of Arkanoid's built-in stages.
func phrasesInLevels(t *testing.T) (found []locale.Phrase) {
	t.Helper()
	for _, level := range (bricks.Game{}).Levels() {
		set, err := bricks.Read(level)
		require.NoError(t, err)
		for _, stage := range set.Stages {
			found = append(found, locale.Phrase(stage.Title), locale.Phrase(stage.Hint))
		}
	}
	return found
}
