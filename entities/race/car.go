package race

import (
	"slices"

	"quintet/entities/race/circuit"
)

// maxTrail is how many of its latest moves a car remembers, to draw and to undo.
const maxTrail = 1000

// Status says whether a car is still on the track.
type Status uint8

// A car races until it finishes or retires.
const (
	Racing Status = iota
	Finished
	Retired
)

// Car is one seat's car.
type Car struct {
	circuit.Pose
	Status Status
	// Moves includes the Crashes.
	Moves, Crashes int
	// Hinted says that the driver has been shown the best move at least once.
	Hinted bool
	Trail  []circuit.Move
}

// Cost returns the car's total so far.
func (c *Car) Cost() int {
	return (c.Moves-c.Crashes)*circuit.MoveCost + c.Crashes*circuit.CrashCost
}

// OnGrid reports whether the car has yet to move, and so may still pick its start.
func (c *Car) OnGrid() bool { return c.Moves == 0 && c.Status == Racing }

func (c *Car) take(move circuit.Move) {
	if len(c.Trail) == maxTrail {
		c.Trail = slices.Delete(c.Trail, 0, 1)
	}
	c.Trail = append(c.Trail, move)
	c.Pose = move.To
	c.Moves++
	switch move.Result {
	case circuit.Crashed:
		c.Crashes++
	case circuit.Finished:
		c.Status = Finished
	}
}

func (c *Car) takeBack() {
	last := c.Trail[len(c.Trail)-1]
	c.Trail = c.Trail[:len(c.Trail)-1]
	c.Pose = last.From
	c.Moves--
	if last.Result == circuit.Crashed {
		c.Crashes--
	}
}
