package battleship

import "encoding/json"

// Report implements entities.Reporter. Each list has a number for each seat.
func (b *Battle) Report() (json.RawMessage, error) {
	var report struct {
		Rounds int    `json:"rounds"`
		Shots  [2]int `json:"shots"`
		Hits   [2]int `json:"hits"`
		Sunk   [2]int `json:"sunk"`
	}
	report.Rounds = b.Round
	for seat := range b.Sides {
		report.Shots[seat] = len(b.Sides[seat].Shots)
		report.Hits[seat], report.Sunk[seat] = b.Sides[seat].Score()
	}
	return json.Marshal(report)
}
