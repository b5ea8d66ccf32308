package shell

import (
	"errors"
	"fmt"

	"quintet/internal/store"
	"quintet/scenes/locale"
)

// Explain returns an error in the player's words, as far as they are known.
func (a *App) Explain(err error) string {
	notice, ok := errors.AsType[*store.Notice](err)
	if !ok {
		return err.Error()
	}
	text := a.T(map[store.Problem]locale.Phrase{
		store.Missing:    "A file is missing:",
		store.Corrupt:    "A file is damaged:",
		store.Newer:      "A file is from a newer version of Quintet:",
		store.Unreadable: "A file cannot be read:",
		store.Full:       "Not saved, because there is no room left:",
		store.ReadOnly:   "Not saved, because the folder is read-only:",
		store.BadName:    "A file cannot have this name:",
		store.Unwritable: "Not saved:",
	}[notice.Problem]) + " " + notice.File
	if notice.Line > 0 {
		text += fmt.Sprintf(":%d", notice.Line)
	}
	if notice.Cause != nil {
		text += fmt.Sprintf(" (%v)", notice.Cause)
	}
	if notice.KeptAs != "" {
		text += "\n" + a.Tf("It is kept as %s", notice.KeptAs)
	}
	return text
}
