package entities

import "strconv"

// Level is the file that a match is played on, byte for byte. Matches carry
// the file itself, so a room or a replay needs nothing from anyone's disk.
type Level struct {
	Name string
	Data []byte
}

// Player is who holds a seat.
type Player struct {
	Who  Who
	Name string
}

// Setup is all that is settled before a match starts.
type Setup struct {
	Game    string
	Level   Level
	Mode    string
	Players []Player
	Seed    uint64
	Options map[string]string
}

// The values of an option that is a switch.
const (
	Off = "off"
	On  = "on"
)

// Switch reports whether an option is on.
func (s Setup) Switch(option string) bool { return s.Options[option] == On }

// Number returns an option that is a number, and 0 for any other value.
func (s Setup) Number(option string) int {
	n, _ := strconv.Atoi(s.Options[option])
	return n
}

// Humans returns the seats that people hold.
func (s Setup) Humans() Seats {
	var seats Seats
	for seat, player := range s.Players {
		if player.Who == Human {
			seats |= SeatsOf(Seat(seat))
		}
	}
	return seats
}
