// Package server puts rooms on the web: it accepts WebSockets, finds or makes
// each one's room, and holds clients to the limits. It knows no game.
package server

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"quintet/netplay"
	"quintet/netplay/room"
)

// Server is an http.Handler.
type Server struct {
	config    Config
	routes    http.Handler
	shared    *room.Shared
	addresses addresses

	connections                 atomic.Int64
	refusals, bytesIn, bytesOut atomic.Int64
	working                     sync.WaitGroup
	closing                     context.Context
	startClosing                context.CancelFunc

	mu    sync.Mutex
	rooms map[string]*room.Room

	list list
}

// New returns a server with no rooms.
func New(config Config) *Server {
	if config.Limits == (Limits{}) {
		config.Limits = DefaultLimits()
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Page == nil {
		config.Page = http.HandlerFunc(plainPage)
	}
	s := &Server{config: config, shared: room.NewShared(max(runtime.GOMAXPROCS(0)/2, 1)), rooms: map[string]*room.Room{}}
	s.addresses = addresses{limits: config.Limits, known: map[string]*address{}}
	s.closing, s.startClosing = context.WithCancel(context.Background())
	s.routes = s.route()
	return s
}

// Serve answers on a listener until ctx ends. Then it tells the players and closes.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler: s, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	err := web.Serve(listener)
	s.Close()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// Close ends every room, tells its members, and waits until they have been told.
func (s *Server) Close() {
	s.mu.Lock()
	s.startClosing()
	s.mu.Unlock()
	for _, r := range s.openRooms() {
		r.Close(closing())
	}
	s.working.Wait()
}

func closing() *netplay.Refusal { return netplay.Refuse(netplay.Closing, "the server is closing") }

func (s *Server) openRooms() map[string]*room.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.rooms)
}

// Stats are a server's figures since it started.
type Stats struct {
	Rooms, Connections int64
	// Ticks are those of real-time games. LateTicks came more than a tick after their time.
	Ticks, LateTicks                      int64
	Matches, Snapshots, Crashes, Refusals int64
	// BytesIn and BytesOut count payload.
	BytesIn, BytesOut int64
}

// Stats returns the figures now.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Stats{
		Rooms: int64(len(s.rooms)), Connections: s.connections.Load(),
		Ticks: s.shared.Ticks.Load(), LateTicks: s.shared.LateTicks.Load(),
		Matches: s.shared.Matches.Load(), Snapshots: s.shared.Snapshots.Load(), Crashes: s.shared.Crashes.Load(),
		Refusals: s.refusals.Load(), BytesIn: s.bytesIn.Load(), BytesOut: s.bytesOut.Load(),
	}
}
