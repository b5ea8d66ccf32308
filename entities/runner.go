package entities

import (
	"context"
	"errors"
	"fmt"
	"time"

	"quintet/physics"
)

// maxQueued is the most inputs of one seat that can wait for a tick.
const maxQueued = 64

// ErrRefused is wrapped by every error of Submit.
var ErrRefused = errors.New("input refused")

// Runner plays a match: it gathers the inputs of people and bots and takes
// ticks at the game's pace. The window, the room and sim all step through one.
// It is not safe for concurrent use.
type Runner struct {
	*Match
	// OnTick, if set, follows every tick, with the inputs that were new in it.
	// Its arguments are valid only during the call.
	OnTick func(inputs []Input, events []Event)
	// Quiet saves the cost of events when nobody reads them.
	Quiet bool
	// OnThought, if set, is called from another goroutine when a slow bot is done.
	OnThought func()

	clock    physics.Timestep
	thinkers []*thinker
	queue    []Input
	batch    []Input
	events   Events
	stepping bool
}

// NewRunner seats a bot wherever the setup names one of ours.
func NewRunner(match *Match) *Runner {
	r := &Runner{Match: match, thinkers: make([]*thinker, len(match.Setup.Players))}
	for seat, player := range match.Setup.Players {
		if player.Who.IsBot() {
			r.SetBot(Seat(seat), match.State.NewBot(Seat(seat), player.Who))
		}
	}
	return r
}

// SetBot hands a seat to a bot or, with nil, back to whoever submits for it.
func (r *Runner) SetBot(seat Seat, bot Bot) {
	if old := r.thinkers[seat]; old != nil {
		old.dismiss()
		r.thinkers[seat] = nil
		_ = r.Submit(Input{Seat: seat}) // A full queue only delays the release.
	}
	if bot != nil {
		r.thinkers[seat] = &thinker{bot: bot, lookedAt: -1}
		if !r.Awaited().Has(seat) && r.State.Pace().Waiting.Has(seat) {
			r.thinkers[seat].lookedAt = r.tick // The seat has made this turn's move already.
		}
	}
}

// Close dismisses the bots.
func (r *Runner) Close() {
	for seat := range r.thinkers {
		r.SetBot(Seat(seat), nil)
	}
}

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

// Advance lets time pass and takes the ticks that fall due. Once budget of real
// time is spent it drops the rest: a slow machine plays slowly, and stays responsive.
func (r *Runner) Advance(ctx context.Context, elapsed, budget time.Duration) {
	r.clock.Add(elapsed)
	start := time.Now()
	for !r.State.Outcome().Over {
		r.consult(ctx, true)
		period := r.State.Pace().Period
		if r.clock.Until(period) > 0 {
			return
		}
		if r.Awaited() != 0 || time.Since(start) > budget {
			r.clock.Forgive(period)
			return
		}
		r.clock.Take(period)
		r.step()
	}
}

// Until returns the time left before the current tick has run its period.
func (r *Runner) Until() time.Duration { return r.clock.Until(r.State.Pace().Period) }

// Fraction returns how much of the current tick's period has passed, from 0 to 1.
func (r *Runner) Fraction() float64 { return r.clock.Fraction(r.State.Pace().Period) }

// StepNow lets every bot finish thinking and takes a tick with no regard for
// time. It reports false if the match is over or waits for someone else.
func (r *Runner) StepNow(ctx context.Context) bool {
	if r.State.Outcome().Over {
		return false
	}
	r.consult(ctx, false)
	if r.Awaited() != 0 {
		return false
	}
	r.step()
	return true
}

// TryStep is StepNow for a window: it does not wait for a slow bot, and leaves
// the new tick's period all but run, so that a paused picture shows its end.
func (r *Runner) TryStep(ctx context.Context) bool {
	if r.State.Outcome().Over {
		return false
	}
	r.consult(ctx, true)
	if r.Awaited() != 0 {
		return false
	}
	r.step()
	r.clock.Add(r.Until() - time.Nanosecond)
	return true
}

// Interrupted returns the inputs of a tick that a panic cut short, if one did.
func (r *Runner) Interrupted() ([]Input, bool) { return r.batch, r.stepping }

// consult shows each bot the current tick once, and queues what they decide.
func (r *Runner) consult(ctx context.Context, aside bool) {
	for seat, t := range r.thinkers {
		if t == nil {
			continue
		}
		if t.pending != nil {
			input, ready := t.collect(!aside)
			if !ready {
				continue
			}
			r.submitFor(Seat(seat), input)
		}
		if t.lookedAt == r.tick {
			continue
		}
		t.lookedAt = r.tick
		switch effort := t.bot.Look(r.State); {
		case effort == Slow && aside:
			t.thinkAside(ctx, r.thoughtReady)
		case effort != Idle:
			r.submitFor(Seat(seat), t.bot.Think(ctx))
		}
	}
}

func (r *Runner) thoughtReady() {
	if r.OnThought != nil {
		r.OnThought()
	}
}

func (r *Runner) submitFor(seat Seat, input Input) {
	input.Seat = seat
	_ = r.Submit(input) // A bot sends one input a tick, which always fits.
}

// step spends the queue, except that a turn takes one command from each seat.
func (r *Runner) step() {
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

	r.events = r.events[:0]
	r.stepping = true
	if r.Quiet {
		r.Step(r.batch, nil)
	} else {
		r.Step(r.batch, &r.events)
	}
	r.stepping = false
	if r.OnTick != nil {
		r.OnTick(r.batch, r.events)
	}
}
