package regatta

import (
	"cmp"
	"math"

	"quintet/physics"
)

// Intent is what a captain, or a player at the keys, wants of one round.
type Intent struct {
	// Speed is the share of all the oars to pull, from 0 to 1.
	Speed float64
	// Turn is the rotation, positive to port. Up to MaxRudder it costs at most
	// the helmsman; beyond that, one side must ease off its oars.
	Turn float64
	// Sails is the share of the sails to have up, from 0 to 1.
	Sails           float64
	Watch           bool
	Port, Starboard Broadside
}

// Broadside is what one side's cannons are to do.
type Broadside struct {
	Fire bool // those that are loaded
	Load bool // those that are empty
	// Aim lays those that point further than Slack from Angle. A Slack of 0
	// stands for AimError, which is as near as a fresh aim is sure to be.
	Aim          bool
	Angle, Slack float64
}

// Plan is the legal actions that come nearest to an intent.
type Plan struct {
	Actions []Action
	// Drive is what they give; Sailing.Round turns it into the coming path.
	Drive Drive
}

// turnWeight makes a radian of missed turn as bad as missing this many times
// the full speed, so that speed gives way to the turn.
const turnWeight = 10

// Muster posts the crew for an intent. With too few hands in reach, sails come
// first, then cannons, the watch, the turn and last the speed. A post that is
// wanted and beyond everyone's reach has a sailor sent towards it, and those
// with nothing to do walk towards the empty posts.
func Muster(ship *Ship, sailors []Sailor, intent Intent) Plan {
	r := newRoster(ship, sailors)
	sails := r.trimSails(int(math.Round(physics.Clamp(intent.Sails, 0, 1) * float64(ship.Count(Sail)))))
	r.serveGuns(intent)
	if intent.Watch {
		r.summon(r.open(Action{Type: KeepWatch}, Centreline))
	}

	best := r.bestStroke(intent, 0)
	if steered := r.clone(); best.miss > 0 && steered.hire(steered.open(Action{Type: Steer}, Centreline)) {
		if stroke := steered.bestStroke(intent, MaxRudder); stroke.miss < best.miss {
			best, r = stroke, steered
			r.jobs[len(r.jobs)-1].action.Angle = stroke.rudder
		}
	} else if math.Abs(best.turnMissed) > MaxRudder/8 {
		r.summon(r.open(Action{Type: Steer}, Centreline))
		best = r.bestStroke(intent, 0)
	}
	r.hireRowers(Port, best.port)
	r.hireRowers(Starboard, best.starboard)
	return Plan{r.actions(), ship.Drive(best.port, best.starboard, sails, best.rudder)}
}

// trimSails works towards having so many sails up, and returns how many will be.
func (r *roster) trimSails(wanted int) int {
	up := r.ship.SailsRaised()
	for i, sail := range r.ship.Fittings {
		switch {
		case sail.Type != Sail:
		case up < wanted && !sail.Raised && r.summon(r.openAt(Action{Type: RaiseSail}, i)):
			up++
		case up > wanted && sail.Raised && r.summon(r.openAt(Action{Type: LowerSail}, i)):
			up--
		}
	}
	return up
}

// serveGuns lays and fires the loaded cannons before it sees to the empty ones.
func (r *roster) serveGuns(intent Intent) {
	for _, loaded := range [...]bool{true, false} {
		for i, gun := range r.ship.Fittings {
			if gun.Type != Cannon || gun.Loaded != loaded {
				continue
			}
			order := intent.Starboard
			if r.ship.Deck.Side(gun.Cell) == Port {
				order = intent.Port
			}
			r.serveGun(i, order)
		}
	}
}

func (r *roster) serveGun(i int, order Broadside) {
	gun, angle := r.ship.Fittings[i], physics.Clamp(order.Angle, -MaxAim, MaxAim)
	if order.Load && !gun.Loaded {
		r.summon(r.openAt(Action{Type: Reload}, i))
	}
	if order.Aim && math.Abs(gun.Angle-angle) > cmp.Or(order.Slack, AimError) && !r.summon(r.openAt(Action{Type: Aim, Angle: angle}, i)) {
		return // The ball would be wasted.
	}
	if order.Fire && gun.Loaded {
		r.summon(r.openAt(Action{Type: Fire}, i))
	}
}

// stroke is a way to man the oars and the rudder, and how far it misses the intent.
type stroke struct {
	port, starboard          int
	rudder, turnMissed, miss float64
}

// bestStroke searches what the free hands can row. Any two counts can be manned
// together as long as each can be alone and their sum can be.
func (r *roster) bestStroke(intent Intent, maxRudder float64) stroke {
	const exact = 1e-9
	oars := max(1, r.ship.Count(Oar))
	both := r.clone()
	mostPort := both.hireRowers(Port, oars)
	most := mostPort + both.hireRowers(Starboard, oars)
	mostStarboard := r.clone().hireRowers(Starboard, oars)

	best := stroke{miss: math.Inf(1)}
	for port := range mostPort + 1 {
		for starboard := range min(mostStarboard, most-port) + 1 {
			rest := intent.Turn - math.Pi*float64(starboard-port)/float64(oars)
			rudder := physics.Clamp(rest, -maxRudder, maxRudder)
			miss := float64(turnWeight*math.Abs(rest-rudder)) + math.Abs(float64(port+starboard)/float64(oars)-intent.Speed)
			if miss < exact {
				miss = 0
			}
			if miss < best.miss-exact || miss < best.miss+exact && math.Abs(rudder) < math.Abs(best.rudder) {
				best = stroke{port, starboard, rudder, rest - rudder, miss}
			}
		}
	}
	return best
}
