package client

import (
	"fmt"
	"time"

	"github.com/cespare/xxhash/v2"

	"quintet/entities"
	"quintet/netplay/replay"
	"quintet/netplay/wire"
)

// history is the match as the room has confirmed it: a state, and the ticks
// that have come and are not yet taken.
type history struct {
	confirmed *entities.Match
	secret    bool
	upto      int
	inputs    []wire.Stamped
	checks    []wire.Check
	views     []*wire.View
	// wrong says that the state is not the room's, and only a snapshot will mend it.
	wrong bool

	recorder *replay.Recorder // of a secret game's views
	cost     time.Duration    // of one tick
	size     int              // of a snapshot
	batch    []entities.Input
	scratch  []byte
}

func (h *history) restore(state []byte) error {
	if err := h.load(state); err != nil {
		return err
	}
	h.upto, h.inputs, h.checks, h.views, h.wrong = h.confirmed.Tick(), nil, nil, nil, false
	h.size = len(state)
	return nil
}

func (h *history) load(state []byte) error {
	if err := h.confirmed.Load(state, h.confirmed.Game.Info().Rules); err != nil {
		return fmt.Errorf("%w: %w", wire.ErrGarbled, err)
	}
	return nil
}

func (h *history) add(ticks *wire.Ticks) {
	if h.secret {
		return
	}
	h.upto, h.inputs = max(h.upto, ticks.Upto), append(h.inputs, ticks.Inputs...)
	if ticks.Check.Tick > 0 {
		h.checks = append(h.checks, ticks.Check)
	}
}

// backlog is the number of ticks that can be taken now.
func (h *history) backlog() int {
	switch {
	case h.wrong:
		return 0
	case h.secret:
		return len(h.views)
	}
	return h.upto - h.confirmed.Tick()
}

// step takes the next confirmed tick.
func (h *history) step(events *entities.Events) error {
	if h.secret {
		return h.showView(events)
	}
	tick := h.confirmed.Tick()
	h.batch = h.batch[:0]
	for ; len(h.inputs) > 0 && h.inputs[0].Tick <= tick; h.inputs = h.inputs[1:] {
		h.batch = append(h.batch, h.inputs[0].Input)
	}
	start := time.Now()
	h.confirmed.Step(h.batch, events)
	// The estimate falls at once and rises slowly, since a pause can only make a tick look dearer.
	h.cost = min(time.Since(start), h.cost+h.cost/4+10*time.Microsecond)

	h.wrong = h.confirmed.Tick() == tick // It has ended where the room's has not.
	for ; len(h.checks) > 0 && h.checks[0].Tick <= tick+1; h.checks = h.checks[1:] {
		if h.checks[0].Tick == tick+1 {
			h.wrong = h.wrong || h.checks[0].Sum != xxhash.Sum64(h.save())
		}
	}
	return nil
}

// save returns a snapshot that is valid until the next call.
func (h *history) save() []byte {
	h.scratch = h.confirmed.Save(h.scratch[:0])
	h.size = len(h.scratch)
	return h.scratch
}

func (h *history) showView(events *entities.Events) error {
	view := h.views[0]
	h.views = h.views[1:]
	if err := h.load(view.State); err != nil {
		return err
	}
	h.recorder.Record(nil, view.Events)
	for _, event := range view.Events {
		events.Emit(event)
	}
	return nil
}
