package drones

import "quintet/physics"

// What holds in every scenario.
const (
	TicksPerSecond = 20
	// Radius is a drone's, in units.
	Radius = 1
	// MaxSpeed is that of the fastest drone, in units a second.
	MaxSpeed = 40
	// MaxDrones is the most drones alive at once.
	MaxDrones = 200_000
	// MaxSide is the longest side of a field, in units.
	MaxSide = 2400
)

// Scenario is a level. Lengths are in units, and times in seconds.
type Scenario struct {
	Title         string
	Width, Height float64
	// Sight is the greatest radius of a search that names none.
	Sight float64
	// Muster is how long the drones hold still for their first orders. No file
	// gives it: it depends on who commands.
	Muster float64
	// FocusAfter is when the teams begin to focus their fire, after the muster.
	FocusAfter float64
	// Gold is each castle's at the start. A drone costs Price and a kill earns Bounty, which is less.
	Gold, Price, Bounty int
	Models              [Kinds]Model
	Armies              [Teams]Army
	Obstacles           []Obstacle
	Trees               []Tree
}

// Kind tells ordinary drones from snipers.
type Kind uint8

// The kinds of drone.
const (
	Soldier Kind = iota
	Sniper
	Kinds = 2
)

// Model is the numbers of one kind of drone. It fires Burst orbs and then waits for Reload.
type Model struct {
	Health, Burst, Damage int
	Speed, Range, Reload  float64
	OrbSpeed, OrbLife     float64
}

// Army is a team as it starts.
type Army struct {
	Castle physics.Vec
	// Camp is the area that the drones are spread over.
	Camp              physics.Rect
	Soldiers, Snipers int
	// Tree is the name of one of the scenario's trees.
	Tree string
}

// Size returns the number of drones.
func (a Army) Size() int { return a.Soldiers + a.Snipers }

// Obstacle is a wood or a rock: a disc, or else the convex polygon of Corners.
type Obstacle struct {
	Rock    bool
	Centre  physics.Vec
	Radius  float64
	Corners []physics.Vec
	// Note is the comment beside it in its file.
	Note string
}

// Shape returns a new shape for the obstacle.
func (o Obstacle) Shape() *physics.Shape {
	if len(o.Corners) > 0 {
		return physics.NewPolygon(o.Corners...)
	}
	return physics.NewCircle(o.Centre, o.Radius)
}

// Bounds returns the least rectangle that holds the obstacle.
func (o Obstacle) Bounds() physics.Rect {
	bounds := physics.RectAround(o.Middle(), 2*o.Radius, 2*o.Radius)
	for _, corner := range o.Corners {
		bounds = bounds.Cover(corner)
	}
	return bounds
}

// Middle returns a point well inside the obstacle.
func (o Obstacle) Middle() physics.Vec {
	if len(o.Corners) == 0 {
		return o.Centre
	}
	var sum physics.Vec
	for _, corner := range o.Corners {
		sum = sum.Add(corner)
	}
	return sum.Scale(1 / float64(len(o.Corners)))
}

// Field returns the area of play.
func (s *Scenario) Field() physics.Rect { return physics.RectAt(0, 0, s.Width, s.Height) }

// Size returns the number of drones at the start.
func (s *Scenario) Size() (size int) {
	for _, army := range s.Armies {
		size += army.Size()
	}
	return size
}

// TreeNamed returns the tree of that name, or nil.
func (s *Scenario) TreeNamed(name string) *Tree {
	for i := range s.Trees {
		if s.Trees[i].Name == name {
			return &s.Trees[i]
		}
	}
	return nil
}

// build is a Model in ticks and fixed point.
type build struct {
	health, damage  int16
	burst           uint8
	reload, orbLife uint16
	speed, orbSpeed int32 // a tick
	reach, sight    int32
}

func (m Model) build(sight float64) build {
	return build{
		health: int16(m.Health), damage: int16(m.Damage), burst: uint8(m.Burst),
		reload: ticks(m.Reload), orbLife: ticks(m.OrbLife),
		speed: fixed(m.Speed / TicksPerSecond), orbSpeed: fixed(m.OrbSpeed / TicksPerSecond),
		reach: fixed(m.Range), sight: fixed(max(sight, m.Range)),
	}
}

func ticks(seconds float64) uint16 { return uint16(float64(seconds*TicksPerSecond) + 0.5) }

func fixed(units float64) int32 { return int32(units * physics.Unit) }
