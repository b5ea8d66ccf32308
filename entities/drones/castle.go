package drones

import (
	"math"

	"quintet/entities"
	"quintet/physics"
)

const (
	// RoomPerDrone is the least area of a camp for each of its drones, in square units.
	RoomPerDrone = 9
	// courtyard is the radius in which a single new drone appears, in units.
	courtyard = 3
)

// Affords returns the number of drones that a team's gold can call.
func (b *Battle) Affords(team Team) int { return b.Sides[team].Gold / b.Scenario.Price }

// reinforce calls drones at a team's castle, over an area that grows with their number.
func (b *Battle) reinforce(team Team, count int, events *entities.Events) {
	if count = min(count, b.Affords(team), cap(b.next)-len(b.next)); count == 0 {
		return
	}
	b.Sides[team].Gold -= count * b.Scenario.Price
	castle, radius := b.Scenario.Armies[team].Castle, courtyard*math.Sqrt(float64(count))
	for range count {
		dice := b.dice(b.born)
		offset := physics.Heading(dice.Between(-math.Pi, math.Pi)).Scale(radius * math.Sqrt(dice.Float()))
		b.enlist(team, Soldier, castle.Add(offset))
	}
	events.Emit(entities.Event{Kind: Called, Seat: entities.Seat(team), Value: int32(count), At: castle})
}

// deploy spreads an army over its camp in loose ranks, with its snipers evenly among it.
func (b *Battle) deploy(team Team, army Army) {
	if army.Size() == 0 {
		return
	}
	dice := b.luck.Fork(math.MaxUint64 - uint64(team))
	var posts []physics.Vec
	for spacing := math.Sqrt(army.Camp.Width() * army.Camp.Height() / float64(army.Size())); len(posts) < army.Size(); spacing *= 0.96 {
		posts = b.ranks(posts[:0], army.Camp, spacing, &dice)
	}
	physics.Shuffle(&dice, posts)
	for i, post := range posts[:army.Size()] {
		kind := Soldier
		if i < army.Snipers {
			kind = Sniper
		}
		b.enlist(team, kind, post)
	}
}

// ranks appends a point near the middle of each square of a camp that is clear
// of obstacles. Once the squares are as small as a drone, any will do.
func (b *Battle) ranks(posts []physics.Vec, camp physics.Rect, spacing float64, dice *physics.Rand) []physics.Vec {
	columns, rows := max(1, math.Floor(camp.Width()/spacing+0.5)), max(1, math.Floor(camp.Height()/spacing+0.5))
	slack := physics.Clamp(0.5-Radius/spacing, 0, 0.4)
	for row := range int(rows) {
		for column := range int(columns) {
			post := physics.V(
				physics.Lerp(camp.Min.X, camp.Max.X, (float64(column)+0.5+dice.Between(-slack, slack))/columns),
				physics.Lerp(camp.Min.Y, camp.Max.Y, (float64(row)+0.5+dice.Between(-slack, slack))/rows))
			if spacing < 2*Radius || b.ground.hasRoomAt(physics.SpotOf(post)) {
				posts = append(posts, post)
			}
		}
	}
	return posts
}

// enlist adds a drone to next. Its gun is part-way through loading, so that an
// army does not fire in step.
func (b *Battle) enlist(team Team, kind Kind, at physics.Vec) {
	spot, dice := b.ground.confine(b.ground.pushOut(physics.SpotOf(at))), b.dice(b.born).Fork(0)
	drone := Drone{
		At: spot, Goal: spot, Target: None, ID: b.born, Team: team, Kind: kind, Squad: b.Sides[team].enrol(),
		Health: b.builds[kind].health, Reload: uint16(dice.IntN(int(b.builds[kind].reload) + 1)),
		Node: b.programs[team].start,
	}
	b.born++
	b.next, b.marks = append(b.next, drone), append(b.marks, drone.mark())
}
