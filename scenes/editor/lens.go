package editor

import (
	"math"

	"quintet/scenes/editor/board"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/shell"
)

const (
	zoomStep   = 1.3
	stickSpeed = 14.0 // screen units a frame, at which the right stick pans
)

// lens is the camera over the level.
type lens struct {
	effects.Camera
	// area and page are what it was last sent home for.
	area gfx.Rect
	page int
}

func (e *Editor) updateLens(area gfx.Rect) {
	l, in, extent := &e.lens, e.app.Input, e.work.doc.Extent()
	regridded := extent.World == extent.Home && extent.World != l.World
	if regridded || l.page != e.work.page() || l.area.Width() != area.Width() {
		*l = lens{area: area, page: e.work.page()}
		l.Show(extent.Home, area)
		e.cursor.at = extent.Home.Centre()
	}
	l.World, l.MaxScale = extent.World, extent.Closest
	pointer := in.Pointer
	if e.stroke == nil || e.stroke.grip != gripView || e.stroke.keyed {
		pointer.Drag = gfx.Vec{}
	}
	l.Steer(pointer)
	centre, scale := l.Goal()
	if steps := in.Steps(actionZoomOut, actionZoomIn); steps != 0 {
		// The cursor stays where it is on the screen.
		factor := math.Pow(zoomStep, float64(steps))
		if scale *= factor; e.cursor.keyed {
			centre = e.cursor.at.Lerp(centre, 1/factor)
		}
	}
	l.Aim(centre.Add(in.RightStick(input.AnyPad).Scale(stickSpeed/scale)), max(scale, extent.Furthest))
	l.Update(shell.FrameSeconds, area)
}

// reveal pans until a point is well in sight.
func (l *lens) reveal(at gfx.Vec, area gfx.Rect) {
	const margin = 40 // screen units
	centre, scale := l.Goal()
	inside := gfx.LookAt(centre, scale, area).Inverse().Rect(area.Grow(-margin))
	l.Aim(centre.Add(at.Sub(inside.Nearest(at))), scale)
}

func (e *Editor) sight(area gfx.Rect) board.Sight {
	return board.Sight{Transform: e.lens.Transform(), Area: area, Revision: e.work.revision}
}
