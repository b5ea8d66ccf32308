package effects

import (
	"math"

	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

const cameraHalfLife = 0.12 // seconds

// Camera glides over a world that may be larger than the screen.
type Camera struct {
	// World bounds where it looks. MaxScale bounds how close it goes, in screen
	// units to one of the world; it never goes further out than the whole world.
	World    gfx.Rect
	MaxScale float64
	// HalfLife is the seconds in which it closes half of a gap; 0 is brisk.
	HalfLife float64

	area          gfx.Rect
	centre, goal  gfx.Vec
	scale, zoomTo float64
}

// Aim sends the camera to centre at a scale.
func (c *Camera) Aim(centre gfx.Vec, scale float64) { c.goal, c.zoomTo = centre, scale }

// Show sends the camera to where all of part fits in area.
func (c *Camera) Show(part, area gfx.Rect) { c.Aim(part.Centre(), gfx.Fit(part, area).Scale) }

// Goal returns where the camera is going.
func (c *Camera) Goal() (centre gfx.Vec, scale float64) { return c.goal, c.zoomTo }

// Steer drags and zooms with the pointer, and reports whether it did.
func (c *Camera) Steer(pointer input.Pointer) bool {
	if c.scale == 0 || !c.area.Contains(pointer.At) || pointer.Drag == (gfx.Vec{}) && pointer.Zoom == 1 {
		return false
	}
	// What was under the pointer stays under it.
	held := c.Transform().Inverse().Point(pointer.At.Sub(pointer.Drag))
	c.scale = c.limit(c.scale * pointer.Zoom)
	c.centre = c.keepInside(held.Sub(pointer.At.Sub(c.area.Centre()).Scale(1/c.scale)), c.scale)
	c.Aim(c.centre, c.scale)
	return true
}

// Update moves the camera, which draws into area. The first one does not glide.
func (c *Camera) Update(seconds float64, area gfx.Rect) {
	c.area = area
	c.zoomTo = c.limit(c.zoomTo)
	c.goal = c.keepInside(c.goal, c.zoomTo)
	if c.scale == 0 {
		c.centre, c.scale = c.goal, c.zoomTo
	}
	t := Chase(seconds, max(c.HalfLife, cameraHalfLife))
	c.centre = c.centre.Lerp(c.goal, t)
	c.scale *= math.Pow(c.zoomTo/c.scale, t)
}

// Transform leads from the world to the screen.
func (c *Camera) Transform() gfx.Transform { return gfx.LookAt(c.centre, c.scale, c.area) }

// Visible returns the part of the world on the screen.
func (c *Camera) Visible() gfx.Rect { return c.Transform().Inverse().Rect(c.area) }

func (c *Camera) limit(scale float64) float64 {
	whole := gfx.Fit(c.World, c.area).Scale
	return physics.Clamp(scale, whole, max(whole, c.MaxScale))
}

func (c *Camera) keepInside(centre gfx.Vec, scale float64) gfx.Vec {
	slackX := max(0, c.World.Width()-c.area.Width()/scale)
	slackY := max(0, c.World.Height()-c.area.Height()/scale)
	return physics.RectAround(c.World.Centre(), slackX, slackY).Nearest(centre)
}
