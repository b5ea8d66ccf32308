package server

import (
	"bufio"
	"net"
	"net/http"
)

// socketBuffer holds all but the rare large message, in an eighth of what net/http gives.
const socketBuffer = 512

// upgrade is a response that hands its connection over in a form fit for a
// long life of small messages.
type upgrade struct{ http.ResponseWriter }

// Hijack makes an upgrade an http.Hijacker.
func (u upgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	conn = lighten(conn)
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, socketBuffer), bufio.NewWriterSize(conn, socketBuffer)), nil
}
