package bricks

import (
	"fmt"

	"quintet/entities/arkanoid"
)

// Warnings names the stages of a sound file that will not play as their author may expect.
func Warnings(set *arkanoid.Set) []string {
	var warnings []string
	for i := range set.Stages {
		switch stage := &set.Stages[i]; {
		case stage.Targets() == 0:
			warnings = append(warnings, fmt.Sprintf("stage %d has nothing to break, and is passed over", i+1))
		case Unfinishable(stage):
			warnings = append(warnings, fmt.Sprintf("stage %d cannot be finished: steel shuts a block in, and help is off", i+1))
		}
	}
	return warnings
}

// Unfinishable reports whether a stage has a block that no ball can reach, and no other way to end.
func Unfinishable(stage *arkanoid.Stage) bool {
	return !stage.Help && stage.Time == 0 && walledIn(stage)
}

// walledIn floods the grid from the open field below, to find a block behind steel.
func walledIn(stage *arkanoid.Stage) bool {
	columns, rows := stage.Columns, stage.Rows()
	reached := make(map[[2]int]bool)
	var flood func(x, y int)
	flood = func(x, y int) {
		inGrid := x >= 0 && x < columns && y >= 0 && y < rows
		switch {
		case x < -1 || x > columns || y < -1 || y > rows || reached[[2]int{x, y}]:
		case (x < 0 || x == columns) && arkanoid.FieldSize-columns*stage.BlockWidth < 2*stage.BallSize:
		case y < 0 && stage.Top < stage.BallSize:
		case inGrid && stage.Cells[y*columns+x].Kind == arkanoid.Steel:
		default:
			reached[[2]int{x, y}] = true
			flood(x-1, y)
			flood(x+1, y)
			flood(x, y-1)
			flood(x, y+1)
		}
	}
	flood(0, rows)
	for i, cell := range stage.Cells {
		if cell.Kind.IsTarget() && !reached[[2]int{i % columns, i / columns}] {
			return true
		}
	}
	return false
}
