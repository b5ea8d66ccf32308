package client

import (
	"math"
	"slices"
	"time"
)

// All of these are in ticks, except longestLead.
const (
	// margin is how early an input should reach the room.
	margin = 1.5
	// Off by less than tolerance, the clock is left alone; by more than leap, it jumps or all but stops.
	tolerance, leap = 0.75, 15
	slewRate        = 0.1
	// longestLead is how far past the last confirmed tick a client plays on through a stall.
	longestLead = 3 * time.Second
	samplesKept = 8
)

// lead is a predicting client's own clock. It runs just far enough ahead of the
// room for an input to arrive before the tick that it is stamped with.
type lead struct {
	period   time.Duration
	position float64 // the tick, with its fraction
	// samples pair the moments when pings left with the room's position when they arrived.
	samples []sample
	guessed bool
}

type sample struct {
	sentAt   time.Time
	position float64
}

func (l *lead) tick() int { return int(l.position) }

func (l *lead) fraction() float64 { return l.position - math.Floor(l.position) }

// guess sets the clock from a snapshot, until a ping does better. The room may have stood still since the last.
func (l *lead) guess(sentAt time.Time, tick int) {
	l.position = float64(tick)
	l.samples, l.guessed = []sample{{sentAt: sentAt, position: l.position}}, true
}

func (l *lead) sample(sentAt time.Time, position float64) {
	if l.guessed {
		l.samples, l.guessed = nil, false
	}
	l.samples = append(l.samples[max(len(l.samples)-samplesKept+1, 0):], sample{sentAt: sentAt, position: position})
}

// target is where the room will be when a message sent now reaches it. It
// allows for the slower pings, but not for the slowest, which may have stalled.
func (l *lead) target(now time.Time) float64 {
	estimates := make([]float64, 0, samplesKept)
	for _, s := range l.samples {
		estimates = append(estimates, s.position+l.ticks(now.Sub(s.sentAt)))
	}
	slices.Sort(estimates)
	return estimates[(len(estimates)-1)*3/4] + margin
}

func (l *lead) ticks(d time.Duration) float64 { return float64(d) / float64(l.period) }

// advance lets time pass. A frame with a fresh input is never slowed, so that the input shows in it.
func (l *lead) advance(elapsed time.Duration, now time.Time, confirmed int, fresh bool) {
	passed := l.ticks(elapsed)
	switch behind := l.target(now) - l.position - passed; {
	case behind > leap:
		passed += behind
	case behind > tolerance:
		passed *= 1 + slewRate
	case fresh:
	case behind < -leap:
		passed *= slewRate
	case behind < -tolerance:
		passed *= 1 - slewRate
	}
	l.position = min(max(l.position+passed, float64(confirmed)), float64(confirmed)+l.ticks(longestLead))
}
