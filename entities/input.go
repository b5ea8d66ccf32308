package entities

// MaxCommandSize is the most bytes in one command.
const MaxCommandSize = 16 << 10

// Held is an input that stands until it changes, such as a paddle's direction.
// Each game gives its bits a meaning; 0 is hands off.
type Held uint32

// Input is what people, bots, rooms and replays all produce: a command, which
// is applied exactly once, or else a new held value.
type Input struct {
	Seat    Seat
	Held    Held
	Command []byte
}

// IsCommand tells a command from a change of the held value.
func (in Input) IsCommand() bool { return len(in.Command) > 0 }

// Inputs is all that a game gets for one tick.
type Inputs struct {
	// Held has the standing value of each seat.
	Held []Held
	// Commands are in the order of their seats, and then of their arrival.
	Commands []Input
}
