package battleship

import (
	"strconv"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

// A column is lit for as long as it may hide something.
const (
	unsounded gfx.Colour = 0x173a63ff
	sounded   gfx.Colour = 0x091326ff
	fallout   gfx.Colour = 0xff7a45ff
)

const sweepRate = 0.9 // radians a second

// hullInset narrows a hull on the table with its depth, so that all three layers show at once.
func hullInset(layer rules.Layer) float64 { return [rules.Layers]float64{0.08, 0.22, 0.34}[layer] }

// tabled returns the owner of the sea on the table.
func (v *view) tabled(m stage.Moment) entities.Seat {
	near := v.audience.near
	if battleOf(m).Phase == rules.Placing && m.Mine.Has(near) || v.aiming(m) && v.gunnery[near].tool.manoeuvres() {
		return near
	}
	return rules.Enemy(near)
}

func (v *view) drawTable(m stage.Moment) {
	owner := v.tabled(m)
	w, table, board := &v.shown.seas[owner], v.layout.table, v.layout.board
	rim := v.SeatColour(owner)
	v.Halo(board.Grow(4), 8, 14, rim.Fade(0.16).Light())
	v.Rect(board.Grow(4), 8, gfx.Ground)
	v.Frame(board.Grow(4), 8, 1.5, rim.Fade(0.7))
	v.drawTiles(w)
	beam := 0.0
	if !v.Comfort.ReducedMotion {
		beam = v.seconds * sweepRate
	}
	middle := board.Centre()
	v.Shade("sonar", board, gfx.Accent.Fade(0.22).Light(), [4]float32{float32(middle.X), float32(middle.Y), float32(board.Width() / 2), float32(beam)})
	v.drawGridLabels(m)
	if v.drafting(m, owner) {
		v.drawDraft(m)
		return
	}
	for _, submarine := range w.blasts {
		zone := table.quad(submarine.BlastZone(), 0)
		v.Polygon(zone, v.layerColour(submarine.Layer).Fade(0.06))
		v.Outline(zone, 1.5, v.layerColour(submarine.Layer).Fade(0.7))
	}
	for layer := range rules.Layer(rules.Layers) {
		v.drawHulls(table, w, layer, hullInset(layer))
		for column := range w.damage(layer).All() {
			v.drawMark(table.middle(column), table.unit(), layer, v.damageColour(w, layer, column))
		}
	}
	v.drawDeeperSigns(w)
	v.drawArsenalSigns(table, w)
	if shot, ok := w.lastShot(); ok {
		v.Outline(table.quad(only(shot.Column), 0.02), 1.5, gfx.Ink.Fade(0.8))
	}
	if v.advising && w.advice != nil && battleOf(m).Phase != rules.Over {
		v.drawAdvice(w)
	}
	if v.aiming(m) {
		v.drawSights(m)
	}
}

func (v *view) tile(column rules.Column) gfx.Rect {
	side := v.layout.table.unit() * 0.93
	return physics.RectAround(v.layout.table.middle(column), side, side)
}

func (v *view) drawTiles(w *waters) {
	open := w.chart.Open()
	for column := range rules.Column(rules.Columns) {
		if open.Has(column) {
			v.Rect(v.tile(column), 3, unsounded)
		} else {
			v.Rect(v.tile(column), 3, sounded)
			v.Ring(v.layout.table.middle(column), v.layout.table.unit()*0.1, 1, gfx.Edge)
		}
	}
}

func (v *view) drawGridLabels(m stage.Moment) {
	table, cursor := v.layout.table, v.gunnery[v.audience.near].cursor
	style := func(aimed bool) gfx.Style {
		if aimed && v.aiming(m) {
			return gfx.Style{Size: gfx.Small, Align: gfx.Centre, Bold: true, Colour: gfx.Accent}
		}
		return gfx.Style{Size: gfx.Small, Align: gfx.Centre, Colour: gfx.Muted}
	}
	for i := range rules.Size {
		along := float64(i) + 0.5
		v.Text(string(rune('A'+i)), table.at(along, 0).Sub(gfx.Vec{Y: labelRoom * 0.68}), style(i == cursor.X()))
		v.Text(strconv.Itoa(i+1), table.at(0, along).Sub(gfx.Vec{X: labelRoom * 0.72}), style(i == cursor.Y()))
	}
}

// drawDeeperSigns points down in each column that has been hit and may hide more.
func (v *view) drawDeeperSigns(w *waters) {
	open := w.chart.Open()
	for column := range open.All() {
		if w.chart.Hits[rules.Surface].Has(column) || w.chart.Hits[rules.Shallow].Has(column) {
			v.drawDeeperSign(v.layout.table.middle(column), v.layout.table.unit())
		}
	}
}

func (v *view) drawDeeperSign(at gfx.Vec, unit float64) {
	chevron := []gfx.Vec{at.Add(gfx.Vec{X: -0.13, Y: -0.06}.Scale(unit)), at.Add(gfx.Vec{Y: 0.08 * unit}), at.Add(gfx.Vec{X: 0.13, Y: -0.06}.Scale(unit))}
	v.Path(chevron, unit*0.15, gfx.Ground)
	v.Path(chevron, unit*0.07, gfx.White)
}

// drawAdvice warms each column by how much the best bot would like to shoot there.
func (v *view) drawAdvice(w *waters) {
	best := w.advice.Best()
	if w.advice[best] <= 0 {
		return
	}
	for column := range w.chart.Open().All() {
		heat := w.advice[column] / w.advice[best]
		heat *= heat
		v.Rect(v.tile(column), 3, v.Team(gfx.Pink).Fade(0.6*heat*heat))
	}
	at, unit := v.layout.table.middle(best), v.layout.table.unit()
	v.Glow(at, unit*1.3, v.Team(gfx.Pink).Fade(0.5))
	v.Ring(at, unit*0.3, 2.5, gfx.White)
	v.Circle(at, unit*0.08, gfx.White)
}
