package client

import (
	"slices"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

// maxNotices is the most refusals kept for a screen that does not collect them.
const maxNotices = 16

func (c *Client) receive(arrived arrival) error {
	switch message := arrived.message.(type) {
	case *wire.Goodbye:
		return &message.Refusal
	case *wire.Welcome:
		c.lobby.Me = message.Member
		c.link.welcomed()
		for _, ask := range c.asks {
			c.link.send(ask)
		}
		c.asks = nil
	case *wire.Notice:
		if len(c.notices) < maxNotices {
			c.notices = append(c.notices, &message.Refusal)
		}
	case *wire.Chosen:
		c.lobby.Choice, c.lobby.Offer = message.Choice, message.Offer
		c.setRoster(c.lobby.Roster)
	case *wire.Roster:
		c.setRoster(message.Roster)
	case *wire.Pong:
		c.ponged(message, arrived)
	case *wire.Seating:
		c.seating = *message
	case *wire.Start:
		c.started(message)
	case *wire.Snapshot:
		return c.restore(message.State, arrived)
	default:
		if c.match != nil && c.next == nil {
			c.match.receive(message)
		}
	}
	return nil
}

// setRoster keeps the pings that are known, and never shows a seat that the offer does not name.
func (c *Client) setRoster(roster netplay.Roster) {
	seats := min(len(roster.Places), len(c.lobby.Offer.SeatNames))
	roster.Places, roster.Needed = roster.Places[:seats], min(roster.Needed, seats)
	roster.Members = slices.Clone(roster.Members)
	for i := range roster.Members {
		member := &roster.Members[i]
		known, _ := c.lobby.Member(member.ID)
		if member.Ping = known.Ping; int(member.Seat) >= seats {
			member.Seat = entities.Watcher
		}
	}
	c.lobby.Roster, c.lobby.Present = roster, max(c.lobby.Present, 1)
}

func (c *Client) ponged(pong *wire.Pong, arrived arrival) {
	sentAt, expected := c.link.ponged(arrived.at)
	if expected && c.match != nil && c.match.round == pong.Round {
		c.match.lead.sample(sentAt, pong.Position)
	}
	c.lobby.Present = pong.Present
	if len(pong.Pings) == len(c.lobby.Members) {
		c.lobby.Members = slices.Clone(c.lobby.Members)
		for i, ping := range pong.Pings {
			c.lobby.Members[i].Ping = ping
		}
	}
}

func (c *Client) started(start *wire.Start) {
	c.next = nil
	switch m := c.match; {
	case start.Round == 0:
		c.match = nil
	case m != nil && m.round == start.Round && m.seat == c.seating.Seat && m.confirmed.Setup.Seed == start.Setup.Seed:
		m.outbox.resume(c.seating.Received)
		m.askedReplay = false
	default:
		c.next = start // It is shown once its snapshot has come.
	}
}

func (c *Client) restore(state []byte, arrived arrival) error {
	if start := c.next; start != nil {
		m, err := newMatch(c.catalog, start, c.seating, c.link.send)
		if err != nil {
			return err
		}
		c.match, c.next = m, nil
	}
	if c.match == nil {
		return nil
	}
	c.link.hurry()
	err := c.match.restore(state, arrived.at.Add(-c.link.roundTrip))
	if err != nil {
		c.match = nil
	}
	return err
}
