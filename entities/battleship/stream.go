package battleship

import (
	"crypto/sha256"
	"encoding/binary"

	"quintet/entities"
	"quintet/physics"
)

// purpose tells apart the random streams of one match.
type purpose byte

const (
	forFortune purpose = iota
	forPlacing
	forShooting
)

// stream returns a generator that says nothing of the seed or of its other
// streams. Rand.Fork would not do: it can be run backwards, from a bot's shots
// or a crate's place to the bot's fleet.
func stream(seed uint64, use purpose, seat entities.Seat) physics.Rand {
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64([]byte{byte(use), byte(seat)}, seed))
	return physics.Rand(binary.LittleEndian.Uint64(sum[:]))
}
