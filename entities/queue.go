package entities

import (
	"errors"
	"fmt"
)

// maxQueued is the most inputs of one seat that can wait for a tick.
const maxQueued = 64

// ErrRefused is wrapped by every error of Submit.
var ErrRefused = errors.New("input refused")

// Submit queues an input for the next tick.
func (r *Runner) Submit(input Input) error {
	if !r.HasSeat(input.Seat) {
		return fmt.Errorf("%w: no seat %d", ErrRefused, input.Seat)
	}
	if len(input.Command) > MaxCommandSize {
		return fmt.Errorf("%w: a command has at most %d bytes", ErrRefused, MaxCommandSize)
	}
	queued := 0
	for i, other := range r.queue {
		if other.Seat != input.Seat {
			continue
		}
		if !other.IsCommand() && !input.IsCommand() {
			r.queue[i] = input
			return nil
		}
		queued++
	}
	if queued >= maxQueued {
		return fmt.Errorf("%w: %d commands are waiting already", ErrRefused, maxQueued)
	}
	r.queue = append(r.queue, input)
	return nil
}

// Awaited returns the seats whose command the next tick still lacks.
func (r *Runner) Awaited() Seats {
	awaited := r.State.Pace().Waiting
	for _, input := range r.queue {
		if input.IsCommand() {
			awaited &^= SeatsOf(input.Seat)
		}
	}
	return awaited
}

// takeBatch spends the queue, except that a turn takes one command from each seat.
func (r *Runner) takeBatch() {
	byTurns := r.State.Pace().Waiting != 0
	var commanded Seats
	later := r.queue[:0]
	r.batch = r.batch[:0]
	for _, input := range r.queue {
		switch {
		case input.IsCommand() && byTurns && commanded.Has(input.Seat):
			later = append(later, input)
		case input.IsCommand():
			commanded |= SeatsOf(input.Seat)
			r.batch = append(r.batch, input)
		case input.Held != r.held[input.Seat]:
			r.batch = append(r.batch, input)
		}
	}
	r.queue = later
}
