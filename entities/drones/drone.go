package drones

import "quintet/physics"

// None stands for no drone.
const None = -1

// Drone is one fighter.
type Drone struct {
	At physics.Spot
	// Moved is its displacement in the last tick.
	Moved physics.Spot
	// Goal is the point that it last headed for.
	Goal physics.Spot
	// Target is a place in Battle.Drones, or None.
	Target int32
	// ID stays the same for life, while its place changes from tick to tick.
	ID     int32
	Health int16
	// Reload is the number of ticks before it can fire.
	Reload uint16
	timer  uint16 // ticks left to the running action
	Team   Team
	Kind   Kind
	Squad  uint8
	// Node is the number of the leaf that its tree is at.
	Node uint8
	// HitBy has a bit for each team whose orbs struck it in the last tick.
	HitBy   uint8
	fired   uint8 // orbs of the present burst
	loops   [MaxLoops]uint8
	running bool // its leaf has begun
	walking bool // it makes for its Goal; false between ticks
	focused bool // its target came from focus fire
}

// Position returns where the drone is when a fraction of the last tick has passed.
func (d *Drone) Position(fraction float64) physics.Vec {
	return d.At.Vec().Sub(d.Moved.Vec().Scale(1 - fraction))
}

func (d *Drone) mark() physics.Mark { return physics.Mark{At: d.At, Group: d.Team.bit()} }
