// Package replay records a match, stores it in a file, checks it and plays it
// back. A saved game is a replay that is not over. The package knows no game,
// and nothing of where files are kept.
package replay

import (
	"errors"
	"fmt"
	"math"
	"time"

	"quintet/entities"
	"quintet/entities/codec"
)

// Extension ends the name of a replay file.
const Extension = ".qreplay"

// These bound what a file can ask of its reader.
const (
	maxText  = 4 << 10
	maxTicks = math.MaxInt32
)

// Header is what a list of replays shows. It can be read without the rest.
type Header struct {
	Game string
	// Rules is the version of the game's rules that the match was played under.
	Rules int
	// Level is the level's name, and Title what it calls itself.
	Level, Title string
	Mode         string
	Players      []entities.Player
	Outcome      entities.Outcome
	Ticks        int
	// Duration is the time that the replay takes to watch.
	Duration time.Duration
	// Checksum is that of the last state.
	Checksum uint64
	// Views says that the replay holds only what Seat saw of a secret game.
	Views bool
	Seat  entities.Seat
	// Crashed says that the last tick panicked, so it has inputs and no state.
	Crashed bool
}

// Transfer makes a Header a codec.Value.
func (h *Header) Transfer(c *codec.Codec) {
	codec.String(c, &h.Game, maxText)
	codec.Range(c, &h.Rules, 0, math.MaxInt32)
	codec.String(c, &h.Level, maxText)
	codec.String(c, &h.Title, maxText)
	codec.String(c, &h.Mode, maxText)
	codec.Slice(c, &h.Players, entities.MaxSeats, func(p *entities.Player) { p.Transfer(c) })
	h.Outcome.Transfer(c)
	codec.Range(c, &h.Ticks, 0, maxTicks)
	codec.Range(c, &h.Duration, 0, math.MaxInt64)
	codec.Int(c, &h.Checksum)
	codec.Bool(c, &h.Views)
	h.Seat.Transfer(c)
	codec.Bool(c, &h.Crashed)
}

// Replay is a recorded match. It never changes, so goroutines can share it.
type Replay struct {
	Header
	Setup entities.Setup

	journal   journal
	checks    []check
	snapshots []snapshot // never empty, in the order of their ticks
}

// check is the checksum of the state at a tick.
type check struct {
	tick int
	sum  uint64
}

// ErrUnfit is wrapped when a replay cannot be played on.
var ErrUnfit = errors.New("this replay cannot be continued")

// First returns the tick at which the recording began.
func (r *Replay) First() int { return r.snapshots[0].tick }

// Final returns the match as it stood at the end of the recording.
func (r *Replay) Final(game entities.Game) (*entities.Match, error) {
	return r.matchAt(game, r.snapshots[len(r.snapshots)-1])
}

func (r *Replay) matchAt(game entities.Game, at snapshot) (*entities.Match, error) {
	if ours := game.Info().Rules; r.Rules > ours {
		return nil, fmt.Errorf("%w; install a newer Quintet", r.rulesError(game))
	}
	match, err := entities.Begin(game, r.Setup)
	if err != nil {
		return nil, err
	}
	return match, match.Load(at.state, r.Rules)
}

// RulesError says that a replay was made under another version of the rules.
type RulesError struct {
	Game           string
	Recorded, Ours int
}

func (e *RulesError) Error() string {
	return fmt.Sprintf("recorded under version %d of the %s rules, and this program has version %d", e.Recorded, e.Game, e.Ours)
}

func (r *Replay) rulesError(game entities.Game) error {
	if ours := game.Info().Rules; r.Rules != ours {
		return &RulesError{Game: r.Game, Recorded: r.Rules, Ours: ours}
	}
	return nil
}
