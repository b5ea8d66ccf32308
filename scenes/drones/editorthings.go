package drones

import (
	"slices"

	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const (
	// The things of a scenario are its castles, then its camps, then its obstacles.
	firstCamp, firstObstacle = war.Teams, 2 * war.Teams

	leastCamp     = 3.0 // units each way
	leastObstacle = 2.0 // units from its middle
)

func (d *document) Tools() []board.Tool {
	return []board.Tool{d.Eraser(nil), d.obstacleTool(false, false), d.obstacleTool(false, true), d.obstacleTool(true, false), d.obstacleTool(true, true)}
}

func obstacleName(o war.Obstacle) locale.Phrase {
	switch cornered := len(o.Corners) > 0; {
	case o.Rock && cornered:
		return "Crag"
	case o.Rock:
		return "Rock"
	case cornered:
		return "Thicket"
	}
	return "Wood"
}

func (d *document) obstacleTool(rock, cornered bool) board.Tool {
	made := func(at gfx.Vec, size float64) war.Obstacle {
		if cornered {
			return war.Obstacle{Rock: rock, Corners: board.Boulder(at, size)}
		}
		return war.Obstacle{Rock: rock, Centre: at, Radius: size}
	}
	sample := made(gfx.Vec{}, 6)
	return board.Tool{
		Name: d.T(obstacleName(sample)), Tip: "Place it on the field. Drones must go round it.",
		Icon: func(area gfx.Rect) {
			d.Through(gfx.Fit(sample.Bounds(), area), func() {
				newScenery(&war.Scenario{Obstacles: []war.Obstacle{sample}}).draw(d.Canvas, sample.Bounds())
			})
		},
		Place: func(at gfx.Vec) int {
			size := float64(int(min(d.file.Width, d.file.Height) / 15))
			d.file.Obstacles = append(d.file.Obstacles, made(d.onField(at, size, size), size))
			return d.Things() - 1
		},
	}
}

// onField returns the nearest point that is so far from each edge.
func (d *document) onField(at gfx.Vec, marginX, marginY float64) gfx.Vec {
	field := d.file.Field()
	room := physics.RectAround(field.Centre(), max(0, field.Width()-2*marginX), max(0, field.Height()-2*marginY))
	return board.TidyPoint(room.Nearest(at))
}

func (d *document) Things() int { return firstObstacle + len(d.file.Obstacles) }

func (d *document) Thing(index int) board.Thing {
	switch {
	case index >= firstObstacle:
		return d.obstacle(index - firstObstacle)
	case index >= firstCamp:
		return d.camp(war.Team(index - firstCamp))
	}
	army := &d.file.Armies[index]
	return board.Thing{
		Shape: physics.NewBox(square(1.4 * castleHalf).Move(army.Castle)), Centre: army.Castle, Settings: d.armySettings(war.Team(index)),
		Move: func(to gfx.Vec) { army.Castle = d.onField(to, 0, 0) },
	}
}

func (d *document) camp(team war.Team) board.Thing {
	camp := &d.file.Armies[team].Camp
	corners := camp.Corners()
	fit := func(centre gfx.Vec, width, height float64) {
		width, height = physics.Clamp(width, leastCamp, d.file.Width), physics.Clamp(height, leastCamp, d.file.Height)
		corner := d.onField(centre, width/2, height/2).Sub(physics.V(width/2, height/2))
		// Whole units, so that rounding never leaves a camp over the edge.
		*camp = physics.RectAt(float64(int(corner.X)), float64(int(corner.Y)), float64(int(width)), float64(int(height)))
	}
	return board.Thing{
		Shape: physics.NewBox(*camp), Centre: camp.Centre(), Corners: corners[:], Settings: d.armySettings(team),
		Move: func(to gfx.Vec) { fit(to, camp.Width(), camp.Height()) },
		MoveCorner: func(corner int, to gfx.Vec) {
			anchor := corners[(corner+2)%len(corners)]
			area := gfx.Rect{Min: anchor, Max: anchor}.Cover(physics.V(float64(int(to.X)), float64(int(to.Y))))
			fit(area.Centre(), area.Width(), area.Height())
		},
	}
}

func (d *document) armySettings(team war.Team) []ui.Item {
	army := &d.file.Armies[team]
	rows := []ui.Item{board.Number(d.Env, "Drones", &army.Soldiers, board.From(float64(max(0, 1-army.Snipers)), war.MaxDrones, 1))}
	if team == war.Violet {
		rows = append(rows, board.Number(d.Env, "Snipers", &army.Snipers, board.From(float64(max(0, 1-army.Soldiers)), war.MaxDrones, 1)))
	}
	return append(rows, board.Choice(d.Env, "Tactics", &army.Tree, d.tactics, func(name string) string { return d.art.Game.Label(d.Locale, name) }))
}

func (d *document) obstacle(index int) board.Thing {
	o := &d.file.Obstacles[index]
	middle, bounds := o.Middle(), o.Bounds()
	thing := board.Thing{
		Name: d.T(obstacleName(*o)), Shape: o.Shape(), Centre: middle, Size: o.Radius,
		Move:   func(to gfx.Vec) { o.Centre = d.onField(to, o.Radius, o.Radius) },
		Resize: func(size float64) { o.Radius = board.Tidy(physics.Clamp(size, leastObstacle, war.MaxSide)) },
		Remove: func() { d.file.Obstacles = slices.Delete(d.file.Obstacles, index, index+1) },
	}
	if len(o.Corners) == 0 {
		return thing
	}
	// reshape turns and scales by a vector about the middle, unless that would leave the field.
	reshape := func(centre, by gfx.Vec) {
		corners := make([]gfx.Vec, len(o.Corners))
		for i, corner := range o.Corners {
			if corners[i] = board.TidyPoint(corner.Sub(middle).Turn(by).Add(centre)); corners[i].X < 0 || corners[i].Y < 0 {
				return
			}
		}
		o.Corners = corners
	}
	thing.Corners, thing.Size, thing.Heading = o.Corners, board.Reach(middle, o.Corners), o.Corners[0].Sub(middle).Angle()
	thing.MoveCorner = func(corner int, to gfx.Vec) { o.Corners[corner] = d.onField(to, 0, 0) }
	thing.Turn = func(heading float64) { reshape(middle, physics.Heading(heading-thing.Heading)) }
	thing.Resize = func(size float64) { reshape(middle, gfx.Vec{X: max(size, leastObstacle) / max(thing.Size, 1)}) }
	thing.Move = func(to gfx.Vec) {
		off := middle.Sub(bounds.Centre())
		reshape(d.onField(to.Sub(off), bounds.Width()/2+1, bounds.Height()/2+1).Add(off), gfx.Vec{X: 1})
	}
	return thing
}
