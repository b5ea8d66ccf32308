package physics

import "math/bits"

// Rand is a SplitMix64 generator. Its whole state is this one number, so it is
// saved and copied like any other field. Any value is a good seed.
type Rand uint64

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Fork returns an independent generator for one key, and leaves r as it is.
// Things that draw from their own forks get the same numbers in any order.
func (r Rand) Fork(key uint64) Rand {
	mixed := Rand(r.Uint64() ^ key)
	return Rand(mixed.Uint64())
}

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Float returns a number from 0 up to, but not including, 1.
func (r *Rand) Float() float64 { return float64(float64(r.Uint64()>>11) / (1 << 53)) }

// Between returns a number from lo up to hi.
func (r *Rand) Between(lo, hi float64) float64 { return Lerp(lo, hi, r.Float()) }

// Chance returns true with probability p.
func (r *Rand) Chance(p float64) bool { return r.Float() < p }

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
