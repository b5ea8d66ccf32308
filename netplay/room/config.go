package room

import (
	"log/slog"
	"sync/atomic"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
)

// Limits bound one room.
type Limits struct {
	// Watchers is the most members beyond the seats.
	Watchers int
	// LevelSize is the most bytes in an uploaded level.
	LevelSize int
	// StateSize is the most bytes in the snapshot of a match that starts.
	StateSize int
	// InputSize is the most bytes of input in one match.
	InputSize int
	// Share is the part of its time that a room may spend working. Past it, the match slows down.
	Share float64
	// Silence is how long a member of a real-time game can go unheard before a
	// bot takes the seat. TurnSilence is that, or time cut off, in a game of turns.
	Silence, TurnSilence time.Duration
	// Idle is how long a room lasts with nobody there or nothing happening.
	Idle time.Duration
}

// DefaultLimits returns limits that ordinary play never meets.
func DefaultLimits() Limits {
	return Limits{
		Watchers: 1024, LevelSize: 2 << 20, StateSize: 32 << 20, InputSize: 16 << 20, Share: 0.5,
		Silence: 4 * time.Second, TurnSilence: 30 * time.Second, Idle: 30 * time.Minute,
	}
}

// LevelTooLarge is the refusal of an upload past LevelSize.
func (l Limits) LevelTooLarge() *netplay.Refusal {
	return netplay.Refuse(netplay.TooLarge, "an uploaded level has at most %d KiB", l.LevelSize>>10)
}

// Config is what a room is made from.
type Config struct {
	Catalog entities.Catalog
	Limits  Limits
	Log     *slog.Logger

	// Setup is the first match on offer; without a game, that is the catalogue's
	// first. Its level may be any file. Its Human seats are left for people to
	// take, and a seed other than 0 is used once.
	Setup entities.Setup
	// Eager makes everyone ready as they take a seat, so the match starts when the
	// seats are full and, unless the room is permanent, its host has company.
	Eager bool
	// Permanent rooms have no host and never expire. They start afresh when their players have gone.
	Permanent bool
	Listed    bool
	// Programs, if set, makes the bots for the entities.Program seats of each match.
	Programs func(match *entities.Match) (map[entities.Seat]entities.Bot, error)

	// Shared is what all the rooms of a server have in common.
	Shared *Shared
	// OnCrash, if set, gets the replay of a match that panicked.
	OnCrash func(report *replay.Replay)
	// OnClose, if set, is called when the room has ended.
	OnClose func()
}

// Shared wakes a server's rooms, counts what they do, and makes the costly ones take turns.
type Shared struct {
	// Ticks are those of real-time games. LateTicks came more than a tick after their time.
	Ticks, LateTicks            atomic.Int64
	Matches, Snapshots, Crashes atomic.Int64

	heavy, chores chan struct{}
	pacer         pacer
}

// NewShared lets the given number of costly rooms tick at once, and half as many do long chores.
func NewShared(heavy int) *Shared {
	return &Shared{
		heavy: make(chan struct{}, heavy), chores: make(chan struct{}, max(heavy/2, 1)),
		pacer: pacer{epoch: time.Now(), instants: map[time.Duration]*instant{}},
	}
}
