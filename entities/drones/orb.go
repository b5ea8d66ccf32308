package drones

import (
	"math/bits"

	"quintet/entities"
	"quintet/physics"
)

// hitDistance is a drone's radius and an orb's.
const hitDistance = (Radius + 0.25) * physics.Unit

// Orb is a shot in flight.
type Orb struct {
	At                   physics.Spot
	velocityX, velocityY int16
	// Life is the number of ticks left to it.
	Life uint16
	Team Team
	Kind Kind
}

// Velocity returns the orb's displacement in a tick.
func (o *Orb) Velocity() physics.Spot {
	return physics.Spot{X: int32(o.velocityX), Y: int32(o.velocityY)}
}

// Age returns the number of ticks that an orb has flown.
func (b *Battle) Age(orb *Orb) int { return int(b.builds[orb.Kind].orbLife - orb.Life) }

// hit is an orb that met an enemy.
type hit struct {
	place int32
	team  Team
	kind  Kind
}

// flyOrbs moves one batch of orbs, and packs those that fly on at its start.
func (b *Battle) flyOrbs(n int) {
	orbs, hits := b.Orbs[n*batch:min((n+1)*batch, len(b.Orbs))], b.hits[n*batch:]
	var f flight
	for _, orb := range orbs {
		move := orb.Velocity()
		share := b.ground.travel(orb.At, move)
		if share < 1 {
			move = move.Scale(share)
		}
		if place := b.grid.FirstAlong(orb.At, move, hitDistance, orb.Team.enemies()); place != None {
			hits[f.hits] = hit{place, orb.Team, orb.Kind}
			f.hits++
			continue
		}
		orb.At, orb.Life = orb.At.Add(move), orb.Life-1
		if share == 1 && orb.Life > 0 && b.ground.contains(orb.At) {
			orbs[f.flying] = orb
			f.flying++
		}
	}
	b.flights[n] = f
}

// strike deals the damage of every hit.
func (b *Battle) strike(events *entities.Events) {
	b.quiet++
	for n, f := range b.flights {
		for _, hit := range b.hits[n*batch:][:f.hits] {
			drone, damage := &b.next[hit.place], b.builds[hit.kind].damage
			drone.Health = max(drone.Health-damage, 0)
			drone.HitBy |= hit.team.bit()
			b.quiet = 0
			b.detail(events).Emit(drone.event(Hit, int32(damage)))
		}
	}
}

// bury removes the drones that were struck dead, and pays for each kill. If
// several teams hit in the same tick, luck chooses among them.
func (b *Battle) bury(events *entities.Events) {
	for n, f := range b.flights {
		for _, hit := range b.hits[n*batch:][:f.hits] {
			drone := &b.next[hit.place]
			if drone.Health > 0 || b.marks[hit.place].Group == 0 {
				continue
			}
			b.marks[hit.place].Group = 0
			claims, dice := drone.HitBy, b.dice(drone.ID)
			for range dice.IntN(bits.OnesCount8(claims)) {
				claims &= claims - 1
			}
			killer := bits.TrailingZeros8(claims)
			b.Sides[killer].Gold += b.Scenario.Bounty
			b.Sides[killer].Kills++
			events.Emit(drone.event(Down, int32(killer)))

			side := &b.Sides[drone.Team]
			if side.Members[drone.Squad]--; side.Alive() == 0 {
				events.Emit(drone.event(Out, 0))
			}
		}
	}
}

// launchOrbs closes up the orbs that fly on, and adds those fired in this tick.
func (b *Battle) launchOrbs(events *entities.Events) {
	orbs := b.Orbs[:0]
	for n, f := range b.flights {
		orbs = append(orbs, b.Orbs[n*batch:][:f.flying]...)
	}
	flying := len(orbs)
	for n, count := range b.fired {
		orbs = append(orbs, b.shots[n*batch:][:min(count, b.mostOrbs()-len(orbs))]...)
	}
	b.Orbs = orbs
	if events = b.detail(events); events != nil {
		for _, orb := range orbs[flying:] {
			events.Emit(entities.Event{Kind: Shot, Seat: entities.Seat(orb.Team), Value: int32(orb.Kind), At: orb.At.Vec()})
		}
	}
}
