package regatta

import (
	"strconv"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/input"
	"quintet/scenes/sound"
)

const (
	// A key turns a degree a frame for so many frames, and then twice as fast.
	fineTurnFrames = 10
	// orderAt is the fraction of a round at which a ship under way is given its
	// next orders: late enough to steer by, and early enough to reach a room.
	orderAt = 0.85
)

func (v *view) controlHelm(m moment, submit func(entities.Input)) {
	h, vessel := &v.helms[v.focus], &m.Vessels[v.focus]
	clicked := v.controlTurn(h, vessel.Position)
	if oars := physics.Clamp(h.oars+v.Input.Steps(fewerOars, moreOars), 0, h.oarSteps); oars != h.oars {
		h.oars = oars
		v.Sound.Play(sound.Tone{Wave: sound.Triangle, Pitch: sound.Note(2*oars - 12), Length: 0.08, Gain: 0.16})
	}
	if v.Input.Pressed(trimSails) && vessel.Count(regatta.Sail) > 0 {
		h.sails = !h.sails
		v.Sound.Play(sound.Tone{Wave: sound.Noise, Pitch: 1200, Slide: 3000, Length: 0.25, Attack: 0.08, Gain: 0.12})
	}
	for _, side := range sides() {
		if _, all := cannons(vessel, side); all > 0 && v.Input.Pressed(fireAction(side)) {
			h.battery(side).ordered = !h.battery(side).ordered
			v.Tick()
		}
	}

	// Players who share a keyboard take turns, so each round must be asked for.
	alone := m.helmed().Count() == 1
	if v.Input.Pressed(keepSailing) && alone {
		v.underWay = !v.underWay
		v.Chime()
	}
	goesOn := alone && (v.underWay || v.Input.Held(sailRound)) && m.Fraction >= orderAt
	if m.Awaited.Has(v.focus) && (v.Input.Pressed(sailRound) || clicked && !v.underWay || goesOn) {
		submit(h.give(m.State, v.focus))
		v.Sound.Play(sound.Tone{Wave: sound.Noise, Pitch: 700, Slide: 350, Length: 0.45, Attack: 0.15, Gain: 0.07})
	}
}

// controlTurn follows the keys and the pointer, and reports a click on the sea.
func (v *view) controlTurn(h *helm, from regatta.Position) (clicked bool) {
	way := v.Input.Axis(toStarboard, toPort)
	if v.turningFor++; way == 0 {
		v.turningFor = 0
	}
	if v.turningFor > fineTurnFrames {
		way *= 2
	}
	h.turn = physics.Clamp(h.turn+way, -mostTurn, mostTurn)

	pointer := v.Input.Pointer
	if (pointer.Down || pointer.Clicked) && len(v.Input.Touches()) < 2 && v.layout.field.Contains(pointer.At) {
		h.steerFor(from, charted(v.lens().Inverse().Point(pointer.At)))
		return pointer.Clicked
	}
	return false
}

func fireAction(side regatta.Side) input.Action {
	if side == regatta.Port {
		return firePort
	}
	return fireStarboard
}

// watchAction is held by pressing a ship's line in the standings.
func watchAction(seat entities.Seat) input.Action {
	return input.Action("regatta.watch-" + strconv.Itoa(int(seat)))
}

func (v *view) chooseShip(m moment) {
	fleet := entities.Seat(len(m.Vessels))
	chosen := (v.focus + entities.Seat(v.Input.Steps(toPort, toStarboard)) + fleet) % fleet
	for seat := range fleet {
		if v.Input.Pressed(watchAction(seat)) {
			chosen, v.chosen, v.lookout.mode = seat, true, following
		}
	}
	if chosen != v.focus {
		v.focus, v.chosen, v.lookout.mode = chosen, true, following
		v.Tick()
	}
}

// chooseFocus turns to the player whose orders are awaited or, once the ship
// in focus has left the sea, to the best of the rest.
func (v *view) chooseFocus(m moment) {
	switch awaited := m.helmed() & m.Awaited; {
	case awaited != 0 && (m.Fraction >= roundEnd || m.Round == 0 || !m.helmed().Has(v.focus)):
		v.focus = awaited.First()
	case m.helmed() == 0 && !v.chosen && v.ships[v.focus].gone == 1:
		for _, seat := range v.ranking(m) {
			if m.Sailing().Has(seat) {
				v.focus = seat
				return
			}
		}
	}
}
