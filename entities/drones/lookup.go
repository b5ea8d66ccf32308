package drones

import (
	"sort"

	"quintet/physics"
)

// Find returns the place of the drone with an ID, or None if it is dead.
func (b *Battle) Find(id int32) int32 {
	for i := range b.Drones {
		if b.Drones[i].ID == id {
			return int32(i)
		}
	}
	return None
}

// Nearest returns the place of the drone nearest to a point and within reach of it, or None.
func (b *Battle) Nearest(to physics.Vec, reach float64) int32 {
	centre := physics.SpotOf(b.Scenario.Field().Nearest(to))
	return b.grid.Closest(physics.Ring{Centre: centre, Most: fixed(min(reach, 2*MaxSide)), Groups: 1<<Teams - 1})
}

// Band returns the drones from top to bottom, and a few just beyond.
func (b *Battle) Band(top, bottom float64) []Drone {
	// Drones are sorted by rows of cells, and in no order of Y within a row.
	from := func(y float64) int {
		row := physics.RowOf(fixed(physics.Clamp(y, 0, 2*MaxSide)))
		return sort.Search(len(b.Drones), func(i int) bool { return physics.RowOf(b.Drones[i].At.Y) >= row })
	}
	return b.Drones[from(top):from(max(top, bottom)+physics.CellSide)]
}
