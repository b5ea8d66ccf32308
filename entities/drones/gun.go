package drones

import "quintet/physics"

// burstGap is the ticks between the orbs of a burst.
const burstGap = 3

func (m *mind) inReach(place int32) bool {
	return m.spotOf(place).Sub(m.drone.At).Within(m.build.reach)
}

// canHit reports whether another drone is in range with no obstacle between.
func (m *mind) canHit(place int32) bool {
	return m.inReach(place) && m.ground.travel(m.drone.At, m.spotOf(place).Sub(m.drone.At)) == 1
}

// fire stands until the gun is loaded and shoots one burst at the target. It
// fails if the target gets away.
func (m *mind) fire() status {
	drone := m.drone
	switch {
	case drone.Target == None:
		return statusOf(drone.running)
	case drone.Reload > 0 && m.inReach(drone.Target):
		return running
	case !m.canHit(drone.Target):
		return failure
	}
	return m.shoot(drone.Target)
}

// fireAtWill shoots one burst at the closest enemy, and leaves the target as it
// is. It fails if the gun is empty or nobody can be hit.
func (m *mind) fireAtWill() status {
	if m.drone.Reload > 0 {
		if m.drone.running {
			return running
		}
		return failure
	}
	enemy := m.closestEnemy(m.build.reach)
	if enemy == None || !m.canHit(enemy) {
		return failure
	}
	return m.shoot(enemy)
}

// shoot fires one orb at where an enemy will be if it keeps its course.
func (m *mind) shoot(place int32) status {
	drone, build, enemy := m.drone, m.build, &m.Drones[place]
	offset := enemy.At.Sub(drone.At)
	aim := offset
	for range 2 {
		aim = offset.Add(enemy.Moved.Scale(float64(min(aim.Len()/build.orbSpeed, int32(build.orbLife)))))
	}
	if aim == (physics.Spot{}) {
		aim.X = 1
	}
	velocity := aim.Resize(build.orbSpeed)
	m.volley[m.launched] = Orb{
		At: drone.At, velocityX: int16(velocity.X), velocityY: int16(velocity.Y),
		Life: build.orbLife, Team: drone.Team, Kind: drone.Kind,
	}
	m.launched++
	if drone.fired++; drone.fired < build.burst {
		drone.Reload = burstGap
		return running
	}
	drone.fired, drone.Reload = 0, max(build.reload, 1)
	return success
}
