//go:build !js

package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"quintet/internal/store"
)

const typedSettings = `version = 1
name = "Zoë"
fullscreen = true

[volume]
music = 0

[keys]
"race.brake" = ["Space", "B"]
`

func settingsFrom(t *testing.T, text string) (store.Settings, error) {
	t.Helper()
	s := store.At(t.TempDir())
	put(t, s, "settings.toml", text)
	return s.Settings()
}

func TestSettingsReadTheSameHoweverTheyWereSaved(t *testing.T) {
	want := store.DefaultSettings()
	want.Name, want.Fullscreen, want.Volume.Music = "Zoë", true, 0
	want.Keys["race.brake"] = []string{"Space", "B"}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typedSettings)
	require.NoError(t, err)

	for variant, text := range map[string]string{
		"clean":            typedSettings,
		"byte order mark":  "\uFEFF" + typedSettings,
		"UTF-16":           utf16,
		"CRLF":             strings.ReplaceAll(typedSettings, "\n", "\r\n"),
		"no final newline": strings.TrimSpace(typedSettings),
		"no version":       strings.TrimPrefix(typedSettings, "version = 1"),
		"spacing":          "# Mine\n\n" + strings.NewReplacer(" = ", "\t=", "\n", "  \n\n  ").Replace(typedSettings),
		"capitals":         strings.NewReplacer("name", "Name", "volume", "VOLUME", "keys", "Keys").Replace(typedSettings),
	} {
		got, err := settingsFrom(t, text)
		require.NoError(t, err, variant)
		assert.Equal(t, want, got, variant)
	}
}

func TestAFaultInTheSettingsIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\nfulscreen = true":           `settings.toml:2: the file has a fault (there is no setting "fulscreen")`,
		"[volume]\n\nmusic = 0.5":      "settings.toml:3: ",
		"[volume]\nmusic = 150":        "a volume is from 0 to 100, not 150",
		"language = 'French'":          `a code such as fr, not "french"`,
		"fullscreen = yes":             "settings.toml:1: ",
		"a = 1\rb = 2":                 "expected newline",
		"\nname = 'Zo\xeb'":            "settings.toml:2: ",
		"name = 'a'\nname = 'b'":       "name is already defined",
		strings.Repeat("# \n", 100000): "at most 256 KiB",
	} {
		_, err := settingsFrom(t, text)
		assert.Contains(t, noticeIn(t, err, store.Corrupt).Error(), want)
	}
}

func TestAMisspeltNameSparesTheOtherSettings(t *testing.T) {
	settings, _ := settingsFrom(t, "fulscreen = true\n"+typedSettings)
	assert.Equal(t, "Zoë", settings.Name)
}

func TestSavingKeepsWhatAnotherCopyChanged(t *testing.T) {
	folder := t.TempDir()
	first, second := store.At(folder), store.At(folder)
	mine, _ := first.Settings()
	theirs, _ := second.Settings()
	theirs.Name = "Zoë"
	require.NoError(t, second.SaveSettings(theirs))
	mine.Buttons["pause"] = []string{"Start"}
	require.NoError(t, first.SaveSettings(mine))
	mine.Setups["race"] = store.Setup{Level: "oval", Seats: []string{"human"}, Options: map[string]string{"landing": "on"}}
	require.NoError(t, first.SaveSettings(mine))

	got, err := store.At(folder).Settings()
	require.NoError(t, err)
	mine.Name = "Zoë"
	assert.Equal(t, mine, got)
}

func FuzzSettings(f *testing.F) {
	f.Add(typedSettings)
	f.Add("[setups.race]\nseats = ['human']\noptions.landing = 'on'")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _ := settingsFrom(t, text)
		assert.InDelta(t, 0.5, settings.Volume.Master.Fraction(), 0.5)
		require.NotNil(t, settings.Keys)
		s := store.At(t.TempDir())
		require.NoError(t, s.SaveSettings(settings))
		again, err := s.Settings()
		require.NoError(t, err)
		assert.Equal(t, settings.Name, again.Name)
	})
}
