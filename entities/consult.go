package entities

import "context"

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
			t.thinkAside(ctx, r.Ration, r.thoughtReady)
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
