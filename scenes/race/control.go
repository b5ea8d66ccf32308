package race

import (
	"math"
	"slices"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

const (
	// Keys typed ahead wait for the driver's turn, but not for a rival who is still thinking.
	maxAhead     = 8
	aheadSeconds = 0.7

	stickLean = 0.4 // that counts as a direction
)

// controls is what the drivers at this window have chosen and not yet done.
type controls struct {
	aim    [rules.MaxCars]circuit.Point
	start  [rules.MaxCars]int // as in rules.Order
	ahead  []rules.Order
	waited float64 // seconds that the orders ahead have waited for a rival
	leaned circuit.Point
}

func (v *view) Control(now stage.Moment, submit func(entities.Input)) {
	m := v.see(now)
	v.steerLens(m)
	seat, ok := m.driver()
	if !ok {
		return
	}
	if v.Input.Pressed(actionHint) && m.allowsHints() {
		v.advice.toggleHint(seat)
		v.Tick()
	}
	pickedStart := v.pickStart(m, seat)
	if m.race.RealTime() {
		v.holdWheels(m, submit)
		return
	}
	if !pickedStart {
		v.chooseMove(m, seat)
	}
	v.submitAhead(m, seat, submit)
}

// order returns a seat's order for an acceleration.
func (v *view) order(seat entities.Seat, acceleration circuit.Point) rules.Order {
	return rules.Order{Acceleration: acceleration, Start: v.controls.start[seat], Hinted: v.advice.hinted.Has(seat)}
}

// pose returns where a car is, or the start that its driver has picked.
func (v *view) pose(m moment, seat entities.Seat) circuit.Pose {
	return m.race.PoseFor(seat, rules.Order{Start: v.controls.start[seat]})
}

func (v *view) pointedCell(m moment) (circuit.Point, bool) {
	at := v.lens.Transform().Inverse().Point(v.Input.Pointer.At)
	return circuit.Pt(int(math.Round(at.X)), int(math.Round(at.Y))), m.field.Contains(v.Input.Pointer.At)
}

func (v *view) pickStart(m moment, seat entities.Seat) bool {
	if !m.race.Cars[seat].OnGrid() {
		return false
	}
	starts := m.race.Course.Starts
	present := slices.Index(starts, v.pose(m, seat).At)
	picked := -1
	if cell, ok := v.pointedCell(m); ok && v.Input.Pointer.Clicked {
		picked = slices.Index(starts, cell)
	}
	if v.Input.Repeated(actionStart) {
		picked = (present + 1) % len(starts)
	}
	if picked < 0 || picked == present {
		return false
	}
	v.controls.start[seat] = picked + 1
	v.Tick()
	return true
}

func (v *view) chooseMove(m moment, seat entities.Seat) {
	c := &v.controls
	before := c.aim[seat]
	v.moveAim(&c.aim[seat])
	confirmed := v.pointAim(m, seat) || v.Input.Pressed(input.Confirm)
	if c.aim[seat] != before && !confirmed {
		v.Tick()
	}
	if confirmed {
		v.enqueue(seat, rules.Order{Acceleration: c.aim[seat]})
	}
	for i, action := range moveActions() {
		if v.Input.Pressed(action) {
			v.enqueue(seat, rules.Order{Acceleration: circuit.Accelerations()[i]})
		}
	}
	if v.Input.Repeated(actionUndo) && (m.race.CanUndo() || m.race.Alone() && !m.Awaited.Has(seat)) {
		v.enqueue(seat, rules.Order{Action: rules.Undo})
	}
}

// moveAim steps the aim with the arrows. A stick points at it, and springs back.
func (v *view) moveAim(aim *circuit.Point) {
	leaned := lean(v.Input.Stick(input.AnyPad))
	if leaned != v.controls.leaned || leaned != (circuit.Point{}) {
		*aim, v.controls.leaned = leaned, leaned
		return
	}
	*aim = aim.Add(circuit.Pt(v.Input.Steps(input.Left, input.Right), v.Input.Steps(input.Up, input.Down))).Sign()
}

func lean(stick gfx.Vec) circuit.Point {
	return circuit.Pt(int(stick.X/stickLean), int(stick.Y/stickLean)).Sign()
}

// pointAim aims at the cell under the pointer, and reports whether it was
// clicked. A finger covers several cells, so its first tap only aims.
func (v *view) pointAim(m moment, seat entities.Seat) bool {
	pointer, aim, pose := v.Input.Pointer, &v.controls.aim[seat], v.pose(m, seat)
	cell, onField := v.pointedCell(m)
	acceleration := cell.Sub(pose.At.Add(pose.Velocity))
	if !onField || acceleration.Speed() > 1 {
		return false
	}
	byTouch, aimed := v.Input.Device == input.Touch, *aim == acceleration
	if pointer.Clicked || pointer.Moved && !byTouch {
		*aim = acceleration
	}
	return pointer.Clicked && (aimed || !byTouch)
}

// enqueue also sends the aim back to the middle, or to the arrows that are still held.
func (v *view) enqueue(seat entities.Seat, order rules.Order) {
	c := &v.controls
	if len(c.ahead) < maxAhead {
		c.ahead = append(c.ahead, order)
	}
	c.aim[seat] = v.heldArrows()
}

func (v *view) heldArrows() circuit.Point {
	return wheel{input.Up, input.Left, input.Down, input.Right}.held(v.Input)
}

func (v *view) submitAhead(m moment, seat entities.Seat, submit func(entities.Input)) {
	c := &v.controls
	switch {
	case len(c.ahead) == 0:
		c.waited = 0
	case m.Awaited.Has(seat):
		order := v.order(seat, c.ahead[0].Acceleration)
		order.Action = c.ahead[0].Action
		submit(order.Input(seat))
		c.ahead, c.waited = slices.Delete(c.ahead, 0, 1), 0
	case m.Awaited&^m.Mine != 0:
		if c.waited += shell.FrameSeconds; c.waited > aheadSeconds {
			c.ahead = nil
			v.Buzz()
		}
	}
}
