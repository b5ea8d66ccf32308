package entities

import (
	"context"
	"time"

	"quintet/physics"
)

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
	// Ration, if set, is given each slow thought on that goroutine, to call when
	// there is time for it. It may drop one whose context has ended.
	Ration func(ctx context.Context, think func())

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

// Close dismisses the bots.
func (r *Runner) Close() {
	for seat := range r.thinkers {
		r.SetBot(Seat(seat), nil)
	}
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

func (r *Runner) step() {
	r.takeBatch()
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
