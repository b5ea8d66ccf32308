package store

import "io/fs"

// nowhere is the medium of a user who has no place for files. It is empty and stays so.
type nowhere struct{ cause error }

func (nowhere) read(string) ([]byte, error)  { return nil, fs.ErrNotExist }
func (n nowhere) write(string, []byte) error { return n.cause }
func (n nowhere) move(_, _ string) error     { return n.cause }
func (nowhere) remove(string) error          { return fs.ErrNotExist }
func (nowhere) list(string) ([]entry, error) { return nil, nil }
func (nowhere) locate(name string) string    { return name }
