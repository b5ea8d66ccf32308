package regatta

import (
	"cmp"
	"math"
	"slices"

	"quintet/entities"
)

// shift is what one crew has done so far in a round.
type shift struct {
	*Vessel
	state       *State
	seat        entities.Seat
	moved, busy [MaxCrew]bool
	reloaded    [MaxFittings]bool
	rudder      float64
}

// carryOut rules on a ship's actions, by type and then by sailor, and sets its drive.
func (s *State) carryOut(seat entities.Seat, actions []Action, events *entities.Events) {
	w := shift{Vessel: &s.Vessels[seat], state: s, seat: seat}
	slices.SortStableFunc(actions, func(a, b Action) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Sailor, b.Sailor))
	})
	for _, action := range actions {
		cause := w.perform(action)
		w.Last.Rulings = append(w.Last.Rulings, Ruling{action, cause})
		if cause != Done {
			events.Emit(entities.Event{
				Kind: Ignored, Seat: seat, ID: action.Sailor, Value: int32(cause), At: w.Position.Point(), Note: action.Type.String(),
			})
		}
	}
	port, starboard := w.rowers()
	w.Last.Drive = w.Drive(port, starboard, w.SailsRaised(), w.rudder)
}

func (w *shift) perform(action Action) Cause {
	sailor := slices.IndexFunc(w.Sailors, func(s Sailor) bool { return s.ID == int(action.Sailor) })
	switch {
	case sailor < 0:
		return NoSuchSailor
	case action.Type == Move:
		return w.move(sailor, action)
	case w.busy[sailor]:
		return SailorBusy
	}
	cause := NotAtPost
	for i, fitting := range w.Fittings {
		if fitting.Cell != w.Sailors[sailor].Cell || fitting.Type != action.Type.Fitting() {
			continue
		}
		if cause = w.objection(i, action); cause == Done {
			w.work(i, action)
			w.busy[sailor] = true
			break
		}
	}
	return cause
}

func (w *shift) move(sailor int, action Action) Cause {
	from := w.Sailors[sailor].Cell
	to := Cell{from.X + int(action.DX), from.Y + int(action.DY)}
	switch {
	case w.moved[sailor] && !w.state.lenient:
		return AlreadyMoved
	case math.Abs(float64(action.DX))+math.Abs(float64(action.DY)) > MaxWalk:
		return TooFar
	case !w.Deck.Holds(to):
		return OffDeck
	}
	w.Sailors[sailor].Cell, w.moved[sailor] = to, true
	return Done
}

// objection says why a fitting cannot be used for an action, or Done if it can.
func (w *shift) objection(i int, action Action) Cause {
	fitting, strict := w.Fittings[i], !w.state.lenient
	switch {
	case w.Last.Worked[i] && fitting.Type != Cannon:
		return PostTaken
	case action.Type == RaiseSail && fitting.Raised && strict:
		return AlreadyRaised
	case action.Type == LowerSail && !fitting.Raised && strict:
		return AlreadyLowered
	case action.Type == Steer && math.Abs(action.Angle) > MaxRudder,
		action.Type == Aim && math.Abs(action.Angle) > MaxAim:
		return AngleTooWide
	case action.Type == Reload && fitting.Loaded:
		return AlreadyLoaded
	case action.Type == Fire && !fitting.Loaded:
		return NotLoaded
	case action.Type == Fire && w.reloaded[i]:
		return JustLoaded
	}
	return Done
}

func (w *shift) work(i int, action Action) {
	fitting := &w.Fittings[i]
	w.Last.Worked[i] = true
	switch action.Type {
	case RaiseSail, LowerSail:
		fitting.Raised = action.Type == RaiseSail
	case Steer:
		w.rudder += action.Angle
	case KeepWatch:
		w.Watching = true
	case Aim:
		fitting.Angle = action.Angle + w.state.random.Between(-AimError, AimError)
	case Reload:
		fitting.Loaded, w.reloaded[i] = true, true
	case Fire:
		fitting.Loaded = false
		w.state.Shots = append(w.state.Shots, Shot{Seat: w.seat, Cannon: i, From: w.Position.Point(), To: w.Reach(*fitting)})
	}
}

func (w *shift) rowers() (port, starboard int) {
	for i, fitting := range w.Fittings {
		switch {
		case fitting.Type != Oar || !w.Last.Worked[i]:
		case w.Deck.Side(fitting.Cell) == Port:
			port++
		default:
			starboard++
		}
	}
	return port, starboard
}
