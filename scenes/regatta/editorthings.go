package regatta

import (
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const (
	leastSize   = 10.0 // sea units, of any shape
	berth       = 45.0 // sea units round a start, by which it is picked up
	mostHandles = 40   // a polygon with more corners is only moved, turned and resized
)

// orientationOf is the reverse of towards(orientation).Angle().
func orientationOf(heading float64) float64 {
	const parts = 10_000 // of a radian
	return math.Round(charted(physics.Heading(heading)).Angle()*parts) / parts
}

func atSea(at gfx.Vec) physics.Vec { return board.TidyPoint(charted(at)) }

func checkpointAt(at physics.Vec) regatta.Checkpoint {
	return regatta.Checkpoint{Position: regatta.At(at, 0), Shape: regatta.Shape{Type: regatta.Circle, Radius: 140}}
}

func hazardName(e regatta.Entity) locale.Phrase {
	switch {
	case e.Type == regatta.Stream:
		return "Stream"
	case e.Shape.Type == regatta.Polygon:
		return "Island"
	case e.Shape.Type == regatta.Rectangle:
		return "Sandbank"
	}
	return "Reef"
}

func (d *document) Tools() []board.Tool {
	island := regatta.Shape{Type: regatta.Polygon}
	for _, corner := range board.Boulder(gfx.Vec{}, 220) {
		island.Vertices = append(island.Vertices, regatta.Vertex(corner))
	}
	east := regatta.Position{Orientation: orientationOf(0)}
	tools := []board.Tool{
		d.Eraser(nil),
		d.hazardTool(regatta.Entity{Type: regatta.Reef, Shape: regatta.Shape{Type: regatta.Circle, Radius: 110}}),
		d.hazardTool(regatta.Entity{Type: regatta.Reef, Shape: island}),
		d.hazardTool(regatta.Entity{Type: regatta.Reef, Position: east, Shape: regatta.Shape{Type: regatta.Rectangle, Width: 100, Height: 480}}),
		d.hazardTool(regatta.Entity{Type: regatta.Stream, Position: east, Strength: 40, Shape: regatta.Shape{Type: regatta.Rectangle, Width: 280, Height: 700}}),
		{
			Name: d.T("Start"), Tip: "Place one for each ship that may take part.",
			Icon: func(area gfx.Rect) {
				d.art.drawHull(d.scene(area), 0, hull{area.Centre(), gfx.Vec{X: 1}, area.Width() * 0.8, 1})
			},
			Place: func(at gfx.Vec) int {
				d.course.Starts = append(d.course.Starts, regatta.At(atSea(at), d.course.Starts[0].Orientation))
				return len(d.course.Starts) - 1
			},
		},
	}
	if d.isBattle() {
		return tools
	}
	return append(tools, board.Tool{
		Name: d.T("Checkpoint"), Tip: "Place them in the order that ships must reach them.",
		Icon: func(area gfx.Rect) {
			d.Ring(area.Centre(), area.Height()/2-1, 2, gfx.Gold)
			d.art.drawChequer(area.Centre(), gfx.Gold)
		},
		Place: func(at gfx.Vec) int {
			d.course.Goal.Checkpoints = append(d.course.Goal.Checkpoints, checkpointAt(atSea(at)))
			return len(d.course.Starts) + len(d.course.Goal.Checkpoints) - 1
		},
	})
}

func (d *document) hazardTool(model regatta.Entity) board.Tool {
	var tip locale.Phrase = "Place it on the sea. Ships must sail round it."
	if model.Type == regatta.Stream {
		tip = "Place it on the sea. It carries ships along."
	}
	return board.Tool{
		Name: d.T(hazardName(model)), Tip: tip,
		Icon: func(area gfx.Rect) {
			o, look := new(chart).trace(model.Shape, model.Position), coat{fill: rock, edge: shore, width: 2}
			if model.Type == regatta.Stream {
				look = coat{fill: current.Fade(0.2), edge: current.Fade(0.6), width: 1.2}
				d.Arrow(area.Centre().Sub(gfx.Vec{X: area.Width() / 4}), area.Centre().Add(gfx.Vec{X: area.Width() / 4}), 2, current)
			}
			d.art.paint(&o, newLens(gfx.Fit(o.bounds, area.Grow(-2)), area), look)
		},
		Place: func(at gfx.Vec) int {
			model.Position = regatta.At(atSea(at), model.Position.Orientation)
			d.course.Entities = append(d.course.Entities, model)
			return d.Things() - 1
		},
	}
}

// Things counts the starts, then the checkpoints, then the reefs and streams.
func (d *document) Things() int {
	return len(d.course.Starts) + len(d.course.Goal.Checkpoints) + len(d.course.Entities)
}

func (d *document) Thing(index int) board.Thing {
	c := d.course
	if index < len(c.Starts) {
		return d.start(index)
	}
	if index -= len(c.Starts); index < len(c.Goal.Checkpoints) {
		return d.checkpoint(index)
	}
	index -= len(c.Goal.Checkpoints)
	hazard := &c.Entities[index]
	thing := shaped(&hazard.Position, &hazard.Shape)
	thing.Name, thing.Remove = d.T(hazardName(*hazard)), func() { c.Entities = slices.Delete(c.Entities, index, index+1) }
	if hazard.Type == regatta.Stream {
		thing.Turn = placed(&hazard.Position).Turn
		thing.Settings = []ui.Item{board.Number(d.Env, "Speed", &hazard.Strength, board.From(0, 2000, 10))}
	}
	return thing
}

func (d *document) start(index int) board.Thing {
	c := d.course
	thing := placed(&c.Starts[index])
	thing.Name, thing.Size, thing.Shape = d.T("Start"), berth, physics.NewCircle(thing.Centre, berth)
	if len(c.Starts) > 2 || len(c.Starts) == 2 && !d.isBattle() {
		thing.Remove = func() { c.Starts = slices.Delete(c.Starts, index, index+1) }
	}
	return thing
}

func (d *document) checkpoint(index int) board.Thing {
	all := d.course.Goal.Checkpoints
	thing := shaped(&all[index].Position, &all[index].Shape)
	if thing.Name = d.T("Checkpoint"); len(all) == 1 {
		return thing
	}
	thing.Remove = func() { d.course.Goal.Checkpoints = slices.Delete(all, index, index+1) }
	thing.Settings = []ui.Item{board.NumberBy(d.Env, "Number", index+1, board.From(1, float64(len(all)), 1), func(number int) {
		moved := all[index]
		d.course.Goal.Checkpoints = slices.Insert(slices.Delete(all, index, index+1), number-1, moved)
		d.Choose(len(d.course.Starts) + number - 1)
	})}
	return thing
}

// placed returns a thing that has only a place and a heading.
func placed(at *regatta.Position) board.Thing {
	return board.Thing{
		Centre: charted(at.Point()), Heading: towards(at.Orientation).Angle(),
		Move: func(to gfx.Vec) { *at = regatta.At(atSea(to), at.Orientation) },
		Turn: func(heading float64) { at.Orientation = orientationOf(heading) },
	}
}

func shaped(at *regatta.Position, shape *regatta.Shape) board.Thing {
	thing := placed(at)
	if shape.Type == regatta.Circle {
		thing.Shape, thing.Size, thing.Turn = physics.NewCircle(thing.Centre, shape.Radius), shape.Radius, nil
		thing.Resize = func(size float64) { shape.Radius = math.Round(max(size, leastSize)) }
		return thing
	}
	corners := shape.Corners(*at)
	for i, corner := range corners {
		corners[i] = charted(corner)
	}
	thing.Shape, thing.Size = physics.NewPolygon(corners...), board.Reach(thing.Centre, corners)
	thing.Resize = func(size float64) {
		by := max(size, leastSize) / max(thing.Size, 1)
		shape.Width, shape.Height = board.Tidy(shape.Width*by), board.Tidy(shape.Height*by)
		for i, vertex := range shape.Vertices {
			shape.Vertices[i] = regatta.Vertex(board.TidyPoint(physics.Vec(vertex).Scale(by)))
		}
	}
	thing.MoveCorner = func(corner int, to gfx.Vec) {
		own := board.TidyPoint(charted(to).Sub(at.Point()).Turn(physics.Heading(-at.Orientation - shape.Orientation)))
		if shape.Type == regatta.Polygon {
			shape.Vertices[corner] = regatta.Vertex(own)
		} else {
			shape.Height, shape.Width = max(leastSize, 2*math.Abs(own.X)), max(leastSize, 2*math.Abs(own.Y))
		}
	}
	if len(corners) <= mostHandles {
		thing.Corners = corners
	}
	return thing
}
