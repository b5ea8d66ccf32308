package drones

import (
	"quintet/entities"
	"quintet/physics"
)

const (
	// MostInFocus is the largest team that turns on a single target. In a larger
	// one, the drones of each sector share a target of their own.
	MostInFocus = 64
	sectorSide  = 16 * physics.Unit
	anywhere    = 2 * MaxSide * physics.Unit
)

// Focusing reports whether the time for focus fire has come.
func (b *Battle) Focusing() bool { return b.Tick >= b.focusTick }

// chooseTarget keeps a living target, and otherwise looks for one.
func (m *mind) chooseTarget(leaf *step) bool {
	drone := m.drone
	if drone.Target != None {
		return true
	}
	ring := physics.Ring{Centre: drone.At, Least: leaf.least, Most: leaf.most, Groups: drone.Team.enemies()}
	if ring.Most == 0 {
		ring.Most = m.build.sight
	}
	drone.focused = false
	m.searches++
	if leaf.op == Furthest {
		drone.Target = m.grid.Furthest(ring)
	} else {
		drone.Target = m.grid.Closest(ring)
	}
	return drone.Target != None
}

func (m *mind) closestEnemy(within int32) int32 {
	m.searches++
	return m.grid.Closest(physics.Ring{Centre: m.drone.At, Most: within, Groups: m.drone.Team.enemies()})
}

// joinFocus takes the team's target or, in a large team, the enemy closest to
// the middle of the drone's sector.
func (m *mind) joinFocus() bool {
	drone := m.drone
	target := m.Sides[drone.Team].Focus
	switch {
	case target != None:
	case drone.focused && drone.Target != None:
		return true
	default:
		m.searches++
		middle := physics.Spot{X: drone.At.X&^(sectorSide-1) + sectorSide/2, Y: drone.At.Y&^(sectorSide-1) + sectorSide/2}
		target = m.grid.Closest(physics.Ring{Centre: m.ground.confine(middle), Most: m.build.sight, Groups: drone.Team.enemies()})
	}
	if target != None {
		drone.Target, drone.focused = target, true
	}
	return target != None
}

// chooseFocus gives each small team that lacks one the enemy closest to its midst.
func (b *Battle) chooseFocus(events *entities.Events) {
	if b.Tick == b.focusTick {
		events.Emit(entities.Event{Kind: FocusBegan, Seat: entities.Watcher})
	}
	for team := range Team(Teams) {
		switch side := &b.Sides[team]; {
		case !b.Focusing() || side.Alive() == 0 || side.Alive() > MostInFocus:
			side.Focus = None
		case side.Focus == None:
			side.Focus = b.grid.Closest(physics.Ring{Centre: b.midst(team), Most: anywhere, Groups: team.enemies()})
		}
	}
}

func (b *Battle) midst(team Team) physics.Spot {
	var sum physics.Spot
	for _, mark := range b.grid.Marks {
		if mark.Group == team.bit() {
			sum = sum.Add(mark.At)
		}
	}
	alive := int32(b.Sides[team].Alive())
	return physics.Spot{X: sum.X / alive, Y: sum.Y / alive}
}
