package entities

import (
	"iter"
	"math/bits"
)

// MaxSeats is the most players in one match.
const MaxSeats = 16

// Seat is a player's place in a match, counted from 0.
type Seat int8

// Watcher stands for someone who has no seat.
const Watcher Seat = -1

// Seats is a set of seats.
type Seats uint16

// SeatsOf returns the set of the given seats. A Watcher adds nothing.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		if seat >= 0 {
			set |= 1 << seat
		}
	}
	return set
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&SeatsOf(seat) != 0 }

// Count returns the number of seats in the set.
func (s Seats) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest seat, or Watcher if the set is empty.
func (s Seats) First() Seat {
	if s == 0 {
		return Watcher
	}
	return Seat(bits.TrailingZeros16(uint16(s)))
}

// All yields the seats in rising order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Who says what sits in a seat.
type Who string

// A seat holds a person, one of our bots at some strength, or another program.
const (
	Human   Who = "human"
	Easy    Who = "easy"
	Medium  Who = "medium"
	Hard    Who = "hard"
	Program Who = "program"
)

// Strengths returns the strengths of our bots, weakest first.
func Strengths() []Who { return []Who{Easy, Medium, Hard} }

// IsBot reports whether w is one of our own bots.
func (w Who) IsBot() bool { return w == Easy || w == Medium || w == Hard }
