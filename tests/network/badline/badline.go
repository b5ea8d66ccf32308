// Package badline is a bad network for tests: a proxy that delays, jitters,
// stalls and cuts the connections that pass through it, and counts their bytes.
package badline

import (
	"bytes"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Line is the way between one client and its server.
type Line struct {
	// RoundTrip is shared by the two directions, and each adds up to Jitter more.
	RoundTrip, Jitter time.Duration
	// Up and Down count the bytes to the server and from it.
	Up, Down atomic.Int64

	mu           sync.Mutex
	stalledUntil time.Time
	open         []net.Conn
}

// Listen passes each connection to a loopback listener on to a server, until the listener closes.
func (l *Line) Listen(server string) (net.Listener, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", server); err == nil {
				l.Join(near, far)
			} else {
				_ = near.Close()
			}
		}
	}()
	return listener, nil
}

// Join carries bytes between a client's connection and a server's.
func (l *Line) Join(client, server net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open = append(l.open, client, server)
	go l.carry(server, client, &l.Up)
	go l.carry(client, server, &l.Down)
}

// Stall holds everything back for a while, and then lets it through at once.
func (l *Line) Stall(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stalledUntil = time.Now().Add(d)
}

// Cut closes the present connections. What was on its way is lost.
func (l *Line) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.open {
		_ = conn.Close()
	}
	l.open = nil
}

type packet struct {
	data []byte
	due  time.Time
}

func (l *Line) carry(to, from net.Conn, count *atomic.Int64) {
	inFlight := make(chan packet, 256)
	go func() {
		defer to.Close()
		for p := range inFlight {
			time.Sleep(time.Until(p.due))
			time.Sleep(l.stallLeft())
			_, _ = to.Write(p.data) // The other direction notices a closed end.
		}
	}()
	defer close(inFlight)
	buffer := make([]byte, 8<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		count.Add(int64(n))
		inFlight <- packet{data: bytes.Clone(buffer[:n]), due: time.Now().Add(l.RoundTrip/2 + rand.N(l.Jitter+1))}
	}
}

func (l *Line) stallLeft() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.stalledUntil)
}
