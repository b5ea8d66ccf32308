package duel

import (
	"context"
	"errors"
	"time"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/entities/codec"
	"quintet/netplay"
	"quintet/netplay/replay"
)

// Session is a duel as a window sees it. It is a netplay.Session.
type Session struct {
	duel *Duel
	stop context.CancelFunc
	done chan struct{}
	err  error // set before done is closed
}

// Start plays a duel in the background, at a pace that can be watched. A person
// can place their fleet while the other program has yet to connect.
func (d *Duel) Start(ctx context.Context, meet Meet) *Session {
	d.watched = true
	s := &Session{duel: d, done: make(chan struct{})}
	ctx, s.stop = context.WithCancel(ctx)
	go func() {
		defer close(s.done)
		s.err = d.Play(ctx, meet)
	}()
	return s
}

// Update publishes what has happened since the last one.
func (s *Session) Update(time.Duration) {
	s.duel.mutex.Lock()
	defer s.duel.mutex.Unlock()
	s.duel.news.Publish()
}

// Read shows the present frame.
func (s *Session) Read(read func(netplay.Frame)) {
	d := s.duel
	d.mutex.Lock()
	defer d.mutex.Unlock()
	frame, pace := d.news.Frame(d.match), d.battle.Pace()
	frame.Mine, frame.Awaited, frame.Fraction = d.match.Setup.Humans(), pace.Waiting, 1
	if d.ordered {
		frame.Awaited &^= frame.Mine
	}
	if since := time.Since(d.steppedAt); since < pace.Period {
		frame.Fraction = float64(since) / float64(pace.Period)
	}
	read(frame)
}

// Submit takes the person's fleet or shot, if one is due.
func (s *Session) Submit(input entities.Input) {
	d := s.duel
	d.mutex.Lock()
	defer d.mutex.Unlock()
	var order battleship.Order
	if input.Seat != d.us || d.bot != nil || d.ordered || codec.Load(input.Command, &order) != nil || !d.battle.Allows(d.us, order) {
		return
	}
	select {
	case d.orders <- order:
		d.ordered = true
	default: // The game has broken off, and nothing takes orders any more.
	}
}

// Err says why the duel broke off. Closing the session is not a reason.
func (s *Session) Err() error {
	select {
	case <-s.done:
		if !errors.Is(s.err, context.Canceled) {
			return s.err
		}
	default:
	}
	return nil
}

// Replay returns what this side has seen, or nil if no game began.
func (s *Session) Replay() *replay.Replay { return s.duel.Result().Replay }

// Close hangs up.
func (s *Session) Close() {
	s.stop()
	<-s.done
}
