package regatta

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
)

const (
	followSpan = 1050.0 // sea units across the shorter side of the screen
	demoSpan   = 650.0
	lookAhead  = 170.0  // sea units
	openSea    = 6000.0 // how far past the chart and the fleet the camera may go

	chartMargin = 0.05 // of the chart's longer side

	closestScale     = 14.0
	leastZoom        = 0.1
	mostZoom         = 24.0
	keyZoom          = 1.03 // a frame
	followHalfLife   = 0.22 // seconds
	battleElbowRoom  = 260.0
	battleWidestSpan = 3000.0
)

type cameraMode uint8

const (
	following cameraMode = iota
	wholeChart
	dragged
)

// lookout is the camera, and what it has been asked to look at.
type lookout struct {
	effects.Camera
	mode cameraMode
	zoom float64
}

func newLookout() lookout { return lookout{Camera: effects.Camera{MaxScale: closestScale}, zoom: 1} }

func (v *view) controlLookout(m moment) {
	o, pointer := &v.lookout, v.Input.Pointer
	if v.Input.Pressed(showChart) {
		if v.Tick(); o.mode == following {
			o.mode = wholeChart
		} else {
			o.mode = following
		}
	}
	zoom := pointer.Zoom
	if !m.helmed().Has(v.focus) {
		if (o.mode != following || pointer.Drag != gfx.Vec{}) && o.Steer(pointer) {
			o.mode = dragged
			return
		}
		zoom *= math.Pow(keyZoom, float64(v.Input.Axis(fewerOars, moreOars)))
	}
	if zoom != 1 {
		o.mode, o.zoom = following, physics.Clamp(o.zoom*zoom, leastZoom, mostZoom)
	}
}

func (v *view) aimCamera(m moment) {
	o, field := &v.lookout, v.layout.field
	whole := v.extent(m)
	// The nearer the view, the sooner a ship would outrun it.
	o.World, o.HalfLife = whole.Grow(openSea), followHalfLife/max(1, o.zoom)
	switch at := v.ships[v.focus].at(m.Fraction); {
	case o.mode == dragged:
	case o.mode == wholeChart:
		o.Show(whole, field)
	case m.isBattle() && !m.helmed().Has(v.focus) && !v.chosen:
		fight := v.fight(m)
		o.Aim(fight.Centre(), gfx.Fit(fight, field).Scale*o.zoom)
	default:
		span, ahead := followSpan, lookAhead/max(1, o.zoom)
		if v.Demo {
			span, ahead = demoSpan, 0
		}
		if m.isBattle() {
			ahead /= 3
		}
		o.Aim(charted(at.Point()).Add(towards(at.Orientation).Scale(ahead)), o.zoom*min(field.Width(), field.Height())/span)
	}
	o.Update(max(m.Seconds, shell.FrameSeconds), field)
}

// extent returns the chart, grown to hold any ship that has sailed off it.
func (v *view) extent(m moment) gfx.Rect {
	whole := v.chart.bounds
	for seat := range v.ships {
		whole = whole.Cover(charted(v.ships[seat].at(m.Fraction).Point()))
	}
	return whole.Grow(regatta.OarSpeed + chartMargin*max(whole.Width(), whole.Height()))
}

// fight returns the water that holds the ship in focus and all that are near it.
func (v *view) fight(m moment) gfx.Rect {
	centre := charted(v.ships[v.focus].at(m.Fraction).Point())
	fight := gfx.Rect{Min: centre, Max: centre}
	for seat := range v.ships {
		s := &v.ships[seat]
		at := charted(s.at(m.Fraction).Point())
		if (s.gone < 1 || s.progress.outcome == regatta.Finished) && at.Sub(centre).Len() < battleWidestSpan {
			fight = fight.Cover(at)
		}
	}
	return fight.Grow(battleElbowRoom)
}

// lens shows the sea under all of the view's area, also where instruments cover it.
func (v *view) lens() lens {
	return newLens(v.effects.Shaken(v.lookout.Transform()), v.layout.area)
}
