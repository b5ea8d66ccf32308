package battleship

import (
	"math"
	"slices"

	rules "quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/gfx"
)

// drawHulls draws the vessels of one layer that are known: the fleet, or else its wrecks.
func (v *view) drawHulls(on plane, w *waters, layer rules.Layer, inset float64) {
	vessels := w.wrecks
	if w.Sea != nil {
		vessels = w.Sea.Fleet[:]
	}
	for _, vessel := range vessels {
		if vessel.Layer == layer {
			v.drawHull(on, vessel, inset, v.layerColour(layer), slices.Contains(w.wrecks, vessel))
		}
	}
}

func (v *view) drawHull(on plane, vessel rules.Vessel, inset float64, colour gfx.Colour, sunk bool) {
	outline, width := on.hull(vessel, inset), max(on.unit()*0.045, 1)
	if sunk {
		v.Polygon(outline, gfx.Ground.Mix(colour, 0.16).Fade(0.9))
		v.Outline(outline, width, gfx.Ground.Mix(colour, 0.55))
		return
	}
	if on.across.X != on.down.Y {
		// A plate is too small for details, and needs the brighter hull.
		v.Polygon(outline, gfx.Ground.Mix(colour, 0.75))
		v.Outline(outline, width, colour)
	} else {
		v.Polygon(outline, gfx.Ground.Mix(colour, 0.3))
		v.Outline(outline, width*1.2, colour)
		v.drawDeck(on, vessel, colour)
	}
	if vessel.Kind == rules.NuclearSubmarine {
		v.drawTrefoil(on.aboard(vessel, gfx.Vec{X: 3, Y: 0.5}), on.down.Y*0.4)
	}
}

// drawDeck tells the kinds apart. Its measures are in columns, along the vessel and across it.
func (v *view) drawDeck(on plane, vessel rules.Vessel, colour gfx.Colour) {
	block := func(along, across, length, beam float64) {
		size := gfx.Vec{X: length, Y: beam}
		if vessel.Down {
			size = gfx.Vec{X: beam, Y: length}
		}
		v.Box(on.aboard(vessel, gfx.Vec{X: along, Y: across}), size.Scale(on.unit()), 0, min(length, beam)*on.unit()*0.25, colour.Fade(0.8))
	}
	turret := func(along, across, reach float64) {
		at := on.aboard(vessel, gfx.Vec{X: along, Y: across})
		v.Line(at, on.aboard(vessel, gfx.Vec{X: along + reach, Y: across}), on.unit()*0.07, colour)
		v.Circle(at, on.unit()*0.16, colour)
	}
	switch vessel.Kind {
	case rules.ContainerShip:
		block(0.55, 1, 0.35, 1.3)
		for i := range 9 {
			block(1.5+float64(i/3), 0.52+0.48*float64(i%3), 0.85, 0.34)
		}
	case rules.AircraftCarrier:
		block(1.7, 0.25, 0.8, 0.18)
		for i := range 6 {
			block(0.65+0.7*float64(i), 0.56, 0.4, 0.07)
		}
	case rules.Destroyer:
		block(1.8, 0.5, 0.9, 0.36)
		turret(0.85, 0.5, -0.42)
		turret(2.75, 0.5, 0.42)
	case rules.TorpedoBoat:
		block(1.3, 1, 0.7, 0.55)
		block(1.2, 0.38, 1.5, 0.16)
		block(1.2, 1.62, 1.5, 0.16)
		turret(2.1, 1, 0.4)
	default:
		block(float64(vessel.Kind.Class().Length)*0.58, 0.5, 0.5, 0.16)
	}
}

// drawTrefoil is the sign of a nuclear submarine.
func (v *view) drawTrefoil(at gfx.Vec, radius float64) {
	v.Circle(at, radius, gfx.Gold)
	for blade := range 3 {
		angle := 2 * math.Pi * (float64(blade)/3 + 1.0/6)
		edge := func(turn float64) gfx.Vec {
			return at.Add(gfx.Vec{X: math.Cos(angle + turn), Y: math.Sin(angle + turn)}.Scale(radius * 0.9))
		}
		v.Polygon([]gfx.Vec{at, edge(0), edge(math.Pi / 6), edge(math.Pi / 3)}, gfx.Ground)
	}
}

// damage returns the cells of a layer that are known to be hit.
func (w *waters) damage(layer rules.Layer) rules.Grid {
	if w.Sea == nil {
		return w.chart.Hits[layer]
	}
	return w.Sea.Damage(layer)
}

// damageColour is bright where a vessel is hit and still afloat, and dull on a wreck.
func (v *view) damageColour(w *waters, layer rules.Layer, column rules.Column) gfx.Colour {
	switch {
	case slices.ContainsFunc(w.wrecks, func(wreck rules.Vessel) bool { return wreck.Layer == layer && wreck.Area().Has(column) }):
		return gfx.Ground.Mix(v.layerColour(layer), 0.42)
	case w.Sea != nil:
		return gfx.Danger
	}
	return v.layerColour(layer)
}

// drawMark draws a layer's sign. They nest: a square, a diamond in it, and a dot in that.
func (v *view) drawMark(at gfx.Vec, unit float64, layer rules.Layer, colour gfx.Colour) {
	switch layer {
	case rules.Surface:
		v.Rect(physics.RectAround(at, unit*0.62, unit*0.62), unit*0.08, colour)
	case rules.Shallow:
		v.Box(at, gfx.Vec{X: 0.54, Y: 0.54}.Scale(unit), math.Pi/4, unit*0.06, gfx.Ground)
		v.Box(at, gfx.Vec{X: 0.46, Y: 0.46}.Scale(unit), math.Pi/4, unit*0.05, colour)
	default:
		v.Circle(at, unit*0.22, gfx.Ground)
		v.Circle(at, unit*0.18, colour)
	}
}

// drawArsenalSigns draws what lies on the surface in Arsenal mode: the last wake, crates and the shield.
func (v *view) drawArsenalSigns(on plane, w *waters) {
	const wakeLasts = 40 // shots
	if n := len(w.Wakes); n > 0 && len(w.incoming) < w.Wakes[n-1].After+wakeLasts {
		wake := w.Wakes[n-1].Area
		v.Polygon(on.quad(wake, 0), gfx.Ink.Fade(0.07))
		v.Outline(on.quad(wake, 0), on.unit()*0.05, gfx.Ink.Fade(0.6))
	}
	for column := range w.Crates.All() {
		lid := on.quad(only(column), 0.26)
		v.Glow(on.middle(column), on.unit()*0.8, gfx.Gold.Fade(0.4))
		v.Polygon(lid, gfx.Gold.Mix(gfx.White, 0.4))
		for side := range 2 {
			from, to := lid[side].Add(lid[side+1]), lid[side+2].Add(lid[(side+3)%4])
			v.Line(from.Scale(0.5), to.Scale(0.5), on.unit()*0.05, gfx.Panel)
		}
	}
	if w.Sea != nil && w.Sea.Shield.Charges > 0 {
		v.drawShield(on, w.Sea.Shield)
	}
}

// drawShield has a rim for each charge.
func (v *view) drawShield(on plane, shield rules.Shield) {
	area := rules.Around(shield.Middle, rules.ShieldReach)
	v.Polygon(on.quad(area, 0), gfx.Accent.Fade(0.25))
	for charge := range shield.Charges {
		v.Outline(on.quad(area, 0.16*float64(charge)), max(on.unit()*0.04, 1), gfx.Accent)
	}
}
