package duel

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"
)

// The ways in which a duel breaks off. Each error goes on to name the cause, and
// the flag that would help if there is one.
var (
	ErrProtocol   = errors.New("the other program broke the protocol")
	ErrImpossible = errors.New("the other program's answers are impossible")
	ErrSilent     = errors.New("the other program fell silent")
	ErrLeft       = errors.New("the other program left before the end")
)

// link is a connection that carries whole messages.
type link struct {
	conn           net.Conn
	pause, timeout time.Duration
	inbox          chan arrival
	closed         chan struct{}
	// sentAt is when we last spoke, or zero if we have taken a message since.
	sentAt time.Time
}

// arrival is a message, or the reason why no more will come.
type arrival struct {
	message
	err error
}

func newLink(conn net.Conn, pause, timeout time.Duration) *link {
	l := &link{conn: conn, pause: pause, timeout: timeout, inbox: make(chan arrival), closed: make(chan struct{})}
	go l.listen()
	return l
}

func (l *link) listen() {
	for reader := bufio.NewReader(l.conn); ; {
		m, err := readMessage(reader)
		select {
		case l.inbox <- arrival{m, departure(err)}:
		case <-l.closed:
			return
		}
		if err != nil {
			return
		}
	}
}

// departure words a failure of the connection.
func departure(err error) error {
	switch {
	case err == nil || errors.Is(err, ErrProtocol):
		return err
	case errors.Is(err, io.EOF):
		return fmt.Errorf("%w: it closed the connection", ErrLeft)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w: it closed the connection in the middle of a message", ErrLeft)
	}
	return fmt.Errorf("%w: the connection was cut (%w)", ErrLeft, err)
}

// receive waits for the next message, and returns ErrSilent bare if none comes in time.
func (l *link) receive(ctx context.Context, patience time.Duration) (message, error) {
	select {
	case next := <-l.inbox:
		l.sentAt = time.Time{}
		return next.message, next.err
	case <-time.After(patience):
		return message{}, ErrSilent
	case <-ctx.Done():
		return message{}, ctx.Err()
	}
}

// send writes a message whole. Some peers take each packet for one message and
// drop the rest of it, so two of ours in a row have a pause between them.
func (l *link) send(ctx context.Context, m message) error {
	if err := sleep(ctx, time.Until(l.sentAt.Add(l.pause))); err != nil {
		return err
	}
	_ = l.conn.SetWriteDeadline(time.Now().Add(l.timeout)) // A closed connection fails the write too.
	_, err := l.conn.Write(m.bytes())
	l.sentAt = time.Now()
	return departure(err)
}

func (l *link) close() {
	close(l.closed)
	_ = l.conn.Close() // The result is settled either way.
}

func sleep(ctx context.Context, duration time.Duration) error {
	if duration > 0 {
		select {
		case <-time.After(duration):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
