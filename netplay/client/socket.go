package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"

	"quintet/netplay/wire"
)

const (
	maxUnsent = 1024 // messages
	// maxUnread is the most messages kept for a window that has stopped. A room
	// stops sending to a silent member long before.
	maxUnread = 1 << 16
	// lastWords is how long closing waits for what is unsent, such as a goodbye.
	lastWords = 100 * time.Millisecond
)

// arrival is a message and when it came.
type arrival struct {
	message wire.Message
	at      time.Time
}

// socket is one WebSocket, worked by goroutines so that its user never waits.
type socket struct {
	outgoing chan []byte
	flushed  chan struct{}
	abandon  context.CancelFunc

	mu     sync.Mutex
	unread []arrival
	heard  time.Time
	ended  error
}

func openSocket(dial func(context.Context, string) (*websocket.Conn, error), url string) *socket {
	if dial == nil {
		dial = dialNetwork
	}
	ctx, abandon := context.WithCancel(context.Background())
	s := &socket{outgoing: make(chan []byte, maxUnsent), flushed: make(chan struct{}), abandon: abandon}
	go func() {
		conn, err := dial(ctx, url)
		if err != nil {
			s.end(err)
			close(s.flushed)
			return
		}
		conn.SetReadLimit(wire.MaxFrame)
		go s.write(ctx, conn)
		s.end(s.read(conn))
	}()
	return s
}

func dialNetwork(ctx context.Context, url string) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it.
	return conn, err
}

func (s *socket) read(conn *websocket.Conn) error {
	var unwrapper wire.Unwrapper
	for {
		_, frame, err := conn.Read(context.Background())
		if err != nil {
			return err
		}
		at := time.Now()
		message, err := unwrapper.Add(frame)
		if err != nil {
			return err
		}
		s.mu.Lock()
		if s.heard = at; message != nil {
			s.unread = append(s.unread, arrival{message: message, at: at})
		}
		unread := len(s.unread)
		s.mu.Unlock()
		if unread > maxUnread {
			return errors.New("too much is unread")
		}
	}
}

// write leaves it to read to report a failure, after any last word from the room.
func (s *socket) write(ctx context.Context, conn *websocket.Conn) {
	defer func() { _ = conn.CloseNow() }()
	for {
		select {
		case frame, open := <-s.outgoing:
			if !open {
				close(s.flushed)
				_ = conn.Close(websocket.StatusNormalClosure, "")
				return
			}
			_ = conn.Write(ctx, websocket.MessageBinary, frame)
		case <-ctx.Done():
			return
		}
	}
}

func (s *socket) end(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended == nil {
		s.ended = err
	}
}

func (s *socket) send(message wire.Message) {
	select {
	case s.outgoing <- wire.Encode(message):
	default:
		s.end(errors.New("too much is unsent"))
		s.abandon()
	}
}

// collect returns what has come, and why the socket has ended, if it has.
func (s *socket) collect() (arrivals []arrival, ended error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	arrivals, s.unread = s.unread, nil
	return arrivals, s.ended
}

func (s *socket) lastHeard() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.heard
}

func (s *socket) close() {
	close(s.outgoing)
	select {
	case <-s.flushed:
	case <-time.After(lastWords):
	}
	s.abandon()
}
