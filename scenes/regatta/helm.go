package regatta

import (
	"math"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	degree   = math.Pi / 180
	mostTurn = 135 // degrees: one bank of oars and the rudder

	mostOarSteps = 5
	// forecastRounds are drawn: the one that is ordered, and then straight on.
	forecastRounds = 3
)

// helm is what a player asks of one ship, and what would come of it.
type helm struct {
	oars, oarSteps  int
	turn            int // degrees to port, for one round
	sails           bool
	port, starboard battery
	plight          plight

	sailing *regatta.Sailing
	planned plannedFor
	plan    regatta.Plan
	legs    []leg
}

// battery is the cannons of one side. An order to fire stands until they have.
type battery struct {
	ordered bool
	bears   bool // on target
	target  physics.Vec
}

// leg is one coming round.
type leg struct {
	path    []physics.Vec
	end     regatta.Position
	aground bool
}

type plannedFor struct {
	round  int
	from   regatta.Position
	intent regatta.Intent
}

func newHelm(state *regatta.State) helm {
	ship := &state.Vessels[0].Ship
	steps := physics.Clamp(ship.Count(regatta.Oar)/2, 1, mostOarSteps)
	return helm{oars: steps, oarSteps: steps, sailing: regatta.NewSailing(state.Sea, ship.Deck)}
}

func (h *helm) battery(side regatta.Side) *battery {
	if side == regatta.Port {
		return &h.port
	}
	return &h.starboard
}

// intent adds what a crew does unasked: it reloads, lays the cannons on the
// nearest ship that they bear on, and mans the watch when no enemy is near.
func (h *helm) intent(state *regatta.State, seat entities.Seat) regatta.Intent {
	intent := regatta.Intent{
		Speed: float64(h.oars) / float64(h.oarSteps), Turn: float64(h.turn) * degree,
		Watch: state.Course.Goal.Mode == regatta.Battle,
	}
	if h.sails {
		intent.Sails = 1
	}
	from := state.Vessels[seat].Position
	h.port.bears, h.starboard.bears = false, false
	for other := range (state.Sailing() &^ entities.SeatsOf(seat)).All() {
		at := state.Vessels[other].Position.Point()
		distance := at.Sub(from.Point()).Len()
		intent.Watch = intent.Watch && distance > regatta.Sight-2*regatta.OarSpeed
		side, _, bears := from.Bearing(at)
		if b := h.battery(side); bears && (!b.bears || distance < b.target.Sub(from.Point()).Len()) {
			b.bears, b.target = true, at
		}
	}
	intent.Port, intent.Starboard = h.port.broadside(from), h.starboard.broadside(from)
	return intent
}

func (b battery) broadside(from regatta.Position) regatta.Broadside {
	order := regatta.Broadside{Load: true, Fire: b.ordered, Aim: b.ordered && b.bears}
	if order.Aim {
		_, order.Angle, _ = from.Bearing(b.target)
	}
	return order
}

// forecast musters the crew and sails the coming rounds, unless nothing has changed.
func (h *helm) forecast(state *regatta.State, seat entities.Seat) {
	vessel := &state.Vessels[seat]
	asked := plannedFor{state.Round, vessel.Position, h.intent(state, seat)}
	if asked == h.planned && len(h.legs) > 0 {
		return
	}
	h.planned, h.plan, h.legs = asked, h.muster(vessel, asked.intent), h.legs[:0]
	from, drive := vessel.Position, h.plan.Drive
	for range forecastRounds {
		next := leg{path: []physics.Vec{from.Point()}}
		next.end, next.aground = h.sailing.Round(from, drive, func(p regatta.Position) { next.path = append(next.path, p.Point()) })
		if h.legs = append(h.legs, next); next.aground {
			return
		}
		from, drive.Rotation, drive.Oars = next.end, 0, asked.intent.Speed*regatta.OarSpeed
	}
}

// give returns the command for the coming round, and centres the rudder.
func (h *helm) give(state *regatta.State, seat entities.Seat) entities.Input {
	h.forecast(state, seat)
	h.turn = 0
	return entities.Input{Seat: seat, Command: regatta.Orders(h.plan.Actions)}
}

// standDown ends the order of each side that has just fired.
func (h *helm) standDown(state *regatta.State, seat entities.Seat) {
	vessel := &state.Vessels[seat]
	for _, shot := range state.Shots {
		if shot.Seat == seat {
			h.battery(gunSide(vessel, vessel.Fittings[shot.Cannon])).ordered = false
		}
	}
}

// steerFor asks for the turn that heads for a point: an arc through it if it
// is near, and more nearly its bearing the further off it is.
func (h *helm) steerFor(from regatta.Position, point physics.Vec) {
	line := point.Sub(from.Point())
	bearing := physics.WrapAngle(line.Angle() - from.Orientation)
	nearness := regatta.OarSpeed / max(regatta.OarSpeed, line.Len())
	h.turn = physics.Clamp(int(math.Round(bearing*(1+nearness/(2-nearness))/degree)), -mostTurn/2, mostTurn/2)
}
