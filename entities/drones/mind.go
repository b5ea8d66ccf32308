package drones

import "quintet/physics"

// In one tick a drone tries at most so many leaves and makes so many searches.
// It goes on from there in the next.
const (
	maxThoughts = 24
	maxSearches = 4
)

type status uint8

const (
	failure status = iota
	success
	running
)

func statusOf(ok bool) status {
	if ok {
		return success
	}
	return failure
}

// mind takes drones through a tick, one after another. It reads the Battle and
// writes only to the drone in hand and its own volley.
type mind struct {
	*Battle
	drone    *Drone
	build    *build
	searches int

	volley   []Orb
	launched int
}

func (m *mind) live(drone *Drone) {
	m.drone, m.build = drone, &m.builds[drone.Kind%Kinds]
	if m.Elapsed() < 0 {
		return
	}
	drone.HitBy, m.searches = 0, 0
	drone.Reload = max(drone.Reload, 1) - 1
	m.think(&m.programs[drone.Team%Teams])
}

// think runs the tree until an action takes time. A tree that goes round twice
// with nothing to do has to wait for the next tick.
func (m *mind) think(p *program) {
	drone, laps := m.drone, 0
	for range maxThoughts {
		leaf := &p.steps[drone.Node]
		result := m.run(leaf)
		if drone.running = result == running; drone.running {
			return
		}
		next := leaf.onFailure
		if result == success {
			next = leaf.onSuccess
		}
		for p.steps[next.to].op == Repeat {
			var again bool
			if next, again = drone.repeat(&p.steps[next.to], next.failed); again {
				laps++
			}
		}
		if drone.Node = next.to; laps > 1 || m.searches >= maxSearches {
			return
		}
	}
}

// repeat says where to go when the body of a repeat has ended.
func (d *Drone) repeat(s *step, failed bool) (next jump, again bool) {
	done := failed
	if s.turns > 0 {
		d.loops[s.loop]++
		if done = failed || d.loops[s.loop] >= s.turns; done {
			d.loops[s.loop] = 0
		}
	}
	switch {
	case failed:
		return s.onFailure, false
	case done:
		return s.onSuccess, false
	}
	return jump{to: s.body}, true
}

func (m *mind) run(leaf *step) status {
	switch leaf.op {
	case Closest, Furthest:
		return statusOf(m.chooseTarget(leaf))
	case Focus:
		return statusOf(m.joinFocus())
	case Approach:
		return m.approach()
	case Fire:
		return m.fire()
	case FireAtWill:
		return m.fireAtWill()
	case March:
		return m.march()
	case Retreat:
		return m.retreat(leaf.ticks)
	case GoHome:
		return m.goHome()
	case Wait:
		return m.wait(leaf.ticks)
	}
	return statusOf(m.holds(leaf))
}

func (m *mind) holds(condition *step) bool {
	drone := m.drone
	switch condition.op {
	case HasTarget:
		return drone.Target != None
	case InRange:
		return drone.Target != None && m.canHit(drone.Target)
	case Loaded:
		return drone.Reload == 0
	case Attacking:
		return m.Sides[drone.Team].Orders[drone.Squad] == Attack
	case Defending:
		return m.Sides[drone.Team].Orders[drone.Squad] == Defend
	case FocusTime:
		return m.Focusing()
	case IsSniper:
		return drone.Kind == Sniper
	case HealthBelow:
		return 100*int32(drone.Health) < condition.percent*int32(m.build.health)
	case EnemyWithin:
		return m.closestEnemy(condition.most) != None
	case Chance:
		dice := m.dice(drone.ID).Fork(uint64(drone.Node))
		return int32(dice.IntN(100)) < condition.percent
	}
	return false
}

func (m *mind) wait(ticks uint16) status {
	if !m.drone.running {
		m.drone.timer = ticks
	}
	if m.drone.timer == 0 {
		return success
	}
	m.drone.timer--
	return running
}

// spotOf returns where another drone was as this tick began.
func (m *mind) spotOf(place int32) physics.Spot { return m.grid.Marks[place].At }
