// Package client takes part in a room elsewhere. It follows the room's
// confirmed ticks, runs ahead of them where the game asks for that, repairs
// itself by snapshot, and dials again when it is cut off. It runs in a browser too.
package client

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/coder/websocket"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/wire"
)

// Options say who is joining.
type Options struct {
	Name string
	// Watch declines a seat.
	Watch bool
	// Token, if set, is an earlier client's, whose place this one takes: after a page reloads, say.
	Token wire.Token
	// Dial, if set, replaces the network.
	Dial func(ctx context.Context, url string) (*websocket.Conn, error)
}

// Client is a netplay.Room.
type Client struct {
	catalog entities.Catalog
	link    link
	lobby   netplay.Lobby
	notices []*netplay.Refusal
	asks    []wire.Message // made while there was no connection
	err     error

	match   *match // the one shown
	next    *wire.Start
	seating wire.Seating // for the latest Start
}

// Join enters a room. It returns at once; Err tells of a failure.
func Join(catalog entities.Catalog, address invite.Address, options Options) *Client {
	return connect(catalog, address, options, false)
}

// Create makes a room with a new code on a server, and enters it as its host.
func Create(catalog entities.Catalog, server invite.Address, options Options) *Client {
	return connect(catalog, server.WithCode(invite.NewCode()), options, true)
}

func connect(catalog entities.Catalog, address invite.Address, options Options, create bool) *Client {
	if options.Token == (wire.Token{}) {
		_, _ = rand.Read(options.Token[:]) // It never fails.
	}
	c := &Client{catalog: catalog, link: link{address: address, dial: options.Dial, hello: wire.Hello{
		Protocol: wire.Protocol, Rules: wire.RulesOf(catalog), Token: options.Token,
		Name: options.Name[:min(len(options.Name), 256)], Create: create, Watch: options.Watch,
	}}}
	c.link.open(time.Now())
	return c
}

// Update acts on what the room has said, and lets a frame's worth of time pass.
func (c *Client) Update(elapsed time.Duration) {
	now := time.Now()
	if c.err == nil {
		c.fail(c.listen(now))
	}
	c.lobby.Link = c.link.status(now)
	if c.match != nil {
		if err := c.match.update(elapsed, now); err != nil {
			c.match = nil // A state that failed to load is not safe to draw.
			c.fail(err)
			return
		}
		if c.lobby.Link.Trouble == netplay.NoTrouble {
			c.lobby.Link.Trouble = c.match.trouble(now, c.link.heard())
		}
	}
}

func (c *Client) listen(now time.Time) error {
	arrivals, ended := c.link.collect()
	for _, arrival := range arrivals {
		if err := c.receive(arrival); err != nil {
			return err
		}
	}
	err := c.link.maintain(now, ended)
	if !c.link.up && c.match != nil {
		c.match.outbox.synced = false
	}
	return err
}

func (c *Client) fail(err error) {
	if err != nil && c.err == nil {
		c.err = err
		c.link.close()
	}
}

// Read shows the present frame, if there is a match.
func (c *Client) Read(read func(netplay.Frame)) {
	if c.match != nil {
		frame := c.match.frame()
		frame.Link = c.lobby.Link
		read(frame)
	}
}

// Submit sends an input for this client's seat.
func (c *Client) Submit(input entities.Input) {
	if c.match != nil {
		c.match.submit(input)
	}
}

// Round numbers the match that Read shows.
func (c *Client) Round() int {
	if c.match == nil {
		return 0
	}
	return c.match.round
}

// Lobby returns the room as of the last Update.
func (c *Client) Lobby() netplay.Lobby { return c.lobby }

// Ask sends a request, once there is a connection.
func (c *Client) Ask(request netplay.Request) {
	if c.link.up {
		c.link.send(&wire.Ask{Request: request})
	} else {
		c.asks = append(c.asks, &wire.Ask{Request: request})
	}
}

// Notices returns each refusal once.
func (c *Client) Notices() (notices []*netplay.Refusal) {
	notices, c.notices = c.notices, nil
	return notices
}

// Invitation is where others can join.
func (c *Client) Invitation() invite.Address { return c.link.address }

// Token is the secret that regains this client's seat.
func (c *Client) Token() wire.Token { return c.link.hello.Token }

// ReplayFile returns the replay of the finished match, and sends for it if need be.
func (c *Client) ReplayFile() []byte {
	if c.match == nil {
		return nil
	}
	return c.match.replayFile()
}

// Err says why the session broke off. It is a *netplay.Refusal unless the room made no sense.
func (c *Client) Err() error { return c.err }

// Close leaves the room for good.
func (c *Client) Close() {
	c.link.send(&wire.Need{What: wire.WantToLeave})
	c.fail(netplay.Refuse(netplay.Closing, "you have left the room"))
}
