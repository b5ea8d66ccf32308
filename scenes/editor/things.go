package editor

import (
	"math"

	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// nothing is the index of no thing.
const nothing = -1

// Lengths in screen units.
const (
	handleRadius = 7.0
	handleReach  = 16.0
	fingerReach  = 28.0
	knobGap      = 36.0 // from a thing to the knobs that stand off it
)

// handle is a place by which the chosen thing can be pulled.
type handle struct {
	grip grip
	at   gfx.Vec
}

func (e *Editor) chosenThing() (board.Thing, bool) {
	if table, ok := e.work.doc.(board.Table); ok && e.chosen >= 0 && e.chosen < table.Things() {
		return table.Thing(e.chosen), true
	}
	return board.Thing{}, false
}

// reach is how near, in the level's units, a press must be to take hold.
func (e *Editor) reach() float64 {
	if e.app.Input.Device == input.Touch {
		return fingerReach / e.lens.Transform().Scale
	}
	return handleReach / e.lens.Transform().Scale
}

// thingAt returns the smallest thing at a point, so that none is hidden by
// another. With a name, only things of that kind count.
func (e *Editor) thingAt(at gfx.Vec, name string) int {
	table, ok := e.work.doc.(board.Table)
	if !ok {
		return nothing
	}
	found, least := nothing, math.Inf(1)
	for i := range table.Things() {
		thing := table.Thing(i)
		size := thing.Shape.Bounds().Width() * thing.Shape.Bounds().Height()
		if size <= least && (name == "" || thing.Name == name) && thing.Shape.TouchesCircle(at, e.reach()/2) {
			found, least = i, size
		}
	}
	return found
}

func (e *Editor) handles(thing board.Thing) (handles []handle) {
	gap, ahead := knobGap/e.lens.Transform().Scale, physics.Heading(thing.Heading)
	if thing.Turn != nil {
		handles = append(handles, handle{gripHeading, thing.Centre.Add(ahead.Scale(thing.Size + gap))})
	}
	if thing.Resize != nil {
		handles = append(handles, handle{gripSize, thing.Centre.Sub(ahead.Scale(thing.Size + e.sizeGap(thing)))})
	}
	for i, corner := range thing.Corners {
		handles = append(handles, handle{grip(i), corner})
	}
	return handles
}

// sizeGap keeps the knob that resizes a thing clear of its corners.
func (e *Editor) sizeGap(thing board.Thing) float64 {
	if len(thing.Corners) == 0 {
		return 0
	}
	return knobGap / 2 / e.lens.Transform().Scale
}

// takeHold grips a handle or a thing. A tool that places adds a thing, unless one of its kind is there.
func (e *Editor) takeHold(s *stroke) {
	if thing, ok := e.chosenThing(); ok {
		nearest := min(e.reach(), thing.Centre.Sub(s.last).Len())
		for _, h := range e.handles(thing) {
			if offset := h.at.Sub(s.last); offset.Len() < nearest {
				s.grip, s.offset, nearest = h.grip, offset, offset.Len()
			}
		}
		if s.grip != gripView {
			return
		}
	}
	e.list = ui.List{Blurred: true}
	if tool := e.toolInHand(); tool.Place == nil {
		e.chosen = e.thingAt(s.last, "")
	} else if e.chosen = e.thingAt(s.last, tool.Name); e.chosen == nothing {
		e.chosen = tool.Place(s.last)
	}
	if thing, found := e.chosenThing(); found {
		s.grip, s.offset = gripBody, thing.Centre.Sub(s.last)
	}
}

func (e *Editor) pull(by grip, to gfx.Vec) {
	thing, ok := e.chosenThing()
	switch arm := to.Sub(thing.Centre); {
	case !ok:
	case by == gripBody:
		thing.Move(to)
	case by == gripSize:
		thing.Resize(arm.Len() - e.sizeGap(thing))
	case by == gripHeading:
		thing.Turn(board.HeadingOf(board.Bearing(arm.Angle())))
	default:
		thing.MoveCorner(int(by), to)
	}
}

func (e *Editor) remove(index int) {
	e.chosen = index
	switch thing, ok := e.chosenThing(); {
	case !ok:
	case thing.Remove == nil:
		e.refuse(e.app.T("The level needs this. Move it instead."))
	default:
		thing.Remove()
		e.chosen = nothing
	}
}

func (e *Editor) drawChosen(sight board.Sight) {
	app := e.app
	thing, ok := e.chosenThing()
	if !ok {
		return
	}
	centre := sight.Point(thing.Centre)
	if thing.Shape.IsCircle() {
		app.Ring(centre, thing.Shape.Radius()*sight.Scale, 2, gfx.Accent)
	} else {
		for from, to := range thing.Shape.Edges() {
			app.Line(sight.Point(from), sight.Point(to), 2, gfx.Accent)
		}
	}
	for _, h := range e.handles(thing) {
		at := sight.Point(h.at)
		switch h.grip {
		case gripHeading:
			app.Line(centre, at, 1.5, gfx.Gold.Fade(0.6))
			app.Circle(at, handleRadius+4, gfx.Gold)
			app.Arc(at, handleRadius-1, 0, 1.5*math.Pi, 2, gfx.Ground)
		case gripSize:
			out := at.Sub(centre).Unit().Scale(handleRadius)
			app.Circle(at, handleRadius+4, gfx.Accent)
			app.Arrow(at, at.Add(out), 1.8, gfx.Ground)
			app.Arrow(at, at.Sub(out), 1.8, gfx.Ground)
		default:
			app.Circle(at, handleRadius, gfx.Ground)
			app.Circle(at, handleRadius-2, gfx.Ink)
		}
	}
}
