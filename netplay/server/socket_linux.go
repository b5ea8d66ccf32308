package server

import (
	"io"
	"net"
	"syscall"
	"unsafe"
)

// lightSocket reads and writes without telling Go's scheduler that the call
// may block, which on Go's sockets it cannot. Telling it wakes its monitor
// thread, and that is a fifth of the CPU of a server that sleeps between messages.
// Like the WebSocket over it, it takes one reader and one writer at a time.
type lightSocket struct {
	net.Conn
	reading, writing transfer
}

func lighten(conn net.Conn) net.Conn {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return conn
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return conn
	}
	s := &lightSocket{Conn: conn, reading: transfer{call: syscall.SYS_READ, poll: raw.Read}, writing: transfer{call: syscall.SYS_WRITE, poll: raw.Write}}
	s.reading.attempt, s.writing.attempt = s.reading.try, s.writing.try
	return s
}

func (s *lightSocket) Read(data []byte) (int, error) {
	n, err := s.reading.do(data)
	if n == 0 && err == nil && len(data) > 0 {
		return 0, io.EOF
	}
	return n, err
}

func (s *lightSocket) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = s.writing.do(data[written:])
		written += n
	}
	return written, err
}

// transfer is one direction of a socket.
type transfer struct {
	call uintptr
	// poll repeats an attempt, whenever the socket is ready, until it succeeds.
	poll    func(attempt func(fd uintptr) bool) error
	attempt func(fd uintptr) bool // try, bound once so that a message allocates nothing

	data  []byte
	moved uintptr
	errno syscall.Errno
}

func (t *transfer) do(data []byte) (int, error) {
	t.data = data
	err := t.poll(t.attempt)
	t.data = nil
	switch {
	case err != nil:
		return 0, err
	case t.errno != 0:
		return 0, t.errno
	}
	return int(t.moved), nil
}

// try cannot be interrupted by a signal, since it never sleeps.
func (t *transfer) try(fd uintptr) bool {
	t.moved, _, t.errno = syscall.RawSyscall(t.call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(t.data))), uintptr(len(t.data)))
	return t.errno != syscall.EAGAIN
}
