package wire

import (
	"math"

	"quintet/entities"
	"quintet/entities/codec"
)

// Input is a client's input for its own seat; there is no way to name another.
type Input struct {
	Round int
	// Serial counts the member's inputs in this round from 1, so that one sent again is known.
	Serial int
	// Tick is the one that the input is meant for. If that has passed, it goes in the next.
	Tick    int
	Held    entities.Held
	Command []byte
}

// Transfer lists the fields.
func (m *Input) Transfer(c *codec.Codec) {
	count(c, &m.Round)
	count(c, &m.Serial)
	count(c, &m.Tick)
	codec.Int(c, &m.Held)
	codec.Bytes(c, &m.Command, entities.MaxCommandSize)
}

// For returns the input as a seat's.
func (m *Input) For(seat entities.Seat) entities.Input {
	return entities.Input{Seat: seat, Held: m.Held, Command: m.Command}
}

// Seating is a member's own part in the Start that follows. The two are apart
// so that a room compresses a level once, however often its players come back.
type Seating struct {
	Seat entities.Seat
	// Received is the serial of the member's last input to reach the room.
	Received int
}

// Transfer lists the fields.
func (m *Seating) Transfer(c *codec.Codec) {
	m.Seat.Transfer(c)
	count(c, &m.Received)
}

// Start brings a client into a match, or with Round 0 out of it. A Snapshot follows.
type Start struct {
	Round int
	// Setup has no seed if the game is secret.
	Setup entities.Setup
}

// Transfer lists the fields.
func (m *Start) Transfer(c *codec.Codec) {
	count(c, &m.Round)
	m.Setup.Transfer(c)
}

// Snapshot replaces all that a client has of the match.
type Snapshot struct{ State []byte }

// Transfer lists the fields.
func (m *Snapshot) Transfer(c *codec.Codec) { codec.Bytes(c, &m.State, MaxFromRoom) }

// Stamped is an input that was new in the step from Tick to Tick+1.
type Stamped struct {
	Tick int
	entities.Input
}

// Check is the checksum of the state at a tick. Tick 0 stands for none.
type Check struct {
	Tick int
	Sum  uint64
}

// Ticks confirms the match up to a tick, with every input since the last Ticks or Snapshot.
type Ticks struct {
	Upto   int
	Inputs []Stamped
	Check  Check
	// Applied is the serial of the member's last input that these ticks have taken.
	Applied int
	// Awaited are the seats whose command the next tick lacks.
	Awaited entities.Seats
}

// Transfer lists the fields.
func (m *Ticks) Transfer(c *codec.Codec) {
	count(c, &m.Upto)
	oldest := m.Upto
	codec.List(c, &m.Inputs, math.MaxInt32, func(input *Stamped) {
		age := m.Upto - input.Tick
		if codec.Range(c, &age, 1, oldest); c.Loading() {
			input.Tick, oldest = m.Upto-age, age
		}
		input.Transfer(c)
	})
	if codec.Range(c, &m.Check.Tick, 0, m.Upto); m.Check.Tick > 0 {
		codec.Int(c, &m.Check.Sum)
	}
	count(c, &m.Applied)
	codec.Int(c, &m.Awaited)
}

// View is one tick of a secret game, as one seat may know it.
type View struct {
	State  []byte
	Events []entities.Event
}

// Transfer lists the fields.
func (m *View) Transfer(c *codec.Codec) {
	codec.Bytes(c, &m.State, MaxFromRoom)
	codec.List(c, &m.Events, math.MaxInt32, func(event *entities.Event) { event.Transfer(c) })
}

// Replay is the file of the finished match.
type Replay struct{ File []byte }

// Transfer lists the fields.
func (m *Replay) Transfer(c *codec.Codec) { codec.Bytes(c, &m.File, MaxFromRoom) }

func (*Input) kind() byte    { return kindInput }
func (*Seating) kind() byte  { return kindSeating }
func (*Start) kind() byte    { return kindStart }
func (*Snapshot) kind() byte { return kindSnapshot }
func (*Ticks) kind() byte    { return kindTicks }
func (*View) kind() byte     { return kindView }
func (*Replay) kind() byte   { return kindReplay }
