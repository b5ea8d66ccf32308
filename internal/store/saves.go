package store

import (
	"errors"
	"net/url"
)

func saveFormat() envelope { return envelope{"save", 1} }

func saveFile(game string) string { return "saves/" + url.PathEscape(game) + ".save" }

// SaveMatch keeps a game's match in progress, in place of the one before.
func (s *Store) SaveMatch(game string, match []byte) error {
	_, err := s.readSealed(saveFile(game), saveFormat())
	return s.replace(saveFile(game), saveFormat().seal(match), err)
}

// SavedMatch returns a game's match in progress, or nil if there is none.
func (s *Store) SavedMatch(game string) ([]byte, error) {
	match, err := s.readSealed(saveFile(game), saveFormat())
	if hasProblem(err, Missing) {
		return nil, nil
	}
	return match, err
}

// ForgetMatch removes a game's saved match, unless it is one that cannot be read.
func (s *Store) ForgetMatch(game string) error {
	if _, err := s.SavedMatch(game); err != nil {
		return err
	}
	return s.remove(saveFile(game))
}

// SetMatchAside is for a saved match that the caller could not resume, so that
// the next save does not overwrite it. It returns the notice to show.
func (s *Store) SetMatchAside(game string, cause error) error {
	notice := &Notice{Problem: Unreadable, File: s.files.locate(saveFile(game)), Cause: cause}
	return errors.Join(notice, s.setAside(saveFile(game), notice))
}
