package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"path"
	"time"

	"github.com/fxamacker/cbor/v2"
)

// A record's file never changes. An improvement is written as a new file, and
// only then are the files that it covers removed. Readers merge all that they
// find, so two processes need no lock and cannot undo each other's work.

func recordFormat() envelope { return envelope{"record", 1} }

func recordsFolder(game string) string { return "records/" + url.PathEscape(game) }

func recordFolder(game, key string) string {
	hash := sha256.Sum256([]byte(key))
	return fmt.Sprintf("%s/%x", recordsFolder(game), hash[:12])
}

// Records returns all of a game's records by key, without their replays.
func (s *Store) Records(game string) (map[string]Record, error) {
	records, _, err := s.readRecords(recordsFolder(game), false)
	return records, err
}

// Record returns one record with its replay, and whether there is one.
func (s *Store) Record(game, key string) (Record, bool, error) {
	records, _, err := s.readRecords(recordFolder(game, key), true)
	record, found := records[key]
	return record, found, err
}

// Submit keeps whatever in a result betters the record of its key, and reports
// whether its score is the new best. A result with no date is dated now.
func (s *Store) Submit(game string, result Record) (bool, error) {
	if result.Date.IsZero() {
		result.Date = time.Now()
	}
	folder := recordFolder(game, result.Key)
	records, covered, readErr := s.readRecords(folder, true)
	old, found := records[result.Key]
	best := !found || result.Beats(old)
	if !best && result.Medal <= old.Medal && result.Stage <= old.Stage {
		return false, readErr
	}
	if found {
		result = old.merge(result)
	}
	contents, err := cbor.Marshal(result)
	if err != nil {
		return best, s.explain(folder, Unwritable, err)
	}
	if err := s.write(folder+"/"+uniqueStamp()+".record", recordFormat().seal(contents)); err != nil {
		return best, errors.Join(err, readErr)
	}
	for _, name := range covered {
		_ = s.remove(name) // One that stays is merged again, to no effect.
	}
	return best, readErr
}

// readRecords merges the files below a folder, and names those that it could read.
func (s *Store) readRecords(folder string, withReplays bool) (records map[string]Record, read []string, err error) {
	const attempts = 20
	for range attempts {
		var superseded bool
		if records, read, superseded, err = s.scanRecords(folder, withReplays); !superseded {
			break
		}
	}
	return records, read, err
}

func (s *Store) scanRecords(folder string, withReplays bool) (records map[string]Record, read []string, superseded bool, err error) {
	records = map[string]Record{}
	entries, err := s.list(folder)
	for _, file := range entries {
		if path.Ext(file.name) != ".record" {
			continue
		}
		record, fileErr := s.readRecord(file.name)
		if hasProblem(fileErr, Missing) {
			superseded = true
			continue
		}
		if fileErr != nil {
			err = cmp.Or(err, fileErr)
			continue
		}
		if !withReplays {
			record.Replay = nil
		}
		if other, found := records[record.Key]; found {
			record = other.merge(record)
		}
		records[record.Key], read = record, append(read, file.name)
	}
	return records, read, superseded, err
}

func (s *Store) readRecord(name string) (Record, error) {
	contents, err := s.readSealed(name, recordFormat())
	if err != nil {
		return Record{}, err
	}
	var record Record
	if err := cbor.Unmarshal(contents, &record); err != nil {
		return Record{}, s.refuse(name, &Notice{Problem: Corrupt, Cause: err})
	}
	return record, nil
}
