package drones

import (
	"math"

	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
)

const (
	// Scales are in screen units to one of the field.
	closestScale = 90.0
	followScale  = 14.0
	panSpeed     = 800.0 // screen units a second
	zoomSpeed    = 2.2   // doublings a second
	glide        = 0.45  // the director's half-life, in seconds
	fieldMargin  = 0.02  // of the field's side
	// inspectionShot is the units of the field that the action camera shows round an inspected drone.
	inspectionShot = 64.0
)

// cameraMode says who moves the camera.
type cameraMode uint8

const (
	onAction cameraMode = iota
	wholeField
	following
	byHand
)

func (mode cameraMode) label() locale.Phrase {
	return [...]locale.Phrase{"Action camera", "Whole field", "Following", "Free camera"}[mode]
}

type camera struct {
	effects.Camera
	mode     cameraMode
	director director
}

func newCamera(s *war.Scenario, comfort *effects.Comfort) camera {
	c := camera{director: newDirector(s)}
	c.World, c.MaxScale = s.Field().Grow(fieldMargin*max(s.Width, s.Height)), closestScale
	if comfort.ReducedMotion {
		c.mode = wholeField
	}
	return c
}

// update runs on the window's time, so the camera also moves while the battle is paused.
func (c *camera) update(b *war.Battle, area gfx.Rect, chosen *war.Drone, fraction float64) {
	if c.mode == following && chosen == nil {
		c.mode = onAction
	}
	c.HalfLife = 0
	switch c.mode {
	case onAction:
		c.HalfLife = glide
		shot := c.director.frame(b)
		if chosen != nil {
			shot = physics.RectAround(chosen.Position(fraction), inspectionShot, inspectionShot)
		}
		c.travel(shot, area)
	case wholeField:
		c.Show(c.World, area)
	case following:
		_, scale := c.Goal()
		c.Aim(chosen.Position(fraction), scale)
	}
	c.Update(shell.FrameSeconds, area)
}

// travel goes to a shot, and on a long way pulls back so that the shot is soon in view.
func (c *camera) travel(shot, area gfx.Rect) {
	if c.Transform().Scale > 0 {
		way := shot.Centre().Sub(c.Visible().Centre())
		shot = shot.Cover(shot.Centre().Add(way)).Cover(shot.Centre().Sub(way))
	}
	c.Show(shot, area)
}

func (c *camera) follow() {
	centre, scale := c.Goal()
	c.mode = following
	c.Aim(centre, max(scale, followScale))
}

// move takes the camera in hand. Zooming alone does not stop it following.
func (c *camera) move(pan gfx.Vec, zoom float64) {
	centre, scale := c.Goal()
	if c.mode == onAction {
		centre, scale = c.Visible().Centre(), c.Transform().Scale
	}
	if c.mode != following || pan != (gfx.Vec{}) {
		c.mode = byHand
	}
	c.Aim(centre.Add(pan.Scale(1/scale)), scale*zoom)
}

func (v *view) steerCamera(b *war.Battle) {
	c, in := &v.camera, v.Input
	pan := physics.V(float64(in.Axis(input.Left, input.Right)), float64(in.Axis(input.Up, input.Down)))
	if zoom := float64(in.Axis(zoomOut, zoomIn)); zoom != 0 || pan != (gfx.Vec{}) {
		c.move(pan.Scale(panSpeed*shell.FrameSeconds), math.Exp2(zoom*zoomSpeed*shell.FrameSeconds))
	}
	if c.mode == following && in.Pointer.Drag == (gfx.Vec{}) {
		c.move(gfx.Vec{}, in.Pointer.Zoom)
	} else if c.Steer(in.Pointer) {
		c.mode = byHand
	}
	if at, held := in.HotspotPress(onMinimap); held {
		_, scale := c.Goal()
		c.mode = byHand
		c.Aim(gfx.Fit(b.Scenario.Field(), v.layout.minimap).Inverse().Point(at), max(scale, 2*gfx.Fit(c.World, v.layout.field).Scale))
	}
	switch {
	case in.Pressed(follow) && c.mode == following:
		c.mode = byHand
	case in.Pressed(follow), in.Pressed(nextCamera) && c.mode == wholeField:
		if v.chosen.drone(b) == nil {
			v.chosen.choose(b, b.Nearest(c.director.spot, war.MaxSide))
		}
		c.follow()
	case in.Pressed(nextCamera) && c.mode == onAction:
		c.mode = wholeField
	case in.Pressed(nextCamera):
		v.chosen.active = v.chosen.active && c.mode != following
		c.mode = onAction
	default:
		return
	}
	v.Tick()
}
