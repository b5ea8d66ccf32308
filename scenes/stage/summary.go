package stage

import (
	"slices"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/scenes/gfx"
)

// Summary is what the results screen shows.
type Summary struct {
	Headline string
	// Colour is the headline's; zero is Ink.
	Colour gfx.Colour
	Rows   []Row
	// NextStage, if set, is the stage of a campaign to offer next, counted from 1.
	NextStage int
	// Record is the player's result, if it is worth keeping. The stage fills in
	// its key, date and replay.
	Record *store.Record
}

// Row is one line of a Summary.
type Row struct {
	// Seat puts its emblem before the label, unless it is entities.Watcher.
	Seat         entities.Seat
	Label, Value string
}

// Fact returns a row that belongs to no seat.
func Fact(label, value string) Row { return Row{Seat: entities.Watcher, Label: label, Value: value} }

// Wins returns the headline for a seat that has won under a name, and its colour.
func (e Env) Wins(seat entities.Seat, name string) (string, gfx.Colour) {
	return e.Tf("%s wins", name), e.SeatColour(seat)
}

// Ranked returns so many seats in the order of compare. Equals keep their order.
func Ranked(count int, compare func(a, b entities.Seat) int) []entities.Seat {
	seats := make([]entities.Seat, count)
	for i := range seats {
		seats[i] = entities.Seat(i)
	}
	slices.SortStableFunc(seats, compare)
	return seats
}
