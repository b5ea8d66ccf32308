//go:build !js

package host

import (
	"context"
	"net"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/nearby"
	"quintet/netplay/room"
	"quintet/netplay/server"
)

// Possible says whether this platform can host.
const Possible = true

// Host is the hosting window's netplay.Room.
type Host struct {
	*room.Window
	listener   net.Listener
	invitation invite.Address
	stop       context.CancelFunc
	stopped    chan struct{}
}

// Open opens a port and a room. What it returns is a *Host.
func Open(catalog entities.Catalog, options Options) (netplay.Room, error) {
	listener, err := listen(options.Listen)
	if err != nil {
		return nil, err
	}
	code := invite.NewCode()
	if options.Open {
		code = invite.Open
	}
	// The machine is the host's own: their room may use all of it, and nobody else makes one.
	limits := server.DefaultLimits()
	limits.Rooms, limits.Share = 1, 1
	web := server.New(server.Config{
		Catalog: catalog, Version: options.Version, Limits: limits, Page: options.Page, Origins: options.Origins, OnCrash: options.OnCrash,
	})
	own, err := web.AddRoom(code, room.Config{Setup: options.Setup, Eager: options.Eager, Listed: options.Listed || options.Open, Programs: options.Programs})
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h := &Host{
		Window: own.OpenWindow(options.Name, options.Watch), listener: listener,
		invitation: server.Reach(listener).WithCode(code), stop: stop, stopped: make(chan struct{}),
	}
	go func() {
		defer close(h.stopped)
		if options.Announce {
			silence, _ := nearby.Announce(listener.Addr(), true) // Where it fails, the invitation still works.
			defer silence()
		}
		_ = web.Serve(ctx, listener) // However it ends, it closes the room, and Err then says so.
	}()
	return h, nil
}

func listen(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", ":"+invite.DefaultPort); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", ":0")
}

// Invitation is where others can join.
func (h *Host) Invitation() invite.Address { return h.invitation }

// Addr is what the server listens on.
func (h *Host) Addr() net.Addr { return h.listener.Addr() }

// Close tells the other members, and closes the room and the port.
func (h *Host) Close() {
	h.stop()
	<-h.stopped
}
