package network

import (
	"context"
	"sync"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"quintet/netplay/wire"
	"quintet/tests/network/badline"
)

// raw is a client with no manners: it sends whatever a test says.
type raw struct {
	conn *websocket.Conn

	mu       sync.Mutex
	messages []wire.Message
	frames   [][]byte
}

func (w *world) dialRaw(code string) *raw {
	conn, err := w.dialer(&badline.Line{})(w.Context(), at(code).Socket())
	require.NoError(w, err)
	conn.SetReadLimit(wire.MaxFrame)
	w.Cleanup(func() { _ = conn.CloseNow() })
	return &raw{conn: conn}
}

// enterRaw says hello with a token of its own, and reads whatever comes.
func (w *world) enterRaw(code string, token byte) *raw {
	r := w.dialRaw(code).listen()
	r.send(&wire.Hello{Protocol: wire.Protocol, Token: wire.Token{token}})
	return r
}

func (r *raw) listen() *raw {
	go func() {
		var unwrapper wire.Unwrapper
		for {
			_, frame, err := r.conn.Read(context.Background())
			if err != nil {
				return
			}
			message, _ := unwrapper.Add(frame)
			r.mu.Lock()
			r.frames, r.messages = append(r.frames, frame), append(r.messages, message)
			r.mu.Unlock()
		}
	}()
	return r
}

func (r *raw) send(message wire.Message) { r.write(wire.Encode(message)) }

func (r *raw) write(frame []byte) {
	_ = r.conn.Write(context.Background(), websocket.MessageBinary, frame) // The server may have hung up, as it should.
}

// heard returns the messages of one kind that have come.
func heard[M wire.Message](r *raw) (messages []M) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, message := range r.messages {
		if m, ok := message.(M); ok {
			messages = append(messages, m)
		}
	}
	return messages
}

// goodbye waits for the server to hang up, and returns its reason.
func (w *world) goodbye(r *raw) error {
	w.Helper()
	w.until("the server says goodbye", func() bool { return len(heard[*wire.Goodbye](r)) > 0 })
	return &heard[*wire.Goodbye](r)[0].Refusal
}
