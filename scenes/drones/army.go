package drones

import (
	"math"
	"math/bits"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

const (
	// mostSprites is the most drones and orbs in view that are drawn in detail.
	mostSprites = 7000
	// Far out, a drone's radius stays at this many screen units: the first in a
	// small battle, and the second in a crowd.
	leastRadius, leastCrowdRadius = 5.4, 1.5
	crowd                         = 500.0
	spriteReach                   = 2.8 // in radii

	turnHalfLife = 0.06 // seconds
	rotorSpeed   = 19.0 // radians a second
	tailTicks    = 3.5
)

// army draws the drones and their orbs: as points when there are many in view,
// and else each with its hull, rotors, gun and health.
type army struct {
	points  points
	sprites sprites
	drones  []*war.Drone // those in view, during one Draw
	orbs    []*war.Orb

	// headings are by ID, and only for show: they let a drone turn smoothly.
	headings       []gfx.Vec
	seconds, drawn float64
}

func newArmy(s *war.Scenario) army {
	return army{headings: make([]gfx.Vec, 2<<bits.Len(uint(s.Size())))}
}

func (a *army) age(seconds float64) { a.seconds += seconds }

// gather lists what is in view, and reports whether it is few enough for sprites.
func (a *army) gather(b *war.Battle, visible gfx.Rect) bool {
	a.drones, a.orbs = a.drones[:0], a.orbs[:0]
	band := b.Band(visible.Min.Y, visible.Max.Y)
	left, right := physics.SpotOf(visible.Min).X, physics.SpotOf(visible.Max).X
	for i := 0; i < len(band) && len(a.drones) <= mostSprites; i++ {
		if x := band[i].At.X; x >= left && x <= right {
			a.drones = append(a.drones, &band[i])
		}
	}
	for i := 0; i < len(b.Orbs) && len(a.drones)+len(a.orbs) <= mostSprites; i++ {
		if visible.Contains(b.Orbs[i].At.Vec()) && !b.Outcome().Over {
			a.orbs = append(a.orbs, &b.Orbs[i])
		}
	}
	return len(a.drones)+len(a.orbs) <= mostSprites
}

func (v *view) drawArmies(m stage.Moment, visible gfx.Rect) {
	b, a := battleOf(m), &v.army
	if !a.gather(b, visible.Grow(2*spriteReach)) {
		a.points.plot(b, visible, visible.Width()/v.Pixel(), m.Fraction, v.colours())
		v.Image(a.points.image, visible)
		return
	}
	radius, colours := v.droneRadius(b), v.colours()
	turn := effects.Chase(a.seconds-a.drawn, turnHalfLife)
	a.drawn = a.seconds
	for _, drone := range a.drones {
		a.sprites.add(v.View(), &sprite{
			at: drone.Position(m.Fraction), axis: a.heading(b, drone, turn).Scale(radius), local: square(spriteReach),
			colour: colours[drone.Team], params: v.droneParams(m, drone),
		})
	}
	a.sprites.flush(v.Canvas, "drone")
	for _, orb := range a.orbs {
		a.addOrb(v.View(), b, orb, m.Fraction, radius, colours[orb.Team])
	}
	a.sprites.flush(v.Canvas, "orb")
}

// droneRadius returns the radius that drones are drawn with, in units of the field.
func (v *view) droneRadius(b *war.Battle) float64 {
	least := physics.Lerp(leastRadius, leastCrowdRadius, min(float64(b.Scenario.Size())/crowd, 1))
	return max(war.Radius, least/v.camera.Transform().Scale)
}

// droneParams returns what drone.kage takes.
func (v *view) droneParams(m stage.Moment, drone *war.Drone) [4]float32 {
	b := battleOf(m)
	form := int(drone.Team) + 4*int(drone.Kind)
	if m.Mine.Has(entities.Seat(drone.Team)) {
		form += 8 * (1 + int(b.Sides[drone.Team].Orders[drone.Squad]))
	}
	flash := 0.0
	if drone.HitBy != 0 && !v.Comfort.ReducedFlashing && !b.Outcome().Over {
		flash = 1 - m.Fraction/2
	}
	health := float32(drone.Health) / float32(b.Scenario.Models[drone.Kind].Health)
	phase := math.Mod(v.army.seconds*rotorSpeed, math.Pi) + float64(drone.ID%7)
	return [4]float32{float32(form), health, float32(flash), float32(phase)}
}

// heading turns a drone towards where it is going or, at a halt, towards its target.
func (a *army) heading(b *war.Battle, drone *war.Drone, turn float64) gfx.Vec {
	heading := &a.headings[int(drone.ID)&(len(a.headings)-1)]
	want := drone.Moved.Vec()
	if halted := want.Len() < 0.3*b.Scenario.Models[drone.Kind].Speed/war.TicksPerSecond; halted && drone.Target != war.None {
		want = b.Drones[drone.Target].At.Sub(drone.At).Vec()
	} else if halted {
		want = *heading
	}
	if want == (gfx.Vec{}) {
		want = b.Scenario.Field().Centre().Sub(drone.At.Vec()).Add(gfx.Vec{X: 1e-3})
	}
	if want = want.Unit(); heading.Dot(want) < -0.9 {
		want = heading.Perp() // Straight back, a blend would never leave the old heading.
	}
	if *heading == (gfx.Vec{}) {
		turn = 1
	}
	*heading = heading.Lerp(want, turn).Unit()
	return *heading
}

// addOrb draws an orb with a tail that reaches no further back than its gun.
func (a *army) addOrb(view gfx.Transform, b *war.Battle, orb *war.Orb, fraction, radius float64, colour gfx.Colour) {
	flown, velocity := float64(b.Age(orb))-1+fraction, orb.Velocity().Vec()
	if flown <= 0 {
		return
	}
	tail := min(flown, tailTicks) * velocity.Len() / radius
	local := square(2)
	local.Min.X -= tail
	a.sprites.add(view, &sprite{
		at: orb.At.Vec().Sub(velocity.Scale(1 - fraction)), axis: velocity.Unit().Scale(radius), local: local,
		colour: colour, params: [4]float32{float32(tail)},
	})
}
