package drones

import (
	"math"

	"quintet/entities/codec"
	"quintet/physics"
)

// mostCount bounds the counters of a snapshot far above any battle's.
const mostCount = math.MaxInt32 / 2

// Transfer saves or loads the battle. Neighbours follow one another, so most
// numbers are stored as small differences.
func (b *Battle) Transfer(c *codec.Codec) {
	codec.Range(c, &b.Tick, 0, mostCount)
	codec.Range(c, &b.quiet, 0, mostCount)
	codec.Range(c, &b.born, 0, mostCount)
	codec.Int(c, &b.luck)

	var last physics.Spot
	place := int32(0)
	codec.Slice(c, &b.Drones, cap(b.next), func(drone *Drone) {
		b.transferSpot(c, &drone.At, last)
		b.transferDrone(c, drone, place)
		last, place = drone.At, place+1
	})
	codec.Slice(c, &b.Orbs, b.mostOrbs(), func(orb *Orb) {
		b.transferSpot(c, &orb.At, last)
		b.transferOrb(c, orb)
		last = orb.At
	})
	for team := range b.Sides {
		side := &b.Sides[team]
		codec.Range(c, &side.Gold, 0, mostCount)
		codec.Range(c, &side.Kills, 0, mostCount)
		codec.Range(c, &side.Focus, None, int32(len(b.Drones))-1)
		for squad := range side.Orders {
			codec.Range(c, &side.Orders[squad], Attack, Defend)
		}
	}
	if c.Loaded() {
		b.restore()
	}
}

// restore derives what a snapshot leaves out.
func (b *Battle) restore() {
	b.next, b.marks = append(b.next[:0], b.Drones...), b.marks[:0]
	for team := range b.Sides {
		b.Sides[team].Members = [Squads]int{}
	}
	for i := range b.next {
		drone := &b.next[i]
		b.marks = append(b.marks, drone.mark())
		b.Sides[drone.Team].Members[drone.Squad]++
	}
	b.regroup()
	b.judge()
}

func (b *Battle) transferSpot(c *codec.Codec, spot *physics.Spot, near physics.Spot) {
	offset := spot.Sub(near)
	codec.Int(c, &offset.X)
	codec.Int(c, &offset.Y)
	if c.Loading() {
		*spot = near.Add(offset)
		c.Require(b.ground.contains(*spot), "off the field")
	}
}

func (b *Battle) transferDrone(c *codec.Codec, d *Drone, place int32) {
	flags := d.flags()
	codec.Int(c, &flags)
	target := int32(0) // A drone never targets itself, so 0 is free to mean None.
	if d.Target != None {
		target = d.Target - place
	}
	codec.Range(c, &target, -place, int32(len(b.Drones))-1-place)
	if c.Loading() {
		d.setFlags(flags)
		if d.Target = place + target; target == 0 {
			d.Target = None
		}
	}
	build, steps := &b.builds[d.Kind], b.programs[d.Team].steps
	b.transferSpot(c, &d.Goal, d.At)
	codec.Range(c, &d.Moved.X, -build.speed, build.speed)
	codec.Range(c, &d.Moved.Y, -build.speed, build.speed)
	codec.Range(c, &d.ID, 0, b.born-1)
	codec.Range(c, &d.Health, 1, build.health)
	codec.Int(c, &d.Reload)
	codec.Int(c, &d.timer)
	codec.Range(c, &d.Node, 0, uint8(len(steps)-1))
	c.Require(!steps[d.Node].op.IsBranch(), "a drone is at no leaf")
}

// flags packs a drone's small fields, those that are seldom 0 first.
func (d *Drone) flags() uint64 {
	flags := uint64(d.Team) | uint64(d.Squad)<<2 | uint64(d.Kind)<<5 | uint64(d.HitBy)<<6 | uint64(d.fired)<<10
	if d.running {
		flags |= 1 << 3
	}
	if d.focused {
		flags |= 1 << 4
	}
	for i, turns := range d.loops {
		flags |= uint64(turns) << (18 + 8*i)
	}
	return flags
}

func (d *Drone) setFlags(flags uint64) {
	d.Team, d.Squad, d.Kind = Team(flags&3), uint8(flags>>2&1), Kind(flags>>5&1)
	d.running, d.focused = flags&(1<<3) != 0, flags&(1<<4) != 0
	d.HitBy, d.fired = uint8(flags>>6&15), uint8(flags>>10)
	for i := range d.loops {
		d.loops[i] = uint8(flags >> (18 + 8*i))
	}
}

func (b *Battle) transferOrb(c *codec.Codec, orb *Orb) {
	codec.Range(c, &orb.Team, Red, Blue)
	codec.Range(c, &orb.Kind, Soldier, Sniper)
	build := &b.builds[orb.Kind]
	speed := int16(build.orbSpeed)
	codec.Range(c, &orb.velocityX, -speed, speed)
	codec.Range(c, &orb.velocityY, -speed, speed)
	codec.Range(c, &orb.Life, 1, build.orbLife)
}
