package client

import (
	"context"
	"errors"
	"time"

	"github.com/coder/websocket"

	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/wire"
)

const (
	pingEvery = time.Second
	// The first few pings of a match come quickly, to set the clock.
	hurriedPings, hurriedEvery = 4, 100 * time.Millisecond
	// A connection that has owed an answer for stalledAfter is stalled, and after deadAfter is dialled again.
	stalledAfter, deadAfter = time.Second, 8 * time.Second
	// The pause before each new attempt doubles between these.
	firstRetry, slowestRetry = 100 * time.Millisecond, 3 * time.Second
	maxAttempts              = 40
)

// link keeps a connection to the room, through as many sockets as it takes.
// Only Update drives it, so a window that has stopped falls silent, and the
// room knows to let a bot play.
type link struct {
	address invite.Address
	hello   wire.Hello
	dial    func(ctx context.Context, url string) (*websocket.Conn, error)

	socket   *socket
	up       bool // the room has welcomed this socket
	known    bool // or an earlier one
	attempts int
	retryAt  time.Time

	askedAt   time.Time // when the last Hello or Ping left
	owed      bool      // and it has had no answer
	hurried   int
	roundTrip time.Duration
}

func (l *link) open(now time.Time) {
	l.socket = openSocket(l.dial, l.address.Socket())
	l.socket.send(&l.hello)
	l.askedAt, l.owed = now, true
	l.attempts++
}

func (l *link) welcomed() {
	l.up, l.known, l.attempts, l.owed, l.askedAt = true, true, 0, false, time.Time{}
	l.hello.Create = false
}

func (l *link) collect() ([]arrival, error) {
	if l.socket == nil {
		return nil, nil
	}
	return l.socket.collect()
}

// maintain pings, gives up on a dead socket and dials again. ended is why the socket closed, if it has.
func (l *link) maintain(now time.Time, ended error) error {
	if ended == nil && l.socket != nil && l.silence(now) > deadAfter {
		ended = errors.New("no answer")
	}
	switch {
	case errors.Is(ended, wire.ErrGarbled):
		return ended
	case ended != nil && (!l.known || l.attempts >= maxAttempts):
		return netplay.Refuse(netplay.Unreachable, "cannot reach a Quintet server at %s: %v", l.address.Host, rootCause(ended))
	case ended != nil:
		l.socket.abandon()
		l.socket, l.up = nil, false
		l.retryAt = now.Add(min(firstRetry<<min(l.attempts, 8), slowestRetry))
	case l.socket == nil && !now.Before(l.retryAt):
		l.open(now)
	case l.up && !l.owed && now.Sub(l.askedAt) >= l.pingPause():
		l.askedAt, l.owed, l.hurried = now, true, max(l.hurried-1, 0)
		l.send(&wire.Ping{RoundTrip: l.roundTrip})
	}
	return nil
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (l *link) pingPause() time.Duration {
	if l.hurried > 0 {
		return hurriedEvery
	}
	return pingEvery
}

func (l *link) hurry() { l.hurried = hurriedPings }

// ponged returns when the ping that was answered left.
func (l *link) ponged(at time.Time) (sentAt time.Time, expected bool) {
	if !l.owed {
		return sentAt, false
	}
	// One stalled ping does not make the line a slow one.
	taken := at.Sub(l.askedAt)
	if l.roundTrip == 0 || taken < l.roundTrip {
		l.roundTrip = taken
	} else {
		l.roundTrip += min(taken-l.roundTrip, 200*time.Millisecond) / 2
	}
	l.owed = false
	return l.askedAt, true
}

func (l *link) heard() time.Time {
	if l.socket == nil {
		return time.Time{}
	}
	return l.socket.lastHeard()
}

// silence is how long the room has said nothing while it owed an answer.
func (l *link) silence(now time.Time) time.Duration {
	if !l.owed {
		return 0
	}
	return min(now.Sub(l.askedAt), now.Sub(l.heard()))
}

func (l *link) status(now time.Time) netplay.Link {
	status := netplay.Link{RoundTrip: l.roundTrip}
	switch {
	case !l.up && l.known:
		status.Trouble = netplay.Reconnecting
	case l.silence(now) > stalledAfter:
		status.Trouble = netplay.Stalled
	}
	return status
}

func (l *link) send(message wire.Message) {
	if l.up {
		l.socket.send(message)
	}
}

func (l *link) close() {
	if l.socket != nil {
		l.socket.close()
	}
	*l = link{address: l.address, hello: l.hello}
}
