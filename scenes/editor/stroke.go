package editor

import (
	"math"

	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

// slop is how far, in screen units, a press may wander before it moves anything.
const slop = 4.0

// grip is what a stroke has hold of. From 0 up, it is a corner of the chosen thing.
type grip int

const (
	gripView grip = -1 - iota
	gripBrush
	gripEraser
	gripBody
	gripSize
	gripHeading
)

// stroke is one press, drag and release, which is one step of undo.
type stroke struct {
	grip grip
	// keyed says that a key holds it, and not the pointer.
	keyed bool
	last  gfx.Vec
	// offset leads from the cursor to what it took hold of, which so does not jump.
	offset gfx.Vec
	moving bool
}

func (e *Editor) updateStroke(area gfx.Rect) {
	in := e.app.Input
	if e.stroke == nil {
		e.beginStroke(area)
		return
	}
	s := e.stroke
	switch {
	case len(in.Touches()) > 1 && s.grip != gripView:
		// The first finger of a pinch was never meant to draw.
		e.work.revert()
		s.grip, e.chosen = gripView, nothing
	case s.keyed && (in.Held(input.Confirm) || in.Held(input.Erase)), !s.keyed && (in.Pointer.Down || in.Pointer.SecondaryDown):
		if e.cursor.at != s.last {
			e.drag()
		}
	default:
		e.stroke = nil
		if s.grip != gripView {
			e.commit()
		}
	}
}

func (e *Editor) beginStroke(area gfx.Rect) {
	in := e.app.Input
	pointed := (in.Pointer.Pressed || in.Pointer.Secondary) && area.Contains(in.Pointer.At)
	keyed := (in.Pressed(input.Confirm) || in.Pressed(input.Erase)) && !e.inSettings
	if !pointed && !keyed {
		return
	}
	if pointed {
		e.cursor, e.inSettings = cursor{at: e.lens.Transform().Inverse().Point(in.Pointer.At)}, false
	}
	s := &stroke{grip: gripView, keyed: !pointed, last: e.cursor.at}
	e.stroke = s
	_, isChosen := e.chosenThing()
	switch {
	case in.Pressed(input.Erase) && isChosen && (!e.cursor.keyed || e.thingAt(s.last, "") == nothing):
		e.remove(e.chosen)
		s.grip = gripBody
	case in.Pressed(input.Erase) || in.Pointer.Secondary || e.tool == eraser:
		s.grip = gripEraser
	case e.toolInHand().Paint != nil:
		s.grip = gripBrush
	default:
		e.takeHold(s)
	}
	if s.grip != gripView {
		e.app.Tick()
	}
	e.drag()
}

func (e *Editor) drag() {
	s, to := e.stroke, e.cursor.at
	switch tool := e.toolInHand(); s.grip {
	case gripView:
		return
	case gripEraser:
		if tool = e.tools()[eraser]; tool.Paint == nil {
			if !s.moving {
				e.remove(e.thingAt(to, ""))
			}
			s.moving = true
			break
		}
		fallthrough
	case gripBrush:
		first := e.work.doc.Extent().Cell
		alongCells(cellAt(first, s.last), cellAt(first, to), func(middle gfx.Vec) {
			underBrush(middle, tool.Span, func(cell gfx.Vec) { tool.Paint(int(cell.X), int(cell.Y)) })
		})
	default:
		if s.moving = s.moving || to.Sub(s.last).Len()*e.lens.Transform().Scale > slop; !s.moving {
			e.work.revision++
			return
		}
		e.pull(s.grip, to.Add(s.offset))
	}
	s.last = to
	e.work.revision++
}

// alongCells visits a line of cells that share their sides, so that a gate drawn aslant has no gap.
func alongCells(from, to gfx.Vec, visit func(cell gfx.Vec)) {
	line := to.Sub(from)
	across, down := gfx.Vec{X: math.Copysign(1, line.X)}, gfx.Vec{Y: math.Copysign(1, line.Y)}
	astray := func(cell gfx.Vec) float64 { return math.Abs(cell.Sub(from).Cross(line)) }
	at := from
	for visit(at); at != to; visit(at) {
		if at.Y == to.Y || at.X != to.X && astray(at.Add(across)) <= astray(at.Add(down)) {
			at = at.Add(across)
		} else {
			at = at.Add(down)
		}
	}
}
