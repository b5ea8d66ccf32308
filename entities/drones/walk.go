package drones

import "quintet/physics"

const (
	// shortestMarch and longestLeg bound the ticks between two plans.
	shortestMarch = TicksPerSecond
	longestLeg    = 60 * TicksPerSecond
	// legSlack is the ticks that a leg may overrun before the way counts as blocked.
	legSlack = 6
	// largeArmy is the size above which a team fights in ranks.
	largeArmy = 100
	// homeRadius is how near its castle a drone is at home.
	homeRadius = 12 * physics.Unit
)

// approach heads for the point half-way to the target. It succeeds on getting
// there or within range, and fails if the way is blocked.
func (m *mind) approach() status {
	drone := m.drone
	if drone.Target == None {
		return statusOf(drone.running)
	}
	if m.canHit(drone.Target) && !m.makingRoom() {
		return success
	}
	if !drone.running {
		drone.timer = m.planHalfWay(m.spotOf(drone.Target)) + legSlack
	} else if m.arrived() {
		return success
	}
	return m.walk(failure)
}

// makingRoom reports whether a drone of a large army should go on for two ranks
// after it has come in range, so that those behind it can fire too.
func (m *mind) makingRoom() bool {
	drone := m.drone
	return drone.running && drone.timer > 0 && drone.Moved != (physics.Spot{}) && m.Sides[drone.Team].Alive() > largeArmy &&
		!m.spotOf(drone.Target).Sub(drone.At).Within(max(m.build.reach-2*snug, m.build.reach/2))
}

// march heads half-way to the closest enemy, however far, without making it a
// target. It ends before an enemy coming the other way can be in sight.
func (m *mind) march() status {
	drone := m.drone
	if !drone.running {
		enemy := m.closestEnemy(anywhere)
		if enemy == None {
			return failure
		}
		leg := int32(m.planHalfWay(m.spotOf(enemy)))
		drone.timer = uint16(max(leg-m.build.sight/2/m.build.speed, min(leg+1, shortestMarch)))
	}
	return m.walk(success)
}

// retreat backs away from the closest enemy in sight.
func (m *mind) retreat(ticks uint16) status {
	drone := m.drone
	if !drone.running {
		enemy := m.closestEnemy(m.build.sight)
		if enemy == None {
			return failure
		}
		away := drone.At.Sub(m.spotOf(enemy)).Resize(m.build.speed * int32(ticks+1))
		drone.Goal, drone.timer = m.ground.confine(drone.At.Add(away)), ticks
	}
	return m.walk(success)
}

// goHome heads for the castle for a second, and fails if the drone is there already.
func (m *mind) goHome() status {
	drone := m.drone
	if !drone.running {
		castle := m.ground.confine(physics.SpotOf(m.Scenario.Armies[drone.Team].Castle))
		if castle.Sub(drone.At).Within(homeRadius) {
			return failure
		}
		drone.Goal, drone.timer = castle, TicksPerSecond
	}
	return m.walk(success)
}

// planHalfWay sets the goal and returns the ticks that it takes to get there.
// If half-way is in a wood, the drone heads round it towards the far point.
func (m *mind) planHalfWay(to physics.Spot) uint16 {
	drone := m.drone
	half := to.Sub(drone.At).Half()
	if drone.Goal = drone.At.Add(half); !m.ground.hasRoomAt(drone.Goal) {
		drone.Goal = to
	}
	return uint16(min(half.Len()/m.build.speed, longestLeg))
}

func (m *mind) arrived() bool { return m.drone.Goal.Sub(m.drone.At).Within(m.build.speed) }

// walk spends a tick of the leg, or ends it with the given status.
func (m *mind) walk(ending status) status {
	if m.drone.timer == 0 {
		return ending
	}
	m.drone.timer--
	m.drone.walking = true
	return running
}
