// Package wire is what clients and rooms say to each other. A message is a
// byte for its kind and then its fields, in package codec's encoding. It knows
// nothing of sockets, and trusts no byte that it reads.
package wire

import (
	"errors"
	"fmt"

	"quintet/entities"
	"quintet/entities/codec"
)

// Protocol is raised by any change to a message. Only the start of Hello and
// the whole of Goodbye must stay as they are, so that any two versions can
// tell each other that they differ.
const Protocol = 1

// The most bytes in a message.
const (
	// MaxFromClient holds for all but an upload.
	MaxFromClient = entities.MaxCommandSize + 64
	// MaxFromRoom holds before and after compression.
	MaxFromRoom = 64 << 20

	maxText = 4 << 10
)

// Message is any of this package's messages, by pointer.
type Message interface {
	codec.Value
	kind() byte
}

const (
	kindHello byte = iota
	kindGoodbye

	kindInput
	kindPing
	kindAsk
	kindUpload
	kindNeed

	kindWelcome
	kindNotice
	kindChosen
	kindRoster
	kindPong
	kindSeating
	kindStart
	kindSnapshot
	kindTicks
	kindView
	kindReplay

	kindPart
	kindLastPart
)

// ErrGarbled is wrapped by every error of decoding.
var ErrGarbled = errors.New("garbled message")

// Encode returns a message's bytes.
func Encode(message Message) []byte {
	return codec.Save(append(make([]byte, 0, 32), message.kind()), message)
}

// IsUpload tells from a client's first byte that its message carries a level.
func IsUpload(first byte) bool { return first == kindUpload }

// DecodeFromClient reads a client's message, which may share memory with data.
func DecodeFromClient(data []byte) (Message, error) {
	return decode(data, func(kind byte) Message {
		switch kind {
		case kindHello:
			return &Hello{}
		case kindInput:
			return &Input{}
		case kindPing:
			return &Ping{}
		case kindAsk, kindUpload:
			return &Ask{}
		case kindNeed:
			return &Need{}
		}
		return nil
	})
}

func decodeFromRoom(data []byte) (Message, error) {
	return decode(data, func(kind byte) Message {
		switch kind {
		case kindGoodbye:
			return &Goodbye{}
		case kindWelcome:
			return &Welcome{}
		case kindNotice:
			return &Notice{}
		case kindChosen:
			return &Chosen{}
		case kindRoster:
			return &Roster{}
		case kindPong:
			return &Pong{}
		case kindSeating:
			return &Seating{}
		case kindStart:
			return &Start{}
		case kindSnapshot:
			return &Snapshot{}
		case kindTicks:
			return &Ticks{}
		case kindView:
			return &View{}
		case kindReplay:
			return &Replay{}
		}
		return nil
	})
}

func decode(data []byte, blank func(kind byte) Message) (Message, error) {
	if len(data) == 0 {
		return nil, fmt.Errorf("%w: empty", ErrGarbled)
	}
	message := blank(data[0])
	if message == nil {
		return nil, fmt.Errorf("%w: unknown kind %d", ErrGarbled, data[0])
	}
	err := codec.Load(data[1:], message)
	if hello, ok := message.(*Hello); ok && hello.Protocol > 0 && hello.Protocol != Protocol {
		return &Hello{Protocol: hello.Protocol}, nil // The rest is in a tongue that we do not speak.
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return message, nil
}
