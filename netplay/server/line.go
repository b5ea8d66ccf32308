package server

import (
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"

	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	// farewell is how long a client has to take its last message.
	farewell = 2 * time.Second
	// However large a parcel is, it counts for at most 1/largeParcels of what
	// may be unread: rooms ration those themselves, and share them among members.
	largeParcels = 8
	// parcelCost is about the memory that a waiting parcel takes beside its bytes.
	parcelCost = 64
)

// line is the writing side of one client's WebSocket. It is a room.Line: a
// room only ever adds to its queue, and so never waits for the client.
type line struct {
	server  *Server
	socket  *websocket.Conn
	address string
	wake    chan struct{}

	mu     sync.Mutex
	queue  []wire.Parcel
	unread int
	cutOff *time.Timer // set once the line is hung up
}

func newLine(server *Server, socket *websocket.Conn, address string) *line {
	return &line{server: server, socket: socket, address: address, wake: make(chan struct{}, 1)}
}

// Send queues a parcel, or hangs up on a client that has stopped reading.
func (l *line) Send(parcel wire.Parcel) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cutOff != nil {
		return
	}
	limit := l.server.config.Limits.Unread
	if l.unread += min(parcel.Size()+parcelCost, limit/largeParcels); l.unread > limit {
		l.queue = nil
		l.hangup(netplay.Refuse(netplay.NotReading, "your connection cannot keep up with the room"))
		return
	}
	l.queue = append(l.queue, parcel)
	l.signal()
}

// Hangup closes the line after what is queued, and the refusal if there is one.
func (l *line) Hangup(why *netplay.Refusal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cutOff == nil {
		l.hangup(why)
	}
}

func (l *line) hangup(why *netplay.Refusal) {
	if why != nil {
		l.queue = append(l.queue, wire.Wrap(&wire.Goodbye{Refusal: *why}))
		if why.Reason != netplay.Closing {
			l.server.refusals.Add(1)
			l.server.config.Log.Info("client refused", "address", l.address, "reason", why.Text)
		}
	}
	l.cutOff = time.AfterFunc(farewell, func() { _ = l.socket.CloseNow() })
	l.signal()
}

func (l *line) signal() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// write sends what is queued until the line is hung up.
func (l *line) write() {
	var batch []wire.Parcel
	for range l.wake {
		l.mu.Lock()
		batch, l.queue, l.unread = l.queue, batch[:0], 0
		cutOff := l.cutOff
		l.mu.Unlock()

		for _, parcel := range batch {
			if parcel.Each(l.writeFrame) != nil {
				_ = l.socket.CloseNow() // The reader then hangs up.
				break
			}
		}
		clear(batch)
		if cutOff != nil {
			_ = l.socket.Close(websocket.StatusNormalClosure, "")
			cutOff.Stop()
			return
		}
	}
}

func (l *line) writeFrame(frame []byte) error {
	l.server.bytesOut.Add(int64(len(frame)))
	return l.socket.Write(context.Background(), websocket.MessageBinary, frame)
}
