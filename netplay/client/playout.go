package client

import (
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/physics"
)

const (
	// cushion is the least play to have in hand when the next confirmation comes.
	cushion = 25 * time.Millisecond
	// The least in hand is judged over trimEvery, and trimmed by playing up to trimRate faster or slower.
	trimEvery = time.Second
	trimRate  = 0.1
	// With more than rushAbove in hand, and more than rushTicks, ticks are taken as fast as they can be.
	rushAbove = 500 * time.Millisecond
	rushTicks = 3
)

// playout is a jitter buffer. Confirmed ticks come in bunches, and it takes them at an even pace.
type playout struct {
	clock   physics.Timestep
	rushing bool

	judged time.Duration
	least  time.Duration
	trim   time.Duration // time still to gain, or if negative to lose
}

// play takes the ticks that are due.
func (p *playout) play(h *history, elapsed time.Duration, news *netplay.News) error {
	start := time.Now()
	p.clock.Add(elapsed + p.trimmed(h, elapsed))
	for first := true; ; first = false {
		period := h.confirmed.State.Pace().Period
		inHand := time.Duration(h.backlog()) * period
		p.rushing = h.backlog() > rushTicks && (inHand > rushAbove || p.rushing && inHand > rushAbove/4)
		if !p.rushing && p.clock.Until(period) > 0 {
			return nil
		}
		if h.backlog() == 0 || !first && time.Since(start) > netplay.FrameBudget {
			p.clock.Forgive(period)
			return nil
		}
		var events *entities.Events
		if p.rushing {
			*p, news.Jumped = playout{rushing: true}, true
		} else {
			p.clock.Take(period)
			events = &news.Events
		}
		if err := h.step(events); err != nil {
			return err
		}
	}
}

// trimmed returns the time to add to this frame, to keep no more in hand than the line needs.
func (p *playout) trimmed(h *history, elapsed time.Duration) time.Duration {
	pace := h.confirmed.State.Pace()
	if pace.Waiting != 0 {
		return 0
	}
	inHand := time.Duration(h.backlog())*pace.Period + p.clock.Until(pace.Period) - elapsed
	if p.judged == 0 || inHand < p.least {
		p.least = inHand
	}
	if p.judged += elapsed; p.judged >= trimEvery {
		p.judged, p.trim = 0, 0
		if p.least < cushion/2 || p.least > 2*cushion {
			p.trim = p.least - cushion
		}
	}
	most := time.Duration(float64(elapsed) * trimRate)
	step := min(max(p.trim, -most), most)
	p.trim -= step
	p.least -= step
	return step
}
