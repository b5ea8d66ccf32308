package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	helloWithin   = 10 * time.Second
	mostDiscarded = 16 << 20 // bytes of an upload past the limit
)

var errLevelTooLarge = errors.New("level too large")

// connection is the reading side of one client's WebSocket.
type connection struct {
	server          *Server
	line            *line
	messages, bytes *rate.Limiter
}

// accept upgrades a request and leaves it to goroutines of its own, so that
// the memory of the HTTP exchange is not held for the length of a match.
func (s *Server) accept(w http.ResponseWriter, r *http.Request, code string) {
	s.mu.Lock()
	open := s.closing.Err() == nil
	if open {
		s.working.Add(1)
		defer s.working.Done()
	}
	s.mu.Unlock()
	if !open {
		http.Error(w, closing().Text, http.StatusServiceUnavailable)
		return
	}
	// checkOrigin has been asked already.
	socket, err := websocket.Accept(upgrade{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	socket.SetReadLimit(-1) // read has limits of its own, and can say what they are.
	limits, key := s.config.Limits, addressOf(r, s.config.BehindProxy)
	c := &connection{
		server: s, line: newLine(s, socket, key),
		messages: rate.NewLimiter(rate.Limit(limits.Messages), 2*limits.Messages),
		bytes:    rate.NewLimiter(rate.Limit(limits.Bytes), 2*limits.Bytes+4*limits.LevelSize),
	}
	s.working.Go(c.line.write)
	s.working.Go(func() {
		s.connections.Add(1)
		defer s.connections.Add(-1)
		var refusal *netplay.Refusal
		errors.As(c.serve(code, key), &refusal)
		c.line.Hangup(refusal)
	})
}

func (c *connection) serve(code, key string) error {
	s := c.server
	from, within := s.addresses.connect(key)
	defer s.addresses.disconnect(from)
	if !within {
		return netplay.Refuse(netplay.TooManyConnections, "your address has %d connections already", s.config.Limits.Connections)
	}
	hello, err := c.greet()
	if err != nil {
		return err
	}
	guest, err := s.enter(code, hello, from, c.line)
	if err != nil {
		return err
	}
	defer guest.Drop()
	for {
		switch message, err := c.read(context.Background(), true); {
		case errors.Is(err, errLevelTooLarge):
			c.line.Send(wire.Wrap(&wire.Notice{Refusal: *s.config.Limits.LevelTooLarge()}))
		case err != nil:
			return err
		default:
			guest.Receive(message)
		}
	}
}

func (c *connection) greet() (*wire.Hello, error) {
	ctx, cancel := context.WithTimeout(c.server.closing, helloWithin)
	defer cancel()
	message, err := c.read(ctx, false)
	if err != nil {
		return nil, err
	}
	hello, ok := message.(*wire.Hello)
	if !ok {
		return nil, netplay.Refuse(netplay.Garbled, "the first message must be a hello")
	}
	return hello, nil
}

func (c *connection) read(ctx context.Context, mayUpload bool) (wire.Message, error) {
	limits := c.server.config.Limits
	_, reader, err := c.line.socket.Reader(ctx)
	if err != nil {
		return nil, err
	}
	data, err := readOn(reader, make([]byte, 0, 32), wire.MaxFromClient)
	switch {
	case err != nil:
		return nil, err
	case len(data) <= wire.MaxFromClient:
	case !mayUpload || !wire.IsUpload(data[0]):
		return nil, netplay.Refuse(netplay.TooLarge, "a message has at most %d bytes", wire.MaxFromClient)
	default:
		if data, err = c.readUpload(reader, data); err != nil {
			return nil, err
		}
	}
	c.server.bytesIn.Add(int64(len(data)))
	if now := time.Now(); !c.messages.AllowN(now, 1) || !c.bytes.AllowN(now, len(data)) {
		return nil, netplay.Refuse(netplay.TooFast, "a client sends at most %d messages and %d KiB a second", limits.Messages, limits.Bytes>>10)
	}
	message, err := wire.DecodeFromClient(data)
	if err != nil {
		return nil, netplay.Refuse(netplay.Garbled, "%v", err)
	}
	return message, nil
}

func (c *connection) readUpload(reader io.Reader, data []byte) ([]byte, error) {
	limits := c.server.config.Limits
	data, err := readOn(reader, data, limits.LevelSize+wire.MaxFromClient)
	if err != nil || len(data) <= limits.LevelSize+wire.MaxFromClient {
		return data, err
	}
	// A host who picks too large a file keeps their room, unless they go on and on.
	if _, err := io.CopyN(io.Discard, reader, mostDiscarded); errors.Is(err, io.EOF) && c.bytes.AllowN(time.Now(), len(data)) {
		return nil, errLevelTooLarge
	}
	return nil, limits.LevelTooLarge()
}

// readOn appends to data until the message ends or has passed limit bytes.
// Unlike io.ReadAll it starts small, as nearly every message is.
func readOn(reader io.Reader, data []byte, limit int) ([]byte, error) {
	for len(data) <= limit {
		data = slices.Grow(data, 1)
		n, err := reader.Read(data[len(data):cap(data)])
		if data = data[:len(data)+n]; errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return data, nil
}
