package store

import "time"

// Medal is a grade that a result earns. A higher one is better.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Record is the best that has been done at one thing, such as a level in one mode.
type Record struct {
	Key   string `cbor:"key"`
	Score int    `cbor:"score"`
	// LowerIsBetter is for a score that is a time or a cost. Only a finished run has one.
	LowerIsBetter bool  `cbor:"lowerIsBetter"`
	Medal         Medal `cbor:"medal"`
	// Stage is the furthest stage reached.
	Stage int `cbor:"stage"`
	// Date and Replay are those of the run that made the score.
	Date   time.Time `cbor:"date"`
	Replay []byte    `cbor:"replay"`
}

// Beats reports whether r has a better score than other.
func (r Record) Beats(other Record) bool {
	if r.LowerIsBetter {
		return r.Score < other.Score
	}
	return r.Score > other.Score
}

// merge returns the best of both. Of two equal scores, the earlier stands.
func (r Record) merge(other Record) Record {
	best := r
	if other.Beats(r) || other.Score == r.Score && other.Date.Before(r.Date) {
		best = other
	}
	best.Medal, best.Stage = max(r.Medal, other.Medal), max(r.Stage, other.Stage)
	return best
}
