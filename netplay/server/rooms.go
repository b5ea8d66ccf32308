package server

import (
	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/room"
	"quintet/netplay/wire"
)

// AddRoom makes a room under a code. The server fills in what its rooms have
// in common, and the limits unless they are set.
func (s *Server) AddRoom(code string, config room.Config) (*room.Room, error) {
	config.Catalog, config.Shared, config.OnCrash = s.config.Catalog, s.shared, s.config.OnCrash
	config.Log = s.config.Log.With("room", code[:len(code)/2]) // Enough to tell rooms apart, and not to enter one.
	if config.Limits == (room.Limits{}) {
		config.Limits = s.config.Limits.Limits
	}
	wrapped := config
	wrapped.OnClose = func() {
		s.mu.Lock()
		delete(s.rooms, code)
		s.mu.Unlock()
		if config.OnClose != nil {
			config.OnClose()
		}
		if config.Permanent {
			_, _ = s.AddRoom(code, config) // It was made from this before, so it fails only when the server is closing.
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing.Err() != nil:
		return nil, closing()
	case s.rooms[code] != nil:
		return nil, netplay.Refuse(netplay.CodeTaken, "another room has that code")
	case len(s.rooms) >= s.config.Limits.Rooms && !config.Permanent:
		return nil, netplay.Refuse(netplay.ServerFull, "the server is full: it holds %d rooms", s.config.Limits.Rooms)
	}
	made, err := room.New(wrapped)
	if err == nil {
		s.rooms[code] = made
	}
	return made, err
}

// AddOpenRoom makes the room that needs no code. Those who join take the
// setup's Human seats, and the match starts when these are full.
func (s *Server) AddOpenRoom(setup entities.Setup) error {
	_, err := s.AddRoom(invite.Open, room.Config{Setup: setup, Eager: true, Permanent: true, Listed: true})
	return err
}

// enter takes a client that has said hello to its room.
func (s *Server) enter(code string, hello *wire.Hello, from *address, line room.Line) (*room.Guest, error) {
	if err := s.checkVersion(hello); err != nil {
		return nil, err
	}
	s.mu.Lock()
	found := s.rooms[code]
	s.mu.Unlock()
	// An address that is out of tries learns nothing, not even from a right guess. A member is not guessing.
	guessing := code != invite.Open && (found == nil || !found.Knows(hello.Token))
	missed := found == nil || hello.Create
	if guessing && (from.tries.Tokens() < 1 || missed && !from.tries.Allow()) {
		return nil, netplay.Refuse(netplay.TooFast, "too many new rooms or wrong codes from your address; wait a moment")
	}
	switch {
	case found != nil:
	case code == invite.Open:
		return nil, netplay.Refuse(netplay.NoSuchRoom, "this server has no open room; ask its host for an invitation link")
	case !hello.Create: // Refusals are logged, and a mistyped code is most of a true one.
		return nil, netplay.Refuse(netplay.NoSuchRoom, "there is no room with this code; it may have closed")
	default:
		var err error
		if found, err = s.create(code, from); err != nil {
			return nil, err
		}
	}
	guest, refusal := found.Join(hello, line)
	if refusal != nil {
		return nil, refusal
	}
	return guest, nil
}

// create makes a room for a client. It counts against their address until it
// closes, so that rooms left behind cannot fill the server.
func (s *Server) create(code string, from *address) (made *room.Room, err error) {
	release := func() { from.rooms.Add(-1) }
	if limit := s.config.Limits.Connections; from.rooms.Add(1) > int64(limit) {
		err = netplay.Refuse(netplay.TooManyConnections, "your address has made %d rooms that are still open", limit)
	} else {
		made, err = s.AddRoom(code, room.Config{OnClose: release})
	}
	if err != nil {
		release()
	}
	return made, err
}

func (s *Server) checkVersion(hello *wire.Hello) error {
	const advice = "install Quintet %s, as the server has, or open the link in a browser"
	version := s.config.Version
	if hello.Protocol != wire.Protocol {
		return netplay.Refuse(netplay.WrongVersion, "the server speaks protocol %d and you speak %d: "+advice, wire.Protocol, hello.Protocol, version)
	}
	for _, theirs := range hello.Rules {
		if game, err := s.config.Catalog.Find(theirs.Game); err == nil && game.Info().Rules != theirs.Version {
			return netplay.Refuse(netplay.WrongVersion, "the server has version %d of the %s rules and you have %d: "+advice,
				game.Info().Rules, theirs.Game, theirs.Version, version)
		}
	}
	return nil
}
