package store

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
)

// maxReplays is the most recent replays that are kept.
const maxReplays = 50

const replayExtension = ".qreplay"

// Recent is a replay in the store. Its file is a plain replay, which can be passed on.
type Recent struct {
	Game string
	Date time.Time
	Size int64
	// File is where a person would find it.
	File string

	name string
}

// AddReplay keeps a replay, and drops the oldest ones beyond the limits of number and size.
func (s *Store) AddReplay(game string, replay []byte) error {
	added := "replays/" + uniqueStamp() + "-" + url.PathEscape(game) + replayExtension
	if err := s.write(added, replay); err != nil {
		return err
	}
	recents, err := s.Replays()
	var size int64
	for i, recent := range recents {
		// The new one may not sort first, if the clock has been set back.
		if size += recent.Size; (i >= maxReplays || size > replayBudget) && recent.name != added {
			_ = s.remove(recent.name) // The next replay tries again.
		}
	}
	return err
}

// Replays lists the recent replays, newest first. Files that the store did not name are left out.
func (s *Store) Replays() ([]Recent, error) {
	entries, err := s.list("replays")
	var recents []Recent
	for _, file := range slices.Backward(entries) {
		stem, isReplay := strings.CutSuffix(path.Base(file.name), replayExtension)
		parts := strings.SplitN(stem, "-", 4) // day, time, unique part, game
		if !isReplay || len(parts) < 4 || path.Dir(file.name) != "replays" {
			continue
		}
		if date, err := time.Parse(stampLayout, parts[0]+"-"+parts[1]); err == nil {
			recents = append(recents, Recent{parts[3], date.Local(), file.size, s.files.locate(file.name), file.name})
		}
	}
	return recents, err
}

// Replay returns the bytes of a recent replay.
func (s *Store) Replay(recent Recent) ([]byte, error) { return s.read(recent.name) }
