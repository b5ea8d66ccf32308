package replay

import (
	"encoding/binary"

	"quintet/entities"
)

// journal is a match's inputs, packed. Each is the ticks since the one before,
// a byte with the seat and whether it is a command, and then the held value or
// the command's length and bytes. A tick without input takes no room.
type journal []byte

const commandFlag = 0x80

// bookmark is a place in a journal: an offset, and the tick of the input before it.
type bookmark struct{ offset, tick int }

// add appends an input that was new in the step from tick to tick+1.
func (j *journal) add(end bookmark, tick int, input entities.Input) bookmark {
	data := binary.AppendUvarint(*j, uint64(tick-end.tick))
	if input.IsCommand() {
		data = binary.AppendUvarint(append(data, byte(input.Seat)|commandFlag), uint64(len(input.Command)))
		data = append(data, input.Command...)
	} else {
		data = binary.AppendUvarint(append(data, byte(input.Seat)), uint64(input.Held))
	}
	*j = data
	return bookmark{offset: len(data), tick: tick}
}

// next returns the input after a bookmark, and the bookmark after that.
func (j journal) next(at bookmark) (input entities.Input, after bookmark, ok bool) {
	data := j[at.offset:]
	gap, size := binary.Uvarint(data)
	if size <= 0 || size == len(data) || gap > uint64(maxTicks-at.tick) {
		return input, at, false
	}
	kind, data := data[size], data[size+1:]
	value, size := binary.Uvarint(data)
	if size <= 0 {
		return input, at, false
	}
	data = data[size:]
	input.Seat = entities.Seat(kind &^ commandFlag)
	switch {
	case kind&commandFlag == 0:
		input.Held = entities.Held(value)
	case value > uint64(min(len(data), entities.MaxCommandSize)):
		return input, at, false
	default:
		input.Command, data = data[:value:value], data[value:]
	}
	return input, bookmark{offset: len(j) - len(data), tick: at.tick + int(gap)}, true
}

// find returns the bookmark before the first input of a tick or a later one.
func (j journal) find(tick int) bookmark {
	var at bookmark
	for {
		_, after, ok := j.next(at)
		if !ok || after.tick >= tick {
			return at
		}
		at = after
	}
}

// read appends the inputs of a tick and moves the bookmark past them.
func (j journal) read(inputs []entities.Input, at *bookmark, tick int) []entities.Input {
	for {
		input, after, ok := j.next(*at)
		if !ok || after.tick > tick {
			return inputs
		}
		inputs, *at = append(inputs, input), after
	}
}
