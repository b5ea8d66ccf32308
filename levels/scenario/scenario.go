// Package scenario reads and writes the drone war's levels, embeds the built-in
// ones and joins them to the rules. docs/drones.md describes the format.
package scenario

import (
	"quintet/entities/drones"
	"quintet/physics"
)

// Version is that of the format, as a file's first statement gives it.
const Version = 1

// Limits of a file, beside those of its numbers.
const (
	MaxObstacles = 2000
	MaxCorners   = 16
	MaxTrees     = 64
	maxBytes     = 1 << 20
	maxName      = 32
	maxTitle     = 80
)

// Where a file gives no sight, a few drones see across the field. Large armies
// see little beyond their range, so that they fight along fronts.
const (
	farSight, nearSight = 500, 22
	largeBattle         = 1000
)

// Shared is the tree of every team that names no other.
const Shared = "standard"

// File is a scenario with its comments.
type File struct {
	drones.Scenario
	// Notes are the comments by the statement that they stand above or beside,
	// such as "field" or "team red". Those at the end are under "".
	Notes map[string]string
}

// blank returns the numbers that hold where a file is silent.
func blank() *File {
	return &File{Notes: map[string]string{}, Scenario: drones.Scenario{
		FocusAfter: 25, Gold: 150, Price: 100, Bounty: 20,
		Models: [drones.Kinds]drones.Model{
			drones.Soldier: {Health: 50, Speed: 10, Range: 15, Burst: 2, Reload: 1, Damage: 5, OrbSpeed: 20, OrbLife: 3},
			drones.Sniper:  {Health: 50, Speed: 10, Range: 50, Burst: 1, Reload: 1, Damage: 20, OrbSpeed: 200, OrbLife: 0.4},
		},
	}}
}

// rectangle is a physics.Rect as a file gives it.
type rectangle struct{ x, y, width, height float64 }

func rectangleOf(r physics.Rect) rectangle {
	return rectangle{r.Min.X, r.Min.Y, tidy(r.Width()), tidy(r.Height())}
}

func (r rectangle) rect() physics.Rect { return physics.RectAt(r.x, r.y, r.width, r.height) }
