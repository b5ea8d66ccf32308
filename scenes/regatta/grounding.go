package regatta

import (
	"math"
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
)

// No ship can row astern, so one that has met a reef must turn on the spot. If
// it lies too close even for that, it is wedged for good.

// pivotStep is how finely a way off is looked for, in degrees.
const pivotStep = 15

// plight is how a ship stands with the reefs.
type plight uint8

const (
	inOpenWater plight = iota
	turningOff
	wedged
)

// wayOff returns the least turn on the spot, in degrees to port, after which
// the slowest stroke is clear, and whether there is any.
func (h *helm) wayOff(from regatta.Position) (turn int, found bool) {
	for angle := 0; angle <= 180; angle += pivotStep {
		for _, turn := range [...]int{angle, -angle} {
			turned, blocked := h.sailing.Round(from, regatta.Drive{Rotation: float64(turn) * degree}, nil)
			if !blocked {
				_, blocked = h.sailing.Round(turned, regatta.Drive{Oars: regatta.OarSpeed / float64(h.oarSteps)}, nil)
			}
			if !blocked {
				return turn, true
			}
		}
	}
	return 0, false
}

// muster plans the round that is asked for, but with fewer oars if that would wedge the ship.
func (h *helm) muster(vessel *regatta.Vessel, intent regatta.Intent) regatta.Plan {
	asked := regatta.Muster(&vessel.Ship, vessel.Sailors, intent)
	if !h.wedges(vessel.Position, asked.Drive) {
		return asked
	}
	for oars := h.oars - 1; oars >= 0; oars-- {
		intent.Speed = float64(oars) / float64(h.oarSteps)
		if eased := regatta.Muster(&vessel.Ship, vessel.Sailors, intent); !h.wedges(vessel.Position, eased.Drive) {
			return eased
		}
	}
	intent.Sails, intent.Turn = 0, physics.Clamp(intent.Turn, -regatta.MaxRudder, regatta.MaxRudder)
	return regatta.Muster(&vessel.Ship, vessel.Sailors, intent)
}

func (h *helm) wedges(from regatta.Position, drive regatta.Drive) bool {
	end, aground := h.sailing.Round(from, drive, nil)
	if !aground {
		return false
	}
	_, found := h.wayOff(end)
	return !found
}

// workOff sets the controls for the next round of getting off a reef. The player may overrule them.
func (h *helm) workOff(from regatta.Position) {
	turn, found := h.wayOff(from)
	most := int(math.Round(regatta.MaxRudder / degree))
	h.sails, h.turn = false, physics.Clamp(turn, -most, most)
	switch {
	case !found:
		h.plight = wedged
	case turn == 0:
		h.plight, h.oars = inOpenWater, 1
	default:
		h.plight, h.oars = turningOff, 0
	}
}

// mindReefs helps a ship that is sailed from this window, after a new round.
func (v *view) mindReefs(m moment, seat entities.Seat) {
	struck := slices.ContainsFunc(m.Events, func(e entities.Event) bool { return e.Kind == regatta.Grounded && e.Seat == seat })
	if h := &v.helms[seat]; m.helmed().Has(seat) && (struck || h.plight != inOpenWater) {
		h.workOff(m.Vessels[seat].Position)
		v.underWay = v.underWay && !struck
	}
}
