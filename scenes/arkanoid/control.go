package arkanoid

import (
	"math"
	"slices"

	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
)

// steadyFrames is the least time between two changes of a stick or a pointer
// that others must be told of. Keys are never held back.
const steadyFrames = 3

// hand is what steers one paddle from this window.
type hand struct {
	steer    entities.Held // as last sent
	age      int           // frames since steer changed
	pointing bool          // it follows the mouse or a finger, until a key is pressed
	touching bool
	point    gfx.Vec // on the field
}

func (v *view) Control(m stage.Moment, submit func(entities.Input)) {
	toField := v.layOut(m).field.Inverse()
	if v.Input.Device == input.Touch {
		v.shareFingers(m, toField)
	} else {
		v.followMouse(m, toField)
	}
	shared := m.Link.RoundTrip > 0 || m.Match.Setup.Humans()&^m.Mine != 0
	for seat := range m.Mine.All() {
		colour, h := rules.Colour(seat), &v.hands[seat]
		steer, gradual, launch := v.readKeys(keySets(m, colour))
		if h.pointing = h.pointing && steer == 0; h.pointing {
			steer, gradual, launch = rules.Towards(h.point.X), true, launch || v.Input.Pointer.Pressed
		}
		h.turn(steer, gradual, shared, ownPaddle(m, colour))
		held := h.steer
		if launch {
			held |= rules.Launch
		}
		submit(entities.Input{Seat: seat, Held: held})
	}
}

// readKeys reads keys, buttons and sticks. gradual says that a stick is steering.
func (v *view) readKeys(sets []keySet) (steer entities.Held, gradual, launch bool) {
	for _, keys := range sets {
		launch = launch || v.Input.Held(keys.launch)
		if tilt := rules.Tilt(v.Input.Stick(keys.pad).X); tilt != 0 {
			steer, gradual = tilt, true
		} else if axis := v.Input.Axis(keys.left, keys.right); axis != 0 {
			steer, gradual = rules.Tilt(float64(axis)), false
		}
	}
	return steer, gradual, launch
}

// turn takes a new input, unless it is a gradual change that can wait: one
// that moves the paddle just as the old one does, or that follows it too soon.
func (h *hand) turn(steer entities.Held, gradual, shared bool, paddle rules.Paddle) {
	h.age++
	before, after := paddle, paddle
	before.Move(h.steer)
	after.Move(steer)
	if steer == h.steer || gradual && (before.X == after.X || shared && h.age < steadyFrames) {
		return
	}
	h.steer, h.age = steer, 0
}

// followMouse gives the mouse to the one player here, or to blue if there are two.
func (v *view) followMouse(m stage.Moment, toField gfx.Transform) {
	if m.Mine == 0 || !v.Input.Pointer.Moved {
		return
	}
	h := &v.hands[m.Mine.First()]
	if m.Mine.Count() > 1 {
		h = &v.hands[rules.Blue]
	}
	h.point = toField.Point(v.Input.Pointer.At)
	h.pointing = h.pointing || field().Contains(h.point)
}

// shareFingers leaves each finger with its paddle, and gives a new one the nearest free paddle.
func (v *view) shareFingers(m stage.Moment, toField gfx.Transform) {
	fingers, free := v.Input.Touches(), m.Mine
	for i := range fingers {
		fingers[i] = toField.Point(fingers[i])
	}
	for len(fingers) > 0 && free != 0 {
		seat, finger, least := entities.Watcher, 0, math.Inf(1)
		for candidate := range free.All() {
			for i, at := range fingers {
				gap := at.Sub(v.hands[candidate].point).Len()
				if !v.hands[candidate].touching {
					gap = rules.FieldSize + math.Abs(at.X-v.paddles[candidate].x)
				}
				if gap < least {
					seat, finger, least = candidate, i, gap
				}
			}
		}
		v.hands[seat].point, v.hands[seat].pointing = fingers[finger], true
		fingers, free = slices.Delete(fingers, finger, finger+1), free&^entities.SeatsOf(seat)
	}
	for seat := range m.Mine.All() {
		v.hands[seat].touching = !free.Has(seat)
	}
}
