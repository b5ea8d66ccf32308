// Package room is the authority over a match and the lobby round it. It steps
// at the game's pace and never waits for a member. It knows no game, and
// nothing of sockets: members are reached through a Line.
package room

import (
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

// Line is the way to one member. Neither method waits or calls the room.
type Line interface {
	Send(parcel wire.Parcel)
	// Hangup says why, if there is a refusal, and closes the line.
	Hangup(why *netplay.Refusal)
}

// Room is safe for concurrent use.
type Room struct {
	config        Config
	done          chan struct{}
	ending        sync.Once
	booked        atomic.Pointer[instant]
	nudged, heavy atomic.Bool
	listing       atomic.Pointer[netplay.Listing] // nil unless it is listed
	chores        chores

	mu     sync.Mutex
	now    time.Time // when the lock was taken
	closed *netplay.Refusal
	meter  meter

	members []*member
	lastID  int
	host    *member
	window  *Window

	game   entities.Game
	setup  entities.Setup // without players
	offer  entities.Offer
	chosen wire.Parcel
	// chooser brought the level.
	chooser *member
	places  []place
	needed  int
	listed  bool

	failedAt time.Time // when a match last would not start
	rounds   int
	play     *play // nil while gathering

	roster       netplay.Roster // as last sent
	rosterStale  bool
	rosterAt     time.Time
	tidiedAt     time.Time
	lastActivity time.Time
}

// New opens a room, which runs until it expires or is closed.
func New(config Config) (*Room, error) {
	r := &Room{config: config, done: make(chan struct{}), listed: config.Listed}
	r.chores = chores{own: make(chan struct{}, 1), shared: config.Shared.chores}
	r.now = time.Now()
	r.lastActivity, r.meter.at = r.now, r.now
	if err := r.reset(); err != nil {
		return nil, err
	}
	r.updateListing()
	r.nudge()
	return r, nil
}

// Close tells the members why, and waits for the room to end.
func (r *Room) Close(why *netplay.Refusal) {
	r.do(func() { r.shut(why) })
	<-r.done
}

// do is the only way in. It holds the lock, charges the room for the time, and
// keeps a panic from going any further. It reports whether the room is still open.
func (r *Room) do(work func()) (open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return false
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.config.Shared.Crashes.Add(1)
			r.config.Log.Error("room crashed", "game", r.setup.Game, "panic", cause, "stack", string(debug.Stack()))
			r.saveCrash()
			r.shut(netplay.Refuse(netplay.Crashed, "the room met a bug and has closed"))
		}
	}()
	r.now = time.Now()
	work()
	r.meter.charge(time.Since(r.now))
	return r.closed == nil
}

func (r *Room) saveCrash() {
	defer func() {
		if cause := recover(); cause != nil {
			r.config.Log.Error("no replay of the crash", "panic", cause)
		}
	}()
	if r.play != nil && r.config.OnCrash != nil {
		r.config.OnCrash(r.play.recorder.Of(r.play.runner))
	}
}

func (r *Room) shut(why *netplay.Refusal) {
	r.closed = why
	for _, m := range r.members {
		if m.line != nil {
			m.line.Hangup(why)
		}
	}
	r.nudge()
}

// changed is called after anything that the lobby shows has changed.
func (r *Room) changed() {
	r.rosterStale = true
	r.nudge()
}
