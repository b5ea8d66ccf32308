package assets

import "embed"

//go:embed locales/*.toml
var locales embed.FS

// Translations returns locales/CODE.toml, a table from English phrases to their
// translations. A code that is missing is a bug.
func Translations(code string) []byte { return mustRead(locales, "locales/"+code+".toml") }

func mustRead(files embed.FS, path string) []byte {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return data
}
