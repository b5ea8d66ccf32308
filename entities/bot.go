package entities

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
)

// Bot plays a seat with the same inputs as a person. Its work is bounded by a
// count and never by a clock, so a seed always gives the same match. A bot that
// holds a process or a connection is also an io.Closer.
type Bot interface {
	// Look is called once a tick and must be quick. It copies what Think needs
	// and says how much thinking there is to do.
	Look(state State) Effort
	// Think returns the bot's input; the Runner fills in the seat. After Slow
	// it runs beside the match, and must touch nothing that Step changes.
	Think(ctx context.Context) Input
}

// Effort is how much a bot has to think.
type Effort uint8

// Quick thinking fits in a tick. Slow thinking does not hold up the match.
const (
	Idle Effort = iota
	Quick
	Slow
)

// thinker is a bot in its seat.
type thinker struct {
	bot      Bot
	lookedAt int          // the tick of its last Look
	pending  chan thought // nil unless it is thinking slowly
	cancel   context.CancelFunc
}

type thought struct {
	input Input
	crash error
}

func (t *thinker) thinkAside(ctx context.Context, ration func(context.Context, func()), done func()) {
	ctx, t.cancel = context.WithCancel(ctx)
	pending := make(chan thought, 1)
	t.pending = pending
	go func() {
		var result thought
		defer func() {
			if cause := recover(); cause != nil {
				result.crash = fmt.Errorf("bot: %v\n%s", cause, debug.Stack())
			}
			pending <- result
			done()
		}()
		think := func() { result.input = t.bot.Think(ctx) }
		if ration == nil {
			think()
		} else {
			ration(ctx, think)
		}
	}()
}

// collect returns the slow thought if it is ready, or waits for it. A bot's
// panic resumes here, where whoever runs the match can contain it.
func (t *thinker) collect(wait bool) (Input, bool) {
	if !wait && len(t.pending) == 0 {
		return Input{}, false
	}
	result := <-t.pending
	t.cancel()
	t.pending = nil
	if result.crash != nil {
		panic(result.crash)
	}
	return result.input, true
}

func (t *thinker) dismiss() {
	if t.pending != nil {
		t.cancel()
	}
	if closer, ok := t.bot.(io.Closer); ok {
		_ = closer.Close() // The match no longer depends on the bot.
	}
}
