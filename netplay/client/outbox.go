package client

import (
	"bytes"
	"slices"
	"time"

	"quintet/entities"
	"quintet/netplay/wire"
)

const (
	// heldPause is the least time between changes of a held input that is not predicted.
	heldPause = 10 * time.Millisecond
	// maxPending is the most inputs that can wait for the room to take them.
	maxPending = 300
)

// outbox keeps this seat's inputs until the room's ticks have taken them, so
// that they can be predicted, and sent again on a new connection.
type outbox struct {
	round int
	send  func(wire.Message)
	// synced says that the room on this connection has told what it has received.
	synced  bool
	serial  int
	pending []wire.Input

	wanted   entities.Held
	held     entities.Held // as last sent
	doubtful bool          // a bot may have changed it since
	heldTick int
	heldAt   time.Time
}

// resume sends again what the room has not received.
func (o *outbox) resume(received int) {
	o.synced, o.serial = true, max(o.serial, received)
	for i := range o.pending {
		if o.pending[i].Serial > received {
			o.send(&o.pending[i])
		}
	}
}

func (o *outbox) post(input wire.Input) bool {
	if len(o.pending) >= maxPending {
		return false
	}
	if len(o.pending) > 0 {
		input.Tick = max(input.Tick, o.pending[len(o.pending)-1].Tick) // The room takes them in order.
	}
	o.serial++
	input.Round, input.Serial = o.round, o.serial
	o.pending = append(o.pending, input)
	if o.synced {
		o.send(&input)
	}
	return true
}

func (o *outbox) command(tick int, command []byte) {
	if len(command) <= entities.MaxCommandSize {
		o.post(wire.Input{Tick: tick, Command: bytes.Clone(command)})
	}
}

// flushHeld sends a changed held input, at most one for each tick. Tick 0 is as soon as possible.
func (o *outbox) flushHeld(tick int, now time.Time) bool {
	tooSoon := tick == o.heldTick && (tick > 0 || now.Sub(o.heldAt) < heldPause)
	if o.wanted == o.held && !o.doubtful || tooSoon || !o.post(wire.Input{Tick: tick, Held: o.wanted}) {
		return false
	}
	o.held, o.doubtful, o.heldTick, o.heldAt = o.wanted, false, tick, now
	return true
}

func (o *outbox) acknowledge(applied int) {
	o.pending = slices.DeleteFunc(o.pending, func(input wire.Input) bool { return input.Serial <= applied })
}

func (o *outbox) hasCommand() bool {
	return slices.ContainsFunc(o.pending, func(input wire.Input) bool { return len(input.Command) > 0 })
}

// expect appends the inputs that a tick should take. Those that are late go in the first unconfirmed one.
func (o *outbox) expect(inputs []entities.Input, seat entities.Seat, tick, unconfirmed int) []entities.Input {
	for i := range o.pending {
		if max(o.pending[i].Tick, unconfirmed) == tick {
			inputs = append(inputs, o.pending[i].For(seat))
		}
	}
	return inputs
}
