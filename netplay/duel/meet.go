package duel

import (
	"context"
	"fmt"
	"net"
	"strings"
	"time"
)

// DefaultPort is ours; the protocol names none.
const DefaultPort = "12800"

// A dial is repeated for a while, so that two programs can be started together.
const (
	dialPatience = 5 * time.Second
	dialInterval = 100 * time.Millisecond
)

// Meet returns the connection for one game. The protocol has no way to start
// another on it.
type Meet func(ctx context.Context) (net.Conn, error)

// WithPort adds DefaultPort to an address that has no port.
func WithPort(address string) string {
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), DefaultPort)
}

// Accept meets whoever connects to the listener next. It closes the listener
// if the wait is cancelled.
func Accept(listener net.Listener) Meet {
	return func(ctx context.Context) (net.Conn, error) {
		defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
		conn, err := listener.Accept()
		if err != nil && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return conn, err
	}
}

// Dial meets the program that listens at an address.
func Dial(address string) Meet {
	return func(ctx context.Context) (net.Conn, error) {
		dialer := net.Dialer{Timeout: dialPatience}
		for start := time.Now(); ; {
			conn, err := dialer.DialContext(ctx, "tcp", address)
			if err == nil {
				return conn, nil
			}
			if time.Since(start) >= dialPatience {
				return nil, fmt.Errorf("no program answers at %s; start it first, or swap roles with --listen (%w)", address, err)
			}
			if err := sleep(ctx, dialInterval); err != nil {
				return nil, err
			}
		}
	}
}
