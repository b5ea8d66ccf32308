package entities

import (
	"maps"
	"slices"

	"quintet/entities/codec"
)

// These bound the engine's own values when they are read from a file or the network.
const (
	maxText    = 4 << 10
	maxLevel   = 16 << 20
	maxOptions = 256
)

// Transfer makes a Seat, or a Watcher, a codec.Value.
func (s *Seat) Transfer(c *codec.Codec) { codec.Range(c, s, Watcher, MaxSeats-1) }

// Transfer makes an Input a codec.Value. A loaded command shares its bytes with the data.
func (in *Input) Transfer(c *codec.Codec) {
	in.Seat.Transfer(c)
	codec.Int(c, &in.Held)
	codec.Bytes(c, &in.Command, MaxCommandSize)
}

// Transfer makes an Event a codec.Value.
func (e *Event) Transfer(c *codec.Codec) {
	codec.Int(c, &e.Kind)
	codec.Int(c, &e.Seat)
	codec.Bool(c, &e.Private)
	codec.Int(c, &e.ID)
	codec.Int(c, &e.Value)
	codec.Vec(c, &e.At)
	codec.String(c, &e.Note, maxText)
}

// Transfer makes an Outcome a codec.Value.
func (o *Outcome) Transfer(c *codec.Codec) {
	codec.Bool(c, &o.Over)
	codec.Int(c, &o.Winners)
	codec.String(c, &o.Winner, maxText)
}

// Transfer makes a Player a codec.Value.
func (p *Player) Transfer(c *codec.Codec) {
	codec.String(c, (*string)(&p.Who), maxText)
	codec.String(c, &p.Name, maxText)
}

// Transfer makes a Setup a codec.Value. A loaded level shares its bytes with the data.
func (s *Setup) Transfer(c *codec.Codec) {
	codec.String(c, &s.Game, maxText)
	codec.String(c, &s.Level.Name, maxText)
	codec.Bytes(c, &s.Level.Data, maxLevel)
	codec.String(c, &s.Mode, maxText)
	codec.Slice(c, &s.Players, MaxSeats, func(p *Player) { p.Transfer(c) })
	codec.Int(c, &s.Seed)

	names := slices.Sorted(maps.Keys(s.Options))
	codec.Slice(c, &names, maxOptions, func(name *string) { codec.String(c, name, maxText) })
	if c.Loading() {
		s.Options = make(map[string]string, len(names))
	}
	for _, name := range names {
		value := s.Options[name]
		codec.String(c, &value, maxText)
		if c.Loading() {
			s.Options[name] = value
		}
	}
}
