package wire

import (
	"quintet/entities"
	"quintet/entities/codec"
	"quintet/netplay"
)

const (
	maxMembers = 64
	maxChoices = 1 << 16
)

// Ask carries a member's request.
type Ask struct{ netplay.Request }

// Transfer lists the fields.
func (m *Ask) Transfer(c *codec.Codec) {
	codec.Range(c, &m.Kind, netplay.AskSit, netplay.AskStop)
	codec.Int(c, &m.Seat)
	prose(c, (*string)(&m.Who))
	codec.Bool(c, &m.On)
	prose(c, &m.Name)
	choice(c, &m.Choice)
}

// Chosen tells the members what the host has picked.
type Chosen struct {
	Choice netplay.Choice
	Offer  entities.Offer
}

// Transfer lists the fields.
func (m *Chosen) Transfer(c *codec.Codec) {
	texts := func(list *[]string) { codec.List(c, list, maxChoices, func(text *string) { prose(c, text) }) }
	choice(c, &m.Choice)
	prose(c, &m.Offer.Title)
	prose(c, &m.Offer.Summary)
	count(c, &m.Offer.Count)
	texts(&m.Offer.Modes)
	codec.List(c, &m.Offer.Options, maxChoices, func(option *entities.Option) {
		prose(c, &option.Name)
		texts(&option.Values)
		c.Require(len(option.Values) > 0, "an option without values")
	})
	codec.Slice(c, &m.Offer.SeatNames, entities.MaxSeats, func(name *string) { prose(c, name) })
	codec.Range(c, &m.Offer.MinSeats, 0, entities.MaxSeats)
}

// Roster tells the members who is where.
type Roster struct{ netplay.Roster }

// Transfer lists the fields.
func (m *Roster) Transfer(c *codec.Codec) {
	codec.Range(c, &m.Phase, netplay.Gathering, netplay.Finished)
	codec.Bool(c, &m.Listed)
	codec.Bool(c, &m.Slowed)
	count(c, &m.Host)
	codec.Slice(c, &m.Places, entities.MaxSeats, func(place *netplay.Place) {
		prose(c, (*string)(&place.Who))
		count(c, &place.Member)
	})
	codec.Range(c, &m.Needed, 0, len(m.Places))
	codec.Slice(c, &m.Members, maxMembers, func(member *netplay.Member) {
		count(c, &member.ID)
		prose(c, &member.Name)
		codec.Range(c, &member.Seat, entities.Watcher, entities.Seat(len(m.Places)-1))
		codec.Bool(c, &member.Ready)
		codec.Bool(c, &member.Away)
		milliseconds(c, &member.Ping)
	})
}

// choice travels as a setup without players or a seed.
func choice(c *codec.Codec, chosen *netplay.Choice) {
	setup := entities.Setup{Game: chosen.Game, Level: chosen.Level, Mode: chosen.Mode, Options: chosen.Options}
	if setup.Transfer(c); c.Loading() {
		*chosen = netplay.Choice{Game: setup.Game, Level: setup.Level, Mode: setup.Mode, Options: setup.Options}
	}
}

func (m *Ask) kind() byte {
	if len(m.Choice.Level.Data) > 0 {
		return kindUpload
	}
	return kindAsk
}

func (*Chosen) kind() byte { return kindChosen }
func (*Roster) kind() byte { return kindRoster }
