package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"quintet/entities"
)

const (
	// checkSpacing is the ticks between checksums, each of which comes with a snapshot.
	checkSpacing = 256
	// A large state gets further snapshots, as few as closestSpacing ticks apart, after mostWork.
	closestSpacing, mostWork = 32, 64 << 20
	// A replay has room for statesKept snapshots like its first, within these bytes.
	statesKept, leastBudget, mostBudget = 12, 8 << 20, 32 << 20
)

// Recorder follows a match and makes its replay. Give its Record to a Runner as OnTick.
type Recorder struct {
	match    *entities.Match
	views    bool
	seat     entities.Seat
	duration time.Duration

	journal journal
	end     bookmark
	checks  []check
	shelf   shelf
	scratch []byte
}

// NewRecorder records a match from its present tick on.
func NewRecorder(match *entities.Match) *Recorder {
	r := &Recorder{match: match, seat: entities.Watcher}
	r.shelf = shelfOf([]snapshot{r.snapshot()})
	return r
}

func shelfOf(snapshots []snapshot) shelf {
	return shelf{snapshots: snapshots, budget: min(max(statesKept*len(snapshots[0].state), leastBudget), mostBudget)}
}

// NewViewRecorder records only what a seat, or a Watcher, may know of a secret game.
func NewViewRecorder(match *entities.Match, seat entities.Seat) *Recorder {
	r := &Recorder{match: match, views: true, seat: seat}
	r.shelf.snapshots = []snapshot{r.snapshot()}
	return r
}

// Resume returns the match at the end of a replay, and a recorder that carries
// the replay on. After a change of rules the recording starts afresh from there.
func Resume(game entities.Game, from *Replay) (*entities.Match, *Recorder, error) {
	switch {
	case from.Views:
		return nil, nil, fmt.Errorf("%w: it holds only one side's view", ErrUnfit)
	case from.Crashed:
		return nil, nil, fmt.Errorf("%w: it ends in a crash", ErrUnfit)
	}
	match, err := from.Final(game)
	if err != nil {
		return nil, nil, err
	}
	r := NewRecorder(match)
	if from.Rules == game.Info().Rules && match.Tick() == from.Ticks {
		r.duration = from.Duration
		r.end = from.journal.find(from.Ticks)
		r.journal = slices.Clone(from.journal[:r.end.offset])
		r.checks = slices.Clone(from.checks)
		r.shelf = shelfOf(slices.Clone(from.snapshots))
	}
	return match, r, nil
}

// SetBudget changes the bytes that snapshots may take.
func (r *Recorder) SetBudget(bytes int) { r.shelf.budget = bytes }

// Size returns the bytes of inputs recorded so far.
func (r *Recorder) Size() int { return len(r.journal) }

// StateSize returns the bytes of a recent state.
func (r *Recorder) StateSize() int { return len(r.shelf.last().state) }

// Record notes the tick that the match has just taken.
func (r *Recorder) Record(inputs []entities.Input, events []entities.Event) {
	tick := r.match.Tick()
	r.duration += r.match.State.Pace().Period
	if r.views {
		view := r.snapshot()
		view.events = entities.Events(events).AppendSeenBy(nil, r.seat)
		r.shelf.snapshots = append(r.before(tick), view)
		return
	}
	for _, input := range inputs {
		if r.match.HasSeat(input.Seat) {
			r.end = r.journal.add(r.end, tick-1, input)
		}
	}
	checked := tick%checkSpacing == 0
	if !checked && !r.workedLong(tick) {
		return
	}
	r.scratch = r.match.Save(r.scratch[:0])
	if checked {
		r.checks = append(r.checks, check{tick: tick, sum: xxhash.Sum64(r.scratch)})
	}
	if !r.shelf.has(tick) {
		r.shelf.put(tick, r.scratch)
	}
}

func (r *Recorder) workedLong(tick int) bool {
	if tick%closestSpacing != 0 {
		return false
	}
	last := r.shelf.last()
	return work(last, snapshot{tick: tick, state: last.state}) >= mostWork
}

// Replay returns the match so far. Recording can go on afterwards.
func (r *Recorder) Replay() *Replay {
	replay := r.replay()
	final := r.snapshot()
	if last := replay.snapshots[len(replay.snapshots)-1]; last.tick != final.tick {
		replay.snapshots = append(replay.snapshots, final)
	}
	replay.Outcome = r.match.State.Outcome()
	replay.Checksum = xxhash.Sum64(final.state)
	return replay
}

// Of is Replay for a runner that may have panicked in a tick. If it did, the
// replay ends with that tick's inputs, and the broken state is not touched.
func (r *Recorder) Of(runner *entities.Runner) *Replay {
	inputs, crashed := runner.Interrupted()
	if !crashed {
		return r.Replay()
	}
	replay := r.replay()
	end := r.end
	for _, input := range inputs {
		end = replay.journal.add(end, replay.Ticks, input)
	}
	replay.Ticks++
	replay.Crashed = true
	return replay
}

func (r *Recorder) replay() *Replay {
	setup := r.match.Setup
	if r.views {
		setup.Seed = 0
	}
	return &Replay{
		Header: Header{
			Game: setup.Game, Rules: r.match.Game.Info().Rules, Level: setup.Level.Name, Title: r.match.Offer.Title,
			Mode: setup.Mode, Players: setup.Players, Ticks: r.match.Tick(), Duration: r.duration,
			Views: r.views, Seat: r.seat,
		}.clipped(),
		Setup:     setup,
		journal:   slices.Clip(r.journal),
		checks:    slices.Clip(r.checks),
		snapshots: slices.Clone(r.shelf.snapshots),
	}
}

// clipped shortens what a level can make as long as it likes.
func (h Header) clipped() Header {
	h.Title = h.Title[:min(len(h.Title), maxText)]
	return h
}

func (r *Recorder) snapshot() snapshot {
	if r.views {
		return snapshot{tick: r.match.Tick(), state: r.match.SaveView(nil, r.seat)}
	}
	return snapshot{tick: r.match.Tick(), state: r.match.Save(nil)}
}

// before returns the snapshots older than a tick.
func (r *Recorder) before(tick int) []snapshot {
	kept := r.shelf.snapshots
	for len(kept) > 0 && kept[len(kept)-1].tick >= tick {
		kept = kept[:len(kept)-1]
	}
	return kept
}
