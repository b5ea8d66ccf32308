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
	v.Polygon(outline, gfx.Ground.Mix(colour, 0.55))
	v.Outline(outline, width, colour)
	area := vessel.Area()
	middle := on.at(float64(area.X)+float64(area.Width)/2, float64(area.Y)+float64(area.Height)/2)
	if vessel.Kind == rules.NuclearSubmarine {
		v.drawTrefoil(middle, on.down.Y*0.42)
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
		v.Polygon(lid, gfx.Panel)
		v.Path(append(lid, lid[0], lid[2], lid[1], lid[3]), max(on.unit()*0.05, 1), gfx.Ink)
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
