// Package entities is the contract between the games and the engine.
//
// A match is a Setup and a stream of Inputs, each stamped with its tick. The
// same setup and inputs give the same State, bit for bit, on every platform.
// Local play, rooms, replays and statistics are all uses of that. This package
// knows no game, and no game knows where its inputs come from.
package entities

import (
	"encoding/json"
	"time"

	"quintet/entities/codec"
)

// Game is one of the things to play. It holds no state of its own.
type Game interface {
	Info() Info
	// Levels returns the built-in levels. The first is the default.
	Levels() []Level
	// Offer reads a level and says what it holds and how it can be played.
	Offer(level Level) (Offer, error)
	// Start builds the state before the first tick. Begin has checked the
	// setup against the level's offer and filled in its defaults.
	Start(setup Setup) (State, error)
	// Describe returns the text form of an event.
	Describe(event Event) string
}

// Info is what the engine must know of a game.
type Info struct {
	Name string
	// Rules is raised by any change that makes the same inputs give another state.
	Rules int
	// Predicted says that a client should run ahead of the room, so that held
	// inputs show at once.
	Predicted bool
}

// State is a match in progress, as its game sees it.
type State interface {
	// Transfer saves or loads all that changes. What the setup fixes is left out.
	codec.Value
	// Step takes one tick. It ignores inputs that make no sense, whatever their bytes.
	Step(inputs Inputs, events *Events)
	Pace() Pace
	Outcome() Outcome
	// NewBot returns a bot that can take the seat at any moment of the match.
	NewBot(seat Seat, strength Who) Bot
}

// Secret is the State of a game with hidden information. Nobody outside the
// room gets its seed, inputs or checksums, only views.
type Secret interface {
	State
	// View returns a copy with only what the seat, or a Watcher, may know. It
	// loads into a State that is never stepped, and was started with any seed
	// and perhaps the game's first level, since a player's own file may be a secret too.
	View(seat Seat) State
}

// Reporter is a State with figures of its own for a line of statistics.
type Reporter interface {
	// Report returns a JSON object.
	Report() (json.RawMessage, error)
}

// Pace says when the next tick comes: once Period has passed since the last
// one, and every Waiting seat has sent a command.
type Pace struct {
	// Period is a real-time game's tick, or the time that a turn takes to show.
	Period  time.Duration
	Waiting Seats
}

// Outcome is how a match ended. It is zero until then.
type Outcome struct {
	Over    bool
	Winners Seats
	// Winner names the winning seat or side. It is empty for a draw or a shared loss.
	Winner string
}
