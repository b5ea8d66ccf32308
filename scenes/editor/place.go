package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"quintet/internal/store"
	"quintet/levels"
)

// place is where a level is saved: a file at an absolute path, or one of the
// user's levels by its name. It is empty for a level that has no place yet.
type place string

func (p place) isFile() bool { return filepath.IsAbs(string(p)) }

// read returns an error that is fs.ErrNotExist if nothing is there.
func (p place) read(s *store.Store, game string) ([]byte, error) {
	if !p.isFile() {
		return s.Level(game, string(p))
	}
	level, err := levels.ReadFile(string(p))
	return level.Data, err
}

// fingerprint tells what is there now from anything else. It is nil if nothing is.
func (p place) fingerprint(s *store.Store, game string) ([]byte, error) {
	data, err := p.read(s, game)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return fingerprint(data), err
}

func fingerprint(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// write replaces the whole level or changes nothing.
func (p place) write(s *store.Store, game string, data []byte) error {
	if !p.isFile() {
		return s.SaveLevel(game, string(p), data)
	}
	if err := writeFile(string(p), data); err != nil {
		return &store.Notice{Problem: store.Unwritable, File: string(p), Cause: err}
	}
	return nil
}

// writeFile respects what a rename alone would not: a link, and a file that is read-only.
func writeFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return errors.Unwrap(err)
		}
		if err := file.Close(); err != nil {
			return err
		}
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// named returns the place of a name that the player typed: beside p if that is
// a file, and else among the user's levels.
func (p place) named(name, extension string) (place, error) {
	if name == "." || !filepath.IsLocal(name) || filepath.Base(name) != name {
		return "", &store.Notice{Problem: store.BadName, File: fmt.Sprintf("%q", name)}
	}
	if filepath.Ext(name) != extension {
		name += extension
	}
	if p.isFile() {
		name = filepath.Join(filepath.Dir(string(p)), name)
	}
	return place(name), nil
}
