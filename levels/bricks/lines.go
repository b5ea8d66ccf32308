package bricks

import (
	"fmt"
	"strings"

	"quintet/levels"
)

// lines walks through a file and knows where it is, for the sake of errors.
type lines struct {
	file   string
	rest   string
	number int // of the line that next returned last
}

// next returns the next line, without the space around it.
func (l *lines) next() (line string, ok bool) {
	if l.rest == "" {
		return "", false
	}
	line, l.rest, _ = strings.Cut(l.rest, "\n")
	l.number++
	return strings.TrimSpace(line), true
}

// nextFilled is next, but skips blank lines.
func (l *lines) nextFilled() (line string, ok bool) {
	for {
		if line, ok = l.next(); !ok || line != "" {
			return line, ok
		}
	}
}

func (l *lines) fail(format string, args ...any) error {
	return l.failAt(l.number, fmt.Sprintf(format, args...))
}

func (l *lines) failAt(line int, cause string) error {
	return &levels.Error{File: l.file, Line: max(line, 1), Cause: cause}
}

// keyed splits "Key: value" into a lower-case key and its value.
func keyed(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

// isHeading reports whether a line is just "Heading:", in any case.
func isHeading(line, heading string) bool {
	key, value, ok := keyed(line)
	return ok && value == "" && strings.EqualFold(key, heading)
}
