package arkanoid

import (
	"context"
	"math"

	"quintet/entities"
	"quintet/physics"
)

// skill is what sets the three strengths apart. They err as people do: they
// look only now and then, and misjudge fast balls more than slow ones.
type skill struct {
	glance    int     // ticks between looks
	foresight float64 // ticks ahead that it notices a ball
	misjudge  float64 // greatest error in where a ball lands, in ticks of its flight
	aims      int     // returns that it weighs up
	fetches   bool    // goes after good extras
}

func skillOf(strength entities.Who) skill {
	switch strength {
	case entities.Easy:
		return skill{glance: 16, foresight: 50, misjudge: 13}
	case entities.Hard:
		return skill{glance: 3, foresight: 160, misjudge: 0.4, aims: 9, fetches: true}
	}
	return skill{glance: 9, foresight: 80, misjudge: 6.5, aims: 3, fetches: true}
}

// bot steers one paddle towards a point, as a player with a mouse does.
type bot struct {
	skill
	colour Colour
	rand   physics.Rand
	wait   int
	held   entities.Held

	// What it has settled on for the ball that it is going to meet.
	ball    int32
	landing float64
	offset  float64
	misread float64
}

// NewBot returns a bot for either paddle.
func (s *State) NewBot(seat entities.Seat, strength entities.Who) entities.Bot {
	return &bot{skill: skillOf(strength), colour: Colour(seat) & 1, rand: s.rand.Fork(uint64(seat))}
}

func (b *bot) Look(state entities.State) entities.Effort {
	s, ok := state.(*State)
	if b.wait--; !ok || b.wait > 0 {
		return entities.Idle
	}
	b.wait = b.glance
	b.held = Towards(b.choosePlace(s))
	return entities.Quick
}

func (b *bot) Think(context.Context) entities.Input { return entities.Input{Held: b.held} }

func (b *bot) choosePlace(s *State) float64 {
	if len(s.Balls) > stormBalls {
		return b.sweep(s)
	}
	var room [watchedBalls]arrival
	arrivals := s.arrivals(room[:0], b.foresight)
	next, busy := b.chooseBall(s, arrivals)
	if x, ok := b.chooseDrop(s, next, busy); ok {
		return x
	}
	if busy {
		return b.meet(s, next)
	}
	b.ball = 0
	return b.restingPlace(s)
}

// sweep runs from wall to wall, which meets the most balls when there are too many to watch.
func (b *bot) sweep(s *State) float64 {
	const crossing = FieldSize / PaddleSpeed // ticks
	return FieldSize * float64((s.Clock/crossing+int(b.colour))%2)
}

// chooseBall returns the first ball that it can reach and should not leave to its partner.
func (b *bot) chooseBall(s *State, arrivals []arrival) (arrival, bool) {
	left := s.LivesLeft()
	partnerFree := !s.Versus
	for _, a := range arrivals {
		if partnerFree && b.leavesToPartner(s, a, left) {
			partnerFree = len(arrivals) == 1
		} else if a.within(&s.Paddles[b.colour], a.ticks+2) {
			return a, true
		}
	}
	return arrival{}, false
}

// leavesToPartner favours the nearer paddle and the colour with more to clear.
// Its trust runs out as the ball comes down, for a partner may be asleep.
func (b *bot) leavesToPartner(s *State, a arrival, left [2]int) bool {
	const patience, pull = 22, 500 // ticks; units of distance for having all the work
	mine, partner := &s.Paddles[b.colour], &s.Paddles[b.colour.Other()]
	if !a.within(partner, max(0, a.ticks-patience)) {
		return false
	}
	if a.within(partner, 0) && left[b.colour.Other()] > 0 {
		return true // Nobody likes a ball taken from over their paddle.
	}
	need := float64(pull*(left[b.colour]-left[b.colour.Other()])) / float64(left[Red]+left[Blue]+1)
	return math.Abs(partner.X-a.x) < math.Abs(mine.X-a.x)-need || !a.within(mine, a.ticks)
}

// chooseDrop returns where a good extra lands, if there is time for it before the next ball.
func (b *bot) chooseDrop(s *State, next arrival, busy bool) (float64, bool) {
	const soon = 70 // ticks
	for _, drop := range s.Drops {
		a := arrival{x: drop.At.X, ticks: (PaddleTop - drop.At.Y) / DropSpeed}
		if !b.fetches || drop.Extra.Traits().Bad || a.ticks < 0 || a.ticks > soon || !a.within(&s.Paddles[b.colour], a.ticks) {
			continue
		}
		if !busy || a.ticks+math.Abs(a.x-next.x)/PaddleSpeed+float64(2*b.glance) < next.ticks {
			return a.x, true
		}
	}
	return 0, false
}

// meet returns where to stand for a ball. It thinks again only if the ball's path changes.
func (b *bot) meet(s *State, a arrival) float64 {
	paddle := &s.Paddles[b.colour]
	if a.ball != b.ball || math.Abs(a.x-b.landing) > 1 {
		b.ball, b.landing = a.ball, a.x
		b.offset = b.chooseOffset(s, a.x)
		b.misread = float64((b.rand.Float() - b.rand.Float()) * b.misjudge * s.Speed())
	}
	offset := b.offset
	if rival := &s.Paddles[b.colour.Other()]; s.Versus && b.aims > 0 {
		// The nearer centre takes the ball, so aim only as wide as the rival allows.
		room := float64(0.7 * math.Abs(rival.X-a.x) / paddle.half())
		offset = physics.Clamp(offset, -room, room)
	}
	x := a.x - float64(offset*paddle.half()) + b.misread
	if paddle.Has(Ghost) && math.Abs(x-paddle.X) < 2 {
		x += 4 // Fidgeting keeps a ghost paddle solid.
	}
	return x
}

// chooseOffset tries a fan of returns and keeps the one that does most harm.
func (b *bot) chooseOffset(s *State, x float64) float64 {
	const safest = 0.75 // of the way to the paddle's end
	best, most := b.rand.Between(-0.3, 0.3), 0.0
	for i := range b.aims {
		offset := physics.Lerp(-safest, safest, (float64(i)+b.rand.Float())/float64(b.aims))
		if harm := s.forecastHarm(x, offset, b.colour); harm > most {
			best, most = offset, harm
		}
	}
	return best
}

// restingPlace is under a block to shoot at, or else on the side that its partner leaves open.
func (b *bot) restingPlace(s *State) float64 {
	paddle := &s.Paddles[b.colour]
	if paddle.Has(Laser) {
		if x, ok := s.exposedBlock(b.colour); ok {
			return x
		}
	}
	switch other := s.Paddles[b.colour.Other()].X; {
	case s.Versus:
		return FieldSize / 2
	case paddle.X < other || paddle.X == other && b.colour == Red:
		return FieldSize / 3
	}
	return FieldSize * 2 / 3
}
