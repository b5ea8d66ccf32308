package physics

import "time"

// Timestep turns passing time into whole ticks and keeps the remainder, so
// that the rules never see the length of a frame.
type Timestep struct{ owed time.Duration }

// Add lets time pass.
func (t *Timestep) Add(elapsed time.Duration) { t.owed += elapsed }

// Until returns the time left before a tick of the given period has run out.
// It is negative when the next tick is late.
func (t *Timestep) Until(period time.Duration) time.Duration { return period - t.owed }

// Take spends one period.
func (t *Timestep) Take(period time.Duration) { t.owed -= period }

// Forgive drops the time owed beyond most, so that a pause or a slow machine
// is not followed by a rush.
func (t *Timestep) Forgive(most time.Duration) { t.owed = min(t.owed, most) }

// Fraction returns how much of a tick of the given period has passed, from 0 to 1.
func (t *Timestep) Fraction(period time.Duration) float64 {
	if t.owed >= period {
		return 1
	}
	return float64(max(t.owed, 0)) / float64(period)
}
