package battleship

import (
	"encoding/json"

	"quintet/entities"
)

// SunkBy returns how many vessels a seat has sunk. Those that a blast sank
// unannounced count once the enemy's sea is on show, or the enemy is beaten.
func (b *Battle) SunkBy(seat entities.Seat) int {
	switch enemy := &b.Sides[Enemy(seat)]; {
	case enemy.Sea != nil:
		return FleetSize - enemy.Sea.Afloat()
	case enemy.Beaten:
		return FleetSize
	}
	_, announced := b.Sides[seat].Score()
	return announced
}

// Report implements entities.Reporter. Each list has a number for each seat.
func (b *Battle) Report() (json.RawMessage, error) {
	var report struct {
		Rounds int    `json:"rounds"`
		Shots  [2]int `json:"shots"`
		Hits   [2]int `json:"hits"`
		Sunk   [2]int `json:"sunk"`
	}
	report.Rounds = b.Round
	for seat := range entities.Seat(len(b.Sides)) {
		report.Shots[seat] = len(b.Sides[seat].Shots)
		report.Hits[seat], _ = b.Sides[seat].Score()
		report.Sunk[seat] = b.SunkBy(seat)
	}
	return json.Marshal(report)
}
