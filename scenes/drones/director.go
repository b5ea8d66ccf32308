package drones

import (
	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
)

const (
	// In units of the field.
	heatCell    = 24.0
	fightRadius = 42.0
	shotMargin  = 12.0
	closestShot = 56.0
	swarmShot   = 240.0

	// In seconds of the window's time.
	lookPeriod  = 0.25
	leastShot   = 6.0
	swarmPeriod = 8.0

	// openingTicks is how long a small battle stays on one army before the field is revealed.
	openingTicks = 2 * war.TicksPerSecond
	// ownHeat is what a commander's own orb counts for, against 1 for any other.
	ownHeat = 4.0

	heatKept = 0.8 // from one look to the next
	// Another fight must be this much hotter to take the camera.
	temptation = 1.6
	// Below this heat there is no fight to watch.
	lukewarm = 4.0
	// mostSampled bounds the orbs read in one look.
	mostSampled = 4000
	// From this many drones, wide and close shots take turns.
	swarmSize = 1500
)

// director finds the action: it keeps a map of where orbs have been flying, and
// stays with one fight until another is clearly better.
type director struct {
	heat    []float64
	columns int
	spot    gfx.Vec
	shot    gfx.Rect
	mine    entities.Seats // the teams commanded at this window

	age, sinceLook, sinceCut float64
}

func newDirector(s *war.Scenario) director {
	// A border of cold cells gives every cell eight neighbours.
	columns, rows := int(s.Width/heatCell)+3, int(s.Height/heatCell)+3
	return director{
		heat: make([]float64, columns*rows), columns: columns, spot: s.Field().Centre(), shot: s.Field().Grow(shotMargin),
		sinceLook: lookPeriod, sinceCut: leastShot,
	}
}

// frame returns the part of the field to show.
func (d *director) frame(b *war.Battle) gfx.Rect {
	d.age, d.sinceLook, d.sinceCut = d.age+shell.FrameSeconds, d.sinceLook+shell.FrameSeconds, d.sinceCut+shell.FrameSeconds
	if d.sinceLook < lookPeriod || len(b.Drones) == 0 {
		return d.shot
	}
	d.sinceLook = 0
	d.warm(b)
	hottest, heat := d.hottest()
	if here := d.heatRound(d.cellOf(d.spot)); heat > temptation*here && (d.sinceCut > leastShot || here < lukewarm) {
		d.spot, d.sinceCut = hottest, 0
	}
	fight, found := d.fight(b)
	turn := int(d.age/swarmPeriod) % 3
	switch swarm := len(b.Drones) >= swarmSize; {
	case !swarm && b.Elapsed() < openingTicks && d.mine.Count() <= 1:
		d.shot = d.opening(b)
	case heat < lukewarm || swarm && turn == 0:
		d.shot = boundsOf(b.Drones).Grow(shotMargin)
	case swarm && turn == 1:
		d.shot = physics.RectAround(d.spot, swarmShot, swarmShot)
	case found:
		d.shot = fight.Grow(shotMargin)
	}
	d.shot = physics.RectAround(d.shot.Centre(), max(d.shot.Width(), closestShot), max(d.shot.Height(), closestShot))
	return d.shot
}

// opening shows the commander's army, or else violet's with its snipers, from close enough to see what a drone is.
func (d *director) opening(b *war.Battle) gfx.Rect {
	team := war.Violet
	if d.mine != 0 {
		team = war.Team(d.mine.First())
	}
	army := b.Scenario.Armies[team]
	shot := army.Camp.Cover(army.Castle)
	for i := range b.Drones {
		if b.Drones[i].Team == team {
			shot = shot.Cover(b.Drones[i].At.Vec())
		}
	}
	return shot.Grow(shotMargin / 2)
}

func (d *director) cellOf(p gfx.Vec) int {
	return (int(p.Y/heatCell)+1)*d.columns + int(p.X/heatCell) + 1
}

func (d *director) warm(b *war.Battle) {
	for i := range d.heat {
		d.heat[i] *= heatKept
	}
	for i := 0; i < len(b.Orbs); i += len(b.Orbs)/mostSampled + 1 {
		switch orb := &b.Orbs[i]; {
		case !aimed(b, orb):
		case d.mine.Has(entities.Seat(orb.Team)):
			d.heat[d.cellOf(orb.At.Vec())] += ownHeat
		default:
			d.heat[d.cellOf(orb.At.Vec())]++
		}
	}
}

// aimed tells an orb on its way from one that has missed and flies on over empty ground.
func aimed(b *war.Battle, orb *war.Orb) bool { return b.Age(orb) < war.TicksPerSecond*3/4 }

func (d *director) heatRound(cell int) float64 {
	heat := d.heat[cell]
	for row := cell - d.columns; row <= cell+d.columns; row += d.columns {
		heat += d.heat[row-1] + d.heat[row] + d.heat[row+1]
	}
	return heat
}

func (d *director) hottest() (at gfx.Vec, most float64) {
	for cell, own := range d.heat {
		if own == 0 {
			continue
		}
		if heat := d.heatRound(cell); heat > most {
			at, most = physics.V(float64(cell%d.columns)-0.5, float64(cell/d.columns)-0.5).Scale(heatCell), heat
		}
	}
	return at, most
}

// fight returns the bounds of the drones round the spot, and moves the spot along with their orbs.
func (d *director) fight(b *war.Battle) (bounds gfx.Rect, found bool) {
	near := gfx.Rect{Min: d.spot, Max: d.spot}.Grow(fightRadius)
	sum, count := d.spot, 1.0
	for i := range b.Orbs {
		if at := b.Orbs[i].At.Vec(); near.Contains(at) && aimed(b, &b.Orbs[i]) {
			sum, count = sum.Add(at), count+1
		}
	}
	d.spot = b.Scenario.Field().Nearest(d.spot.Lerp(sum.Scale(1/count), 0.25))
	bounds = gfx.Rect{Min: d.spot, Max: d.spot}
	band := b.Band(near.Min.Y, near.Max.Y)
	for i := range band {
		if at := band[i].At.Vec(); near.Contains(at) {
			bounds, found = bounds.Cover(at), true
		}
	}
	return bounds, found
}

func boundsOf(drones []war.Drone) gfx.Rect {
	least, most := drones[0].At, drones[0].At
	for i := range drones {
		at := drones[i].At
		least, most = physics.Spot{X: min(least.X, at.X), Y: min(least.Y, at.Y)}, physics.Spot{X: max(most.X, at.X), Y: max(most.Y, at.Y)}
	}
	return gfx.Rect{Min: least.Vec(), Max: most.Vec()}
}
