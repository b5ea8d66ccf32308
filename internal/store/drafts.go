package store

import (
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"
)

const draftExtension = ".draft"

// Draft is a level with changes that the editor has not saved.
type Draft struct {
	// ID tells it from the game's other drafts.
	ID   string    `cbor:"-"`
	Date time.Time `cbor:"date"`
	Name string    `cbor:"name"`
	// Place is where it is meant to be saved, and Seen the SHA-256 of what was there.
	Place string `cbor:"place"`
	Seen  []byte `cbor:"seen"`
	// Lost is a word of what was there that saving would drop.
	Lost string `cbor:"lost"`
	// Level is in its game's format, and Page is the stage or track that was on show.
	Level []byte `cbor:"level"`
	Page  int    `cbor:"page"`
}

// NewDraftID returns an id that no other draft has.
func NewDraftID() string { return uniqueStamp() }

func draftFormat() envelope { return envelope{"draft", 1} }

func draftsFolder(game string) string { return "drafts/" + url.PathEscape(game) }

func draftFile(game, id string) string { return path.Join(draftsFolder(game), id+draftExtension) }

// SaveDraft dates a draft and keeps it, in place of any with its id.
func (s *Store) SaveDraft(game string, draft Draft) error {
	draft.Date = time.Now()
	data, err := cbor.Marshal(draft)
	if err != nil {
		return s.explain(draftFile(game, draft.ID), Unwritable, err)
	}
	return s.write(draftFile(game, draft.ID), draftFormat().seal(data))
}

// Drafts returns those of a game that can be read, the latest first.
func (s *Store) Drafts(game string) ([]Draft, error) {
	entries, trouble := s.list(draftsFolder(game))
	var drafts []Draft
	for _, file := range slices.Backward(entries) {
		id, isDraft := strings.CutSuffix(path.Base(file.name), draftExtension)
		if !isDraft {
			continue
		}
		if draft, err := s.readDraft(file.name); err != nil {
			trouble = errors.Join(trouble, err)
		} else {
			draft.ID = id
			drafts = append(drafts, draft)
		}
	}
	slices.SortStableFunc(drafts, func(a, b Draft) int { return b.Date.Compare(a.Date) })
	return drafts, trouble
}

func (s *Store) readDraft(name string) (draft Draft, err error) {
	data, err := s.readSealed(name, draftFormat())
	if err != nil {
		return draft, err
	}
	// A file's name need not be UTF-8.
	decoder, err := cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode()
	if err == nil {
		err = decoder.Unmarshal(data, &draft)
	}
	if err != nil {
		return draft, s.refuse(name, &Notice{Problem: Corrupt, Cause: err})
	}
	return draft, nil
}

// ForgetDraft removes a draft, if it is there.
func (s *Store) ForgetDraft(game, id string) error { return s.remove(draftFile(game, id)) }
