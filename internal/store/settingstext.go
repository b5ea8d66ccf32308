package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"
)

const settingsVersion = 1

// maxSettingsSize is a hundred times the size of a file with every action remapped.
const maxSettingsSize = 256 << 10

type versioned struct {
	Version int `toml:"version" comment:"Quintet's settings. You may edit this file; the game rewrites its comments."`
}

type settingsText struct {
	versioned
	Settings
}

func formatSettings(settings Settings) ([]byte, error) {
	_ = settings.mend() // What is written must read back.
	text, err := toml.Marshal(settingsText{versioned{settingsVersion}, settings})
	return bytes.ToValidUTF8(text, []byte("\uFFFD")), err
}

// parseSettings returns as much as can be trusted, and a notice that still lacks its file.
func parseSettings(data []byte) (Settings, *Notice) {
	if len(data) > maxSettingsSize {
		return DefaultSettings(), &Notice{Problem: Corrupt, Cause: fmt.Errorf("settings have at most %d KiB", maxSettingsSize>>10)}
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what it cannot read.

	var header versioned
	if err := toml.Unmarshal(text, &header); err != nil {
		return DefaultSettings(), faultIn(err)
	}
	file := settingsText{Settings: DefaultSettings()}
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file)
	_, onlyUnknownNames := errors.AsType[*toml.StrictMissingError](err)
	if err != nil && !onlyUnknownNames {
		file.Settings = DefaultSettings()
	}
	err = cmp.Or(err, file.mend())
	switch {
	case header.Version > settingsVersion:
		return file.Settings, newer(header.Version, settingsVersion)
	case err != nil:
		return file.Settings, faultIn(err)
	}
	return file.Settings, nil
}

// mend brings values within their limits, and tells of the first that was not.
func (s *Settings) mend() (err error) {
	s.Language, s.Palette = strings.ToLower(s.Language), strings.ToLower(s.Palette)
	if _, unknown := language.Parse(s.Language); unknown != nil && s.Language != "" {
		err = fmt.Errorf("a language is a code such as fr, not %q", s.Language)
		s.Language = ""
	}
	for _, volume := range []*Percent{&s.Volume.Master, &s.Volume.Effects, &s.Volume.Music} {
		if *volume < 0 || *volume > 100 {
			err = cmp.Or(err, fmt.Errorf("a volume is from 0 to 100, not %d", *volume))
			*volume = min(max(*volume, 0), 100)
		}
	}
	return err
}

func faultIn(err error) *Notice {
	notice := &Notice{Problem: Corrupt, Cause: err}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		notice.Line, _ = first.Position()
		notice.Cause = fmt.Errorf("there is no setting %q", strings.Join(first.Key(), "."))
	} else if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		notice.Line, _ = syntax.Position()
	}
	return notice
}
