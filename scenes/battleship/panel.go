package battleship

import (
	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// plateInset is a hull's on a plate, where each layer has the room to itself.
const plateInset = 0.06

func (v *view) panelOf(owner entities.Seat) *panel {
	if owner == v.audience.near {
		return &v.layout.panels[1]
	}
	return &v.layout.panels[0]
}

// drawPanel draws one sea as three plates, with its owner above and its vessels below.
func (v *view) drawPanel(m stage.Moment, owner entities.Seat) {
	p, w := v.panelOf(owner), &v.shown.seas[owner]
	if v.drafting(m, owner) {
		w = &waters{Side: rules.Side{Sea: &rules.Sea{Fleet: v.shipyard.fleet}}, chart: w.chart}
	}
	v.Panel(p.area)
	v.drawOwner(m, owner, w)
	for layer := rules.Deep; layer >= rules.Surface; layer-- {
		v.drawPlate(p.plates[layer], w, layer)
	}
	v.drawArsenalSigns(p.plates[rules.Surface], w)
	if shot, ok := w.lastShot(); ok {
		v.drawPlumbLine(p, shot.Column, shot.Result, gfx.Ink.Fade(0.55))
	}
	switch {
	case v.placing(m) && owner == v.audience.near:
		chosen := v.shipyard.fleet[v.shipyard.chosen]
		v.Outline(p.plates[chosen.Layer].hull(chosen, 0), 2, gfx.White)
	case v.aiming(m) && owner == v.tabled(m):
		v.drawPlumbLine(p, v.gunnery[v.audience.near].cursor, rules.Water, gfx.Accent)
	}
	v.drawRoster(p.roster, w)
}

func (v *view) drawOwner(m stage.Moment, owner entities.Seat, w *waters) {
	title, team := v.panelOf(owner).title, v.Game.Team(owner)
	v.Emblem(team, gfx.CutLeft(&title, gfx.Body).Centre(), 8, v.Team(team))
	gfx.CutLeft(&title, ui.Gap/2)
	tally := v.Tf("%d afloat", rules.FleetSize-len(w.wrecks))
	if w.Sea == nil {
		_, sunk := (&rules.Side{Shots: w.incoming}).Score()
		tally = v.Tf("%d of %d sunk", sunk, rules.FleetSize)
	}
	v.TextIn(tally, gfx.CutRight(&title, title.Width()*0.52), gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
	v.TextIn(v.PlayerName(m.Match, owner), title, gfx.Style{Bold: true, Colour: v.Team(team)})
	if battleOf(m).Arsenal {
		gauge := v.panelOf(owner).title
		gauge.Min.Y, gauge.Max.Y = gauge.Max.Y-2, gauge.Max.Y+1
		v.Meter(gauge, float64(w.Stores.Fuel)/rules.MaxFuel, gfx.Gold)
	}
}

func (v *view) drawPlate(on plane, w *waters, layer rules.Layer) {
	colour, edge := v.layerColour(layer), on.quad(wholeSea(), 0)
	v.Polygon(edge, sounded)
	// Cells that no missile has reached are lit, a run at a time.
	unknown, lit := w.chart.Unknown(layer), unsounded.Mix(gfx.Ground, 0.14*float64(layer))
	for y := range rules.Size {
		for x := 0; x < rules.Size; x++ {
			run := rules.Area{X: x, Y: y, Height: 1}
			for ; x < rules.Size && unknown.Has(rules.ColumnAt(x, y)); x++ {
				run.Width++
			}
			if run.Width > 0 {
				v.Polygon(on.quad(run, 0.04), lit)
			}
		}
	}
	for i := 1.0; i < rules.Size; i++ {
		v.Line(on.at(i, 0), on.at(i, rules.Size), 0.8, sounded.Fade(0.7))
	}
	for _, submarine := range w.blasts {
		if submarine.Layer == layer {
			v.Polygon(on.quad(submarine.BlastZone(), 0), fallout.Fade(0.3))
		}
	}
	v.Outline(edge, 1.2, gfx.Ground.Mix(colour, 0.7))
	v.drawHulls(on, w, layer, plateInset)
	for column := range w.damage(layer).All() {
		v.Polygon(on.quad(only(column), 0.14), v.damageColour(w, layer, column))
	}
	corner := gfx.Vec{X: (on.at(0, rules.Size).X + on.origin.X*0.5) / 1.5, Y: on.origin.Y + on.down.Y*2.5}
	v.drawMark(corner, min(on.down.Y*3.4, 24), layer, colour)
}

// drawPlumbLine marks one column on each plate, as far down as a missile with that result falls.
func (v *view) drawPlumbLine(p *panel, column rules.Column, result rules.Result, colour gfx.Colour) {
	last := rules.Layer(min(stopDepth(result), float64(rules.Deep)))
	v.Line(p.plates[0].middle(column), p.plates[last].middle(column), 1, colour.Fade(0.5))
	for _, plate := range p.plates[:last+1] {
		v.Outline(plate.quad(only(column), -0.1), 1.2, colour)
	}
}

// drawRoster has a small hull for each vessel: ships above, and submarines below.
func (v *view) drawRoster(area gfx.Rect, w *waters) {
	const longestRow, gap = 46.0, 0.8 // columns
	var sunk [rules.Kinds]int
	for _, wreck := range w.wrecks {
		sunk[wreck.Kind]++
	}
	unit := min(area.Width()/longestRow, area.Height()/4.6)
	left := area.Centre().X - unit*(longestRow-gap-2)/2
	x, row := 0.0, 0.3
	for kind := range rules.Kinds {
		if kind == rules.NuclearSubmarine {
			x, row = 2.5, 0.78
		}
		class := kind.Class()
		for i := range class.Count {
			tall := unit * 1.15
			on := plane{gfx.Vec{X: left + x*unit, Y: area.Min.Y + row*area.Height() - float64(class.Beam)*tall/2}, gfx.Vec{X: unit}, gfx.Vec{Y: tall}}
			colour := gfx.Muted.Mix(gfx.Ink, 0.5)
			if kind == rules.NuclearSubmarine {
				colour = gfx.Gold
			}
			if i >= class.Count-sunk[kind] {
				colour = gfx.Edge.Fade(0.7)
			}
			v.Polygon(on.hull(rules.Vessel{Kind: kind}, 0), colour)
			x += float64(class.Length) + gap
		}
	}
}
