package entities

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"quintet/entities/codec"
)

// MaxTicks is the most ticks in a match.
const MaxTicks = math.MaxInt32

// Match is a game's state with what the engine keeps beside it: the tick and
// the held inputs. It has no clock and no bots; see Runner.
type Match struct {
	Game  Game
	Setup Setup
	Offer Offer
	State State

	tick     int
	held     []Held
	commands []Input
	scratch  []byte
}

// Begin checks a setup, fills in its defaults and returns the match at tick 0.
func Begin(game Game, setup Setup) (*Match, error) {
	offer, err := game.Offer(setup.Level)
	if err != nil {
		return nil, err
	}
	return offer.Begin(game, setup)
}

// Begin is the function Begin for a caller that has the level's offer already.
func (o Offer) Begin(game Game, setup Setup) (*Match, error) {
	setup, err := o.Complete(setup)
	if err != nil {
		return nil, err
	}
	setup.Game = game.Info().Name
	state, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	return &Match{Game: game, Setup: setup, Offer: o, State: state, held: make([]Held, len(setup.Players))}, nil
}

// Tick returns the number of ticks taken.
func (m *Match) Tick() int { return m.tick }

// HasSeat reports whether seat is one of this match's.
func (m *Match) HasSeat(seat Seat) bool { return seat >= 0 && int(seat) < len(m.held) }

// Held returns the standing input of a seat.
func (m *Match) Held(seat Seat) Held { return m.held[seat] }

// Step takes one tick with the inputs that are new in it. A match that is over stands still.
func (m *Match) Step(inputs []Input, events *Events) {
	if m.State.Outcome().Over {
		return
	}
	m.commands = m.commands[:0]
	for _, input := range inputs {
		switch {
		case !m.HasSeat(input.Seat):
		case input.IsCommand():
			m.commands = append(m.commands, input)
		default:
			m.held[input.Seat] = input.Held
		}
	}
	slices.SortStableFunc(m.commands, func(a, b Input) int { return cmp.Compare(a.Seat, b.Seat) })
	m.State.Step(Inputs{Held: m.held, Commands: m.commands}, events)
	m.tick++
}

// Transfer makes a Match a codec.Value.
func (m *Match) Transfer(c *codec.Codec) {
	codec.Range(c, &m.tick, 0, MaxTicks)
	for seat := range m.held {
		codec.Int(c, &m.held[seat])
	}
	m.State.Transfer(c)
}

// Save appends a snapshot to buffer.
func (m *Match) Save(buffer []byte) []byte { return codec.Save(buffer, m) }

// SaveView appends a snapshot of only what a seat, or a Watcher, may know.
func (m *Match) SaveView(buffer []byte, seat Seat) []byte {
	secret, ok := m.State.(Secret)
	if !ok {
		return m.Save(buffer)
	}
	return codec.Save(buffer, &Match{State: secret.View(seat), tick: m.tick, held: make([]Held, len(m.held))})
}

// Load restores a snapshot of a match with the same setup, saved under the
// given version of the rules. After an error the match must be loaded again.
func (m *Match) Load(snapshot []byte, rules int) error {
	if err := codec.LoadVersion(snapshot, m, rules); err != nil {
		return fmt.Errorf("%s snapshot: %w", m.Setup.Game, err)
	}
	return nil
}

// Checksum returns the hash of a snapshot taken now.
func (m *Match) Checksum() uint64 {
	m.scratch = m.Save(m.scratch[:0])
	return xxhash.Sum64(m.scratch)
}
