package network

import (
	"context"
	"net"
	"net/http"

	"github.com/coder/websocket"

	"quintet/tests/network/badline"
)

// pipes is a net.Listener with no network.
type pipes struct {
	accepted chan net.Conn
	closed   chan struct{}
}

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.accepted:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p pipes) Close() error   { close(p.closed); return nil }
func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

// browser reaches the server over a line.
func (w *world) browser(line *badline.Line) *http.Client {
	w.lines = append(w.lines, line)
	return &http.Client{Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) {
		near, nearEnd := net.Pipe()
		far, farEnd := net.Pipe()
		select {
		case w.pipes.accepted <- far:
			line.Join(nearEnd, farEnd)
			return near, nil
		case <-w.pipes.closed:
			return nil, net.ErrClosed
		}
	}}}
}

func (w *world) dialer(line *badline.Line) func(context.Context, string) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: w.browser(line)}
	return func(ctx context.Context, url string) (*websocket.Conn, error) {
		conn, _, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // Dial closes it.
		return conn, err
	}
}
