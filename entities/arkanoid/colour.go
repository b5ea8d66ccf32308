package arkanoid

import "quintet/entities"

// Colour belongs to a paddle, a ball or a block. A paddle's colour is its seat.
type Colour uint8

// Neither is the colour of walls and of the special block. In a Cell it lets
// the match's seed choose.
const (
	Red Colour = iota
	Blue
	Neither
)

// Other returns blue for red and red for blue.
func (c Colour) Other() Colour { return c ^ 1 }

// Seat returns the seat of the paddle of that colour, or Watcher for Neither.
func (c Colour) Seat() entities.Seat {
	if c > Blue {
		return entities.Watcher
	}
	return entities.Seat(c)
}

func (c Colour) String() string { return [...]string{"red", "blue", "neither"}[min(c, Neither)] }

// Colours returns the two colours in the order of their seats.
func Colours() [2]Colour { return [2]Colour{Red, Blue} }
