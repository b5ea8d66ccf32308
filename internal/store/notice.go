package store

import (
	"errors"
	"fmt"
	"io/fs"
)

// Problem is what went wrong with a file. Its value can serve as the key of a translation.
type Problem string

// Problems in reading. If a write returns one, the old file was set aside and the write succeeded.
const (
	Missing    Problem = "missing"
	Corrupt    Problem = "corrupt"
	Newer      Problem = "newer"
	Unreadable Problem = "unreadable"
)

// Problems in writing. What was stored before is still there.
const (
	Full       Problem = "full"
	ReadOnly   Problem = "read-only"
	BadName    Problem = "bad-name"
	Unwritable Problem = "unwritable"
)

// Notice is something about a file that the player should be told.
type Notice struct {
	Problem Problem
	// File is where a person would find the file.
	File string
	// Line is the line at fault in a text file, counted from 1, or else 0.
	Line int
	// KeptAs is where the file was moved to. It is empty if the file was left as it is.
	KeptAs string
	// Cause has the details, in English. It may be nil.
	Cause error
}

// WriteFailed reports whether an error of a method that writes means that nothing was written.
func WriteFailed(err error) bool {
	notice, ok := errors.AsType[*Notice](err)
	return ok && notice.Problem.inWriting()
}

func (p Problem) inWriting() bool {
	return p == Full || p == ReadOnly || p == BadName || p == Unwritable
}

func (n *Notice) Error() string {
	text := n.File
	if n.Line > 0 {
		text += fmt.Sprintf(":%d", n.Line)
	}
	text += ": " + n.Problem.sentence()
	if n.Cause != nil {
		text += fmt.Sprintf(" (%v)", n.Cause)
	}
	if n.KeptAs != "" {
		text += "; it is kept as " + n.KeptAs
	}
	return text
}

func (n *Notice) Unwrap() error { return n.Cause }

func (p Problem) sentence() string {
	return map[Problem]string{
		Missing:    "no such file",
		Corrupt:    "the file has a fault",
		Newer:      "the file is from a newer version of Quintet",
		Unreadable: "the file cannot be read",
		Full:       "not saved, because there is no room left",
		ReadOnly:   "not saved, because the folder is read-only",
		BadName:    "a file cannot have this name",
		Unwritable: "not saved",
	}[p]
}

// explain turns a medium's error into a notice of the problem, or of a more exact one.
func (s *Store) explain(name string, problem Problem, err error) error {
	switch {
	case err == nil:
		return nil
	case problem == Unreadable && errors.Is(err, fs.ErrNotExist):
		problem = Missing
	case problem == Unwritable && isFull(err):
		problem = Full
	case problem == Unwritable && isReadOnly(err):
		problem = ReadOnly
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // Its path may be that of a temporary file.
	}
	return &Notice{Problem: problem, File: s.files.locate(name), Cause: err}
}

func hasProblem(err error, problem Problem) bool {
	notice, ok := errors.AsType[*Notice](err)
	return ok && notice.Problem == problem
}
