// Package store keeps what outlives a run of the game: settings, records, saved
// matches, recent replays, users' levels and crash reports. They are files under
// the user's configuration folder, or local storage in a browser. It knows no
// game and nothing of what is in a replay.
//
// Every write is atomic, and a file that cannot be read is never overwritten.
// Every error holds a *Notice, and comes with the best value that could be had,
// so a caller can always show the notice and carry on.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"sync"
	"time"
)

// Store is one user's files. Goroutines and processes may use them at once.
type Store struct {
	files medium

	settingsLock sync.Mutex
	// seenSettings is what the caller last had, to tell its changes from those of others.
	seenSettings *Settings
}

// medium is where files are kept. Names have forward slashes.
type medium interface {
	// read fails with fs.ErrNotExist if there is no such file.
	read(name string) ([]byte, error)
	// write replaces the whole file or changes nothing.
	write(name string, data []byte) error
	move(from, to string) error
	remove(name string) error
	// list returns the files in a folder and below it, sorted by name.
	list(folder string) ([]entry, error)
	// locate says where a person would find a file.
	locate(name string) string
}

type entry struct {
	name string
	size int64
}

// Location says where the files are.
func (s *Store) Location() string { return s.files.locate("") }

func (s *Store) read(name string) ([]byte, error) {
	data, err := s.files.read(name)
	return data, s.explain(name, Unreadable, err)
}

func (s *Store) write(name string, data []byte) error {
	return s.explain(name, Unwritable, s.files.write(name, data))
}

func (s *Store) remove(name string) error {
	if err := s.files.remove(name); !errors.Is(err, fs.ErrNotExist) {
		return s.explain(name, Unwritable, err)
	}
	return nil
}

func (s *Store) list(folder string) ([]entry, error) {
	entries, err := s.files.list(folder)
	return entries, s.explain(folder, Unreadable, err)
}

// setAside moves a file that could not be read out of harm's way, and adds the place to its notice.
func (s *Store) setAside(name string, notice *Notice) error {
	kept := path.Join("unreadable", uniqueStamp()+"-"+path.Base(name))
	if err := s.files.move(name, kept); err != nil {
		return s.explain(name, Unwritable, err)
	}
	notice.KeptAs = s.files.locate(kept)
	return nil
}

// replace writes a file, given what came of reading the one that is there. If
// that one had to be set aside, its notice is returned though the write succeeded.
func (s *Store) replace(name string, data []byte, readErr error) error {
	notice, unread := errors.AsType[*Notice](readErr)
	if !unread || notice.Problem == Missing {
		return s.write(name, data)
	}
	if notice.KeptAs == "" {
		if err := s.setAside(name, notice); err != nil {
			return err
		}
	}
	return errors.Join(s.write(name, data), notice)
}

const stampLayout = "20060102-150405.000000"

// uniqueStamp returns a name that sorts by time and that no other process has.
func uniqueStamp() string { return stampAt(time.Now()) }

func stampAt(when time.Time) string {
	return fmt.Sprintf("%s-%08x", when.UTC().Format(stampLayout), rand.Uint32())
}
