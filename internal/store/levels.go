package store

import (
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNameSize is in bytes, and well within what any file system allows.
const maxNameSize = 120

func levelsFolder(game string) string { return "levels/" + url.PathEscape(game) }

// Levels returns the file names of the user's own levels for a game, in order.
func (s *Store) Levels(game string) ([]string, error) {
	entries, err := s.list(levelsFolder(game))
	var names []string
	for _, file := range entries {
		if folder, name := path.Split(file.name); folder == levelsFolder(game)+"/" && isPlainName(name) {
			names = append(names, name)
		}
	}
	return names, err
}

// Level returns one of the user's levels, which is a plain file in its game's format.
func (s *Store) Level(game, name string) ([]byte, error) {
	file, err := levelFile(game, name)
	if err != nil {
		return nil, err
	}
	return s.read(file)
}

// SaveLevel keeps a level under a file name, in place of any other of that name.
func (s *Store) SaveLevel(game, name string, level []byte) error {
	file, err := levelFile(game, name)
	if err != nil {
		return err
	}
	return s.write(file, level)
}

func levelFile(game, name string) (string, error) {
	if !isPlainName(name) {
		return "", &Notice{Problem: BadName, File: name}
	}
	return levelsFolder(game) + "/" + name, nil
}

// isPlainName reports whether name is that of a visible file in one folder.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && len(name) <= maxNameSize && utf8.ValidString(name) &&
		name == strings.Trim(name, ". ") &&
		!strings.ContainsAny(name, `/\:*?"<>|`) && !strings.ContainsFunc(name, unicode.IsControl)
}
