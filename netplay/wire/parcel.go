package wire

import (
	"fmt"
	"slices"
	"sync"

	"quintet/netplay/deflate"
)

const (
	// A room's larger messages are compressed and cut into parts, so that a
	// client on a slow line sees that something is arriving.
	packAbove = 1 << 10
	partSize  = 32 << 10
	// MaxFrame is the most bytes that a room sends in one piece.
	MaxFrame = 1 + partSize
)

// Parcel is a room's message on its way to any number of clients.
type Parcel struct {
	encoded []byte
	parts   func() [][]byte // nil for a small message
}

// Wrap encodes a message. It leaves compressing to the first call of Each,
// which can come from outside the room's lock.
func Wrap(message Message) Parcel {
	encoded := Encode(message)
	if len(encoded) <= packAbove {
		return Parcel{encoded: encoded}
	}
	return Parcel{encoded: encoded, parts: sync.OnceValue(func() (parts [][]byte) {
		for part := range slices.Chunk(deflate.Append(nil, encoded), partSize) {
			parts = append(parts, append([]byte{kindPart}, part...))
		}
		parts[len(parts)-1][0] = kindLastPart
		return parts
	})}
}

// Size returns the bytes of the message before compression.
func (p Parcel) Size() int { return len(p.encoded) }

// Each calls write with every frame of the parcel, until that fails.
func (p Parcel) Each(write func(frame []byte) error) error {
	if p.parts == nil {
		return write(p.encoded)
	}
	for _, part := range p.parts() {
		if err := write(part); err != nil {
			return err
		}
	}
	return nil
}

// Unwrapper turns a room's frames back into messages.
type Unwrapper struct{ packed []byte }

// Add takes the next frame. It returns no message until a parcel is whole.
func (u *Unwrapper) Add(frame []byte) (Message, error) {
	if len(frame) == 0 || (frame[0] != kindPart && frame[0] != kindLastPart) {
		return decodeFromRoom(frame)
	}
	if u.packed = append(u.packed, frame[1:]...); len(u.packed) > MaxFromRoom {
		return nil, fmt.Errorf("%w: more than %d MiB", ErrGarbled, MaxFromRoom>>20)
	}
	if frame[0] == kindPart {
		return nil, nil
	}
	encoded, err := deflate.Expand(u.packed, MaxFromRoom)
	u.packed = nil
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return decodeFromRoom(encoded)
}
