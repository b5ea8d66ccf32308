package levels

import (
	"fmt"
	"strings"

	"quintet/entities"
)

// Lines walks through a level's text and knows where it is, for the sake of errors.
type Lines struct {
	File string
	Rest string // what is still to be read
	Line int    // the one that Next returned last, counted from 1
}

// LinesOf starts at the top of a level's Text.
func LinesOf(level entities.Level) Lines { return Lines{File: level.Name, Rest: Text(level)} }

// Next returns the next line as it was written, without its line feed.
func (l *Lines) Next() (text string, ok bool) {
	if l.Rest == "" {
		return "", false
	}
	text, l.Rest, _ = strings.Cut(l.Rest, "\n")
	l.Line++
	return text, true
}

// NextFilled is Next, but skips blank lines and drops the space round the text.
func (l *Lines) NextFilled() (text string, ok bool) {
	for {
		text, ok = l.Next()
		if text = strings.TrimSpace(text); !ok || text != "" {
			return text, ok
		}
	}
}

// Fault returns an Error at the line that was read last.
func (l *Lines) Fault(format string, args ...any) error { return l.FaultAt(l.Line, format, args...) }

// FaultAt returns an Error at a line. That of an empty file is at line 1.
func (l *Lines) FaultAt(line int, format string, args ...any) error {
	return &Error{File: l.File, Line: max(line, 1), Cause: fmt.Sprintf(format, args...)}
}

// Error is a fault at one line of a level file.
type Error struct {
	File  string
	Line  int // counted from 1
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }
