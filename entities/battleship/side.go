package battleship

import (
	"slices"

	"quintet/entities/codec"
)

// maxShots bounds a side's log: more than MaxRounds of salvoes and saucers can fill.
const maxShots = 8 * MaxRounds

// Side is one player's half of a battle. All but Sea is public.
type Side struct {
	// Sea is nil until the fleet is placed, and wherever it may not be seen.
	Sea    *Sea
	Placed bool
	// Shots are those that this side fired at the other.
	Shots []Shot
	// Beaten says that the side has admitted defeat, or that its fleet was gone
	// at the end of a round.
	Beaten bool

	Stores Stores
	// Wakes are where this side's vessels have sailed.
	Wakes []Wake
	// Crates float on this side's sea, for the other to shoot at.
	Crates Grid
}

// Score counts the side's shots that hit, and those that were answered "sunk".
func (s *Side) Score() (hits, sunk int) {
	for _, shot := range s.Shots {
		if _, hit := shot.Result.Layer(); hit {
			hits++
		}
		if shot.Sunk {
			sunk++
		}
	}
	return hits, sunk
}

// copy returns a side that shares no memory, with its sea or without.
func (s Side) copy(withSea bool) Side {
	s.Shots, s.Wakes = slices.Clone(s.Shots), slices.Clone(s.Wakes)
	if s.Sea != nil && withSea {
		s.Sea = new(*s.Sea)
	} else {
		s.Sea = nil
	}
	return s
}

// Transfer makes a Side a codec.Value.
func (s *Side) Transfer(c *codec.Codec) {
	seen := s.Sea != nil
	codec.Bool(c, &seen)
	if c.Loading() {
		if s.Sea = nil; seen {
			s.Sea = new(Sea)
		}
	}
	if seen {
		s.Sea.Transfer(c)
	}
	codec.Bool(c, &s.Placed)
	codec.Slice(c, &s.Shots, maxShots, func(shot *Shot) { shot.Transfer(c) })
	codec.Bool(c, &s.Beaten)
	s.Stores.Transfer(c)
	codec.Slice(c, &s.Wakes, FleetSize, func(wake *Wake) { wake.Transfer(c) })
	s.Crates.Transfer(c)
}
