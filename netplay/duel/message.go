// Package duel plays battleship against another program over the published TCP
// protocol. The other program takes a seat in an ordinary match, which holds
// only what this side knows, so bots, the window and replays need nothing
// special. The package knows nothing of rooms or of the command line.
package duel

import (
	"errors"
	"fmt"
	"io"
)

// kind is the first byte of a message.
type kind byte

const (
	nameKind kind = iota + 1
	shotKind
	answerKind
	// goneKind is our one extension: a fleet is gone although "sunk" was said
	// fewer than 18 times.
	goneKind
)

func (k kind) String() string {
	return [...]string{"a name", "a shot", "an answer", "the end of its fleet"}[k-nameKind]
}

// MaxName is the most bytes in a name.
const MaxName = 255

// message is one message as it is on the wire. What the bytes of a shot or an
// answer mean depends on the Dialect.
type message struct {
	kind kind
	body []byte
}

func (m message) bytes() []byte {
	head := []byte{byte(m.kind)}
	if m.kind == nameKind {
		head = append(head, byte(len(m.body)))
	}
	return append(head, m.body...)
}

// readMessage reads one message by its length, however the bytes were split or
// joined. It returns io.EOF only between messages.
func readMessage(r io.Reader) (message, error) {
	var head [1]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return message{}, err
	}
	m := message{kind: kind(head[0])}
	var err error
	switch m.kind {
	case nameKind:
		if _, err = io.ReadFull(r, head[:]); err == nil {
			m.body = make([]byte, head[0])
		}
	case shotKind, answerKind:
		m.body = make([]byte, 2)
	case goneKind:
	default:
		return message{}, fmt.Errorf("%w: it sent the byte %d where a message should start; "+
			"if its name has an accent, it may have miscounted the length", ErrProtocol, head[0])
	}
	if err == nil {
		_, err = io.ReadFull(r, m.body)
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return m, err
}
