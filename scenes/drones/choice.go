package drones

import (
	"math"

	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
)

const (
	clickReach = 26.0 // screen units
	// lingering is the seconds that a dead drone stays in the inspector.
	lingering = 2.5
)

// choice is the drone under inspection.
type choice struct {
	active bool
	last   war.Drone // as it was last seen
	place  int32     // war.None once it is dead
	dead   int       // frames since

	panelRight bool
}

func (c *choice) choose(b *war.Battle, place int32) {
	if *c = (choice{place: place, panelRight: c.panelRight}); place != war.None {
		c.active, c.last = true, b.Drones[place]
	}
}

// track finds the drone again, since its place changes with each tick.
func (c *choice) track(b *war.Battle) {
	if !c.active || c.place == war.None {
		return
	}
	if int(c.place) >= len(b.Drones) || b.Drones[c.place].ID != c.last.ID {
		c.place = b.Find(c.last.ID)
	}
	if c.place != war.None {
		c.last = b.Drones[c.place]
	}
}

// drone returns the chosen drone, or nil if there is none alive.
func (c *choice) drone(b *war.Battle) *war.Drone {
	if c.track(b); !c.active || c.place == war.None {
		return nil
	}
	return &c.last
}

// inspect chooses the drone that was clicked, or with a key the next one in view.
func (v *view) inspect(b *war.Battle) {
	c, world := &v.chosen, v.camera.Transform()
	switch pointer := v.Input.Pointer; {
	case pointer.Clicked && v.layout.field.Contains(pointer.At):
		c.choose(b, b.Nearest(world.Inverse().Point(pointer.At), war.Radius+clickReach/world.Scale))
	case v.Input.Repeated(nextDrone):
		c.choose(b, v.nextInView(b))
	case c.active && c.place == war.None:
		c.dead++
		c.active = float64(c.dead)*shell.FrameSeconds < lingering
		return
	default:
		return
	}
	v.Tick()
}

func (v *view) nextInView(b *war.Battle) int32 {
	visible := v.camera.Visible()
	if v.chosen.drone(b) != nil {
		for i := 1; i < len(b.Drones); i++ {
			if place := (int(v.chosen.place) + i) % len(b.Drones); visible.Contains(b.Drones[place].At.Vec()) {
				return int32(place)
			}
		}
	}
	return b.Nearest(visible.Centre(), 2*war.MaxSide)
}

// drawChosen marks the chosen drone, its range, where it is heading and its target.
func (v *view) drawChosen(b *war.Battle, fraction float64) {
	drone := v.chosen.drone(b)
	if drone == nil {
		return
	}
	at, unit := drone.Position(fraction), 1/v.camera.Transform().Scale
	radius := max(2.2*v.droneRadius(b), 9*unit)
	v.Ring(at, b.Scenario.Models[drone.Kind].Range, unit, gfx.Ink.Fade(0.22))
	v.Ring(at, radius, 1.6*unit, gfx.Ink)
	if drone.Moved != (physics.Spot{}) {
		v.Ring(drone.Goal.Vec(), 4*unit, 1.4*unit, gfx.Ink.Fade(0.7))
	}
	if drone.Target != war.None {
		target := b.Drones[drone.Target].Position(fraction)
		gap := target.Sub(at).Unit().Scale(min(radius, target.Sub(at).Len()/2))
		v.Line(at.Add(gap), target.Sub(gap), 1.3*unit, gfx.Ink.Fade(0.55))
		v.drawSights(target, radius, 0, gfx.Ink)
	}
}

// drawFocus marks the drone that each team has turned on.
func (v *view) drawFocus(b *war.Battle, fraction float64) {
	for team := range war.Team(war.Teams) {
		if focus := b.Sides[team].Focus; focus != war.None {
			v.drawSights(b.Drones[focus].Position(fraction), (2.5+0.35*float64(team))*v.droneRadius(b), 1.5*v.army.seconds, v.colour(team))
		}
	}
}

func (v *view) drawSights(at gfx.Vec, radius, angle float64, colour gfx.Colour) {
	width := 1.6 / v.camera.Transform().Scale
	for quarter := range 4 {
		middle := angle + (float64(quarter)+0.5)*math.Pi/2
		out := physics.Heading(middle)
		v.Arc(at, radius, middle-0.35, 0.7, width, colour)
		v.Line(at.Add(out.Scale(radius)), at.Add(out.Scale(1.25*radius)), width, colour)
	}
}
