package replay

import (
	"bytes"

	"quintet/entities"
)

// reel moves a match through a replay, tick by tick. It counts ticks itself,
// because under other rules the match may end before the recording does.
type reel struct {
	replay *Replay
	match  *entities.Match
	tick   int

	at      bookmark
	inputs  []entities.Input
	scratch []byte
}

func newReel(game entities.Game, replay *Replay) (*reel, error) {
	match, err := replay.matchAt(game, replay.snapshots[0])
	if err != nil {
		return nil, err
	}
	return &reel{replay: replay, match: match, tick: replay.First(), at: replay.journal.find(replay.First())}, nil
}

func (r *reel) done() bool { return r.tick >= r.replay.Ticks }

// step takes one tick with the recorded inputs.
func (r *reel) step(events *entities.Events) {
	r.inputs = r.replay.journal.read(r.inputs[:0], &r.at, r.tick)
	r.match.Step(r.inputs, events)
	r.tick++
}

// advance moves on and keeps to what really happened: wherever the recording
// has a snapshot, that wins. It reports whether the picture jumped.
func (r *reel) advance(events *entities.Events) (jumped bool, err error) {
	if r.replay.Views || r.match.State.Outcome().Over {
		return !r.replay.Views, r.skip(events)
	}
	r.step(events)
	truth, _ := latest(r.replay.snapshots, r.tick)
	if truth.tick != r.tick {
		return false, nil
	}
	if r.scratch = r.match.Save(r.scratch[:0]); bytes.Equal(r.scratch, truth.state) {
		return false, nil
	}
	return true, r.load(truth, r.replay.Rules)
}

// skip goes straight to the next snapshot.
func (r *reel) skip(events *entities.Events) error {
	next := following(r.replay.snapshots, r.tick)
	if next == len(r.replay.snapshots) {
		r.tick = r.replay.Ticks
		return nil
	}
	for _, event := range r.replay.snapshots[next].events {
		events.Emit(event)
	}
	return r.load(r.replay.snapshots[next], r.replay.Rules)
}

func (r *reel) load(from snapshot, rules int) error {
	r.tick, r.at = from.tick, r.replay.journal.find(from.tick)
	return r.match.Load(from.state, rules)
}

// Events calls visit with each event of a replay and the tick that it ended,
// until visit returns an error.
func Events(game entities.Game, replay *Replay, visit func(tick int, event entities.Event) error) error {
	reel, err := newReel(game, replay)
	if err != nil {
		return err
	}
	var events entities.Events
	for !reel.done() {
		events = events[:0]
		if _, err := reel.advance(&events); err != nil {
			return err
		}
		for _, event := range events {
			if err := visit(reel.tick, event); err != nil {
				return err
			}
		}
	}
	return nil
}
