package race

import (
	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
)

// Scales, in screen units to a cell.
const (
	wholeScale   = 17.5 // a track that fits at this is shown whole
	drivingScale = 24.0
	demoScale    = 36.0
	closestScale = 64.0

	followHalfLife = 0.22 // seconds
)

// lens is the camera. It shows a small track whole, and follows the driver round a large one.
type lens struct {
	effects.Camera
	large bool
	// mapped pulls back to show all that it can.
	mapped bool
	// zoom is the scale that the player chose, or 0.
	zoom float64
	// parkedAt is the tick at which the player dragged the picture, plus 1. It stays there until the next.
	parkedAt int
}

func (v *view) steerLens(m moment) {
	l := &v.lens
	if v.Input.Pressed(actionMap) {
		l.mapped, l.zoom, l.parkedAt = !l.mapped, 0, 0
	}
	pointer := v.Input.Pointer
	if m.race.RealTime() && m.Mine != 0 {
		pointer.Drag = gfx.Vec{} // A held pointer steers the car.
	}
	if l.Steer(pointer) {
		l.parkedAt = m.Match.Tick() + 1
		if pointer.Zoom != 1 {
			_, l.zoom = l.Goal()
		}
	}
}

func (v *view) follow(m moment) {
	l, course := &v.lens, m.race.Course
	l.World = bounds(course.Track).Grow(1)
	// A tiny track gets paper round it, and not giant cells.
	if fit := gfx.Fit(l.World, m.field).Scale; fit > closestScale {
		l.World = physics.RectAround(l.World.Centre(), m.field.Width()/closestScale, m.field.Height()/closestScale)
	}
	l.MaxScale, l.HalfLife = closestScale, followHalfLife
	whole := gfx.Fit(l.World, m.field).Scale
	l.large = whole < wholeScale

	action := v.action(m)
	centre, scale := action.Centre(), min(drivingScale, gfx.Fit(action, m.field).Scale)
	switch {
	case l.parkedAt == m.Match.Tick()+1:
		centre, scale = l.Goal()
	case l.zoom > 0:
		scale = l.zoom
	case v.Demo && !m.race.Outcome().Over:
		scale = demoScale
	case !l.large || l.mapped || m.race.Outcome().Over:
		scale = whole
	}
	l.Aim(centre, scale)
	l.Update(shell.FrameSeconds, m.field)
}

// bounds returns the area of a track's cells.
func bounds(track *circuit.Track) gfx.Rect {
	return physics.RectAt(-0.5, -0.5, float64(track.Cols), float64(track.Rows))
}

// inSight returns the part of the track that is on the screen.
func (l *lens) inSight(track *circuit.Track) gfx.Rect {
	return bounds(track).Clip(l.Visible())
}

// action returns the part of the track to keep in sight: the drivers, and the road that they need to stop.
func (v *view) action(m moment) gfx.Rect {
	const room = 5 // cells
	seats := m.drivers()
	switch {
	case len(seats) == 0 && m.race.Cars[m.focus()].Status != rules.Racing && m.race.Rivals(m.focus()) != 0:
		seats = []entities.Seat{m.race.Rivals(m.focus()).First()}
	case len(seats) == 0:
		seats = []entities.Seat{m.focus()}
	case !m.race.RealTime():
		seats = seats[:1]
	}
	area := physics.RectAround(v.gliders[seats[0]].at(), 0, 0)
	for _, seat := range seats {
		at, velocity := v.gliders[seat].at(), m.race.Cars[seat].Velocity
		size := velocity.Abs().Vec()
		ahead := physics.V(float64(velocity.X)*(size.X+3)/2, float64(velocity.Y)*(size.Y+3)/2)
		area = area.Cover(at).Cover(at.Add(velocity.Vec())).Cover(at.Add(ahead.Unit().Scale(min(ahead.Len(), 60))))
	}
	return area.Grow(room)
}
