// Package board is the contract between the level editor and a game: a level
// as something to paint on, or to place things on. It knows no game, and
// nothing of input, files or undo.
package board

import (
	"context"

	"quintet/entities"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// Format is a game's part of the editor.
type Format struct {
	// Extension ends the name of a new file, as in ".txt".
	Extension string
	// Blank returns the file that a new level starts as.
	Blank func() []byte
	// New returns a document, which is loaded before any other use.
	New func(env Env) Document
	// Check says whether a page of a file can be finished. It runs beside the frames.
	Check func(ctx context.Context, l *locale.Locale, level entities.Level, page int) Verdict
	// PageOption is the option that starts a match at a page, counted from 1.
	PageOption string
	// Testers take the seats in a test-play; none means the level's usual players.
	Testers []entities.Who
}

// Document is a level file that is being edited. It is also a Table if it has
// things to place, and a Book if it has pages. Its own format is all that is
// kept of it, for undo and in drafts.
type Document interface {
	// Load replaces the level, which may be unfinished. It keeps the tools as they are.
	Load(level entities.Level) error
	Write() ([]byte, error)
	Extent() Extent
	// Tools returns the palette. The first is the eraser.
	Tools() []Tool
	Settings() []ui.Item
	Draw(sight Sight)
}

// Extent is the lie of a level, in its own units with Y down.
type Extent struct {
	// World is all that can be reached, and Home the part to show first.
	World, Home gfx.Rect
	// Cell is the top left one of a level that is painted.
	Cell gfx.Rect
	// Furthest and Closest bound the zoom, in screen units to one of the level's.
	Furthest, Closest float64
}

// Sight is how a level is to be drawn.
type Sight struct {
	// Transform leads from the level to Area, which is in screen units.
	gfx.Transform
	Area gfx.Rect
	// Revision changes whenever the level does.
	Revision int
}

// Visible returns the part of the level that is on the screen.
func (s Sight) Visible() gfx.Rect { return s.Inverse().Rect(s.Area) }

// Verdict is what a check found.
type Verdict struct {
	Text  string
	Sound bool
	// Spots are the places at fault.
	Spots []gfx.Vec
}

// Sound returns the verdict on a level that can be finished.
func Sound(text string) Verdict { return Verdict{Text: text, Sound: true} }

// Fault returns the verdict on a level that needs more work.
func Fault(text string, spots ...gfx.Vec) Verdict { return Verdict{Text: text, Spots: spots} }
