// Package netplay carries a match between those who take part in it: across a
// network through a room, across time through a replay, or not at all in local
// play. It knows no game, and nothing of windows.
package netplay

import (
	"time"

	"quintet/entities"
)

// FrameBudget is the real time that one Update may spend on taking ticks.
const FrameBudget = 12 * time.Millisecond

// RollbackSize is the most bytes of state that a client rolls back. It starts to at half of that.
const RollbackSize = 48 << 10

// Session is a match as a window sees it, wherever it is stepped. Its methods
// are called from one goroutine and never wait for the network.
type Session interface {
	// Update lets a frame's worth of time pass.
	Update(elapsed time.Duration)
	// Read calls read with the present frame, which is valid only during the
	// call. read must not call the session.
	Read(read func(Frame))
	// Submit sends an input for one of the frame's Mine seats. Sending the same
	// held value again costs nothing.
	Submit(input entities.Input)
	// Err says why the session broke off, and is nil while it has not.
	Err() error
	Close()
}

// Frame is what there is to show at one moment.
type Frame struct {
	// Match is for reading only. In a secret game played elsewhere, its state is a view.
	Match *entities.Match
	// Fraction is how much of the last tick's period has passed, from 0 to 1.
	Fraction float64
	// Events are those of the last Update. None is given twice, even after a rollback.
	Events []entities.Event
	// Mine are the seats played from this window.
	Mine entities.Seats
	// Awaited are the seats whose command the next tick lacks. A seat of Mine
	// leaves it as soon as its command is submitted.
	Awaited entities.Seats
	// Ahead has this player's held input for each tick that they are ahead of
	// Match. It is empty unless the state is too large to roll back, and then
	// the scene moves only what the player controls.
	Ahead []entities.Held
	// Corrected says that the last Update rolled back to another past, which a
	// scene may smooth over. Jumped says that it sought or loaded a snapshot.
	Corrected, Jumped bool
	// Link is the state of the connection or of a seek, and zero without either.
	Link Link
}

// Link is how well a client keeps up with its room.
type Link struct {
	RoundTrip time.Duration
	Trouble   Trouble
}

// Trouble is something about a connection that the player should be told.
type Trouble uint8

// What can go wrong, for a while, between a client and its room.
const (
	NoTrouble    Trouble = iota
	Stalled              // nothing is heard from the room
	Reconnecting         // a bot holds the seat meanwhile
	CatchingUp           // replaying the ticks since a snapshot
	TooSlow              // this machine cannot step as fast as the room
)

// Stepper is a Session whose clock is the window's own. The window pauses it
// or changes its speed through the time that it passes to Update.
type Stepper interface {
	Session
	// StepOnce takes one tick, if the match is not waiting for anyone.
	StepOnce()
}

// Seeker is a Stepper that can go to any tick that has been played.
type Seeker interface {
	Stepper
	// Length returns the last tick that Seek can reach.
	Length() int
	// Seek takes no longer than an Update. Until a far one lands, frames show
	// the way there, and their Link says CatchingUp.
	Seek(tick int)
	// Goal returns the tick that a seek is heading for, or else the one on show.
	Goal() int
}
