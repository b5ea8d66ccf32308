package race

import (
	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/scenes/input"
)

// wheel is one driver's up, left, down and right, when several race in real time.
type wheel [4]input.Action

func wheels() [3]wheel {
	return [3]wheel{
		{"race.p1.up", "race.p1.left", "race.p1.down", "race.p1.right"},
		{"race.p2.up", "race.p2.left", "race.p2.down", "race.p2.right"},
		{"race.p3.up", "race.p3.left", "race.p3.down", "race.p3.right"},
	}
}

func (w wheel) held(in *input.State) circuit.Point {
	return circuit.Pt(in.Axis(w[1], w[3]), in.Axis(w[0], w[2]))
}

// holdWheels gives a lone driver every key. Several take a set of keys or a gamepad each.
func (v *view) holdWheels(m moment, submit func(entities.Input)) {
	player, sets := 0, wheels()
	for seat := range m.Mine.All() {
		aim := lean(v.Input.Stick(player + 1))
		if m.Mine.Count() == 1 {
			aim = v.heldArrows().Add(v.heldBlock()).Add(v.heldPointer(m, seat)).Sign()
		} else if player < len(sets) {
			aim = sets[player].held(v.Input)
		}
		v.controls.aim[seat] = aim
		submit(v.order(seat, aim).Held(seat))
		player++
	}
}

func (v *view) heldBlock() (sum circuit.Point) {
	for i, action := range moveActions() {
		if v.Input.Held(action) {
			sum = sum.Add(circuit.Accelerations()[i])
		}
	}
	return sum.Sign()
}

// heldPointer steers towards the pointer while it is down, unless that picks a start.
func (v *view) heldPointer(m moment, seat entities.Seat) circuit.Point {
	cell, onField := v.pointedCell(m)
	picking := m.race.Cars[seat].OnGrid() && m.race.Course.At(cell) == circuit.Start
	if !onField || !v.Input.Pointer.Down || picking {
		return circuit.Point{}
	}
	pose := v.pose(m, seat)
	return cell.Sub(pose.At.Add(pose.Velocity)).Sign()
}
