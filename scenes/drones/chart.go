package drones

import (
	"strconv"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const (
	chartText    = 14.0
	chartCaption = 20.0 // the height of the line below the plot
)

// drawChart plots the size of each army through time, over a scale of drones and the time at its right end.
func (v *view) drawChart(b *war.Battle, area gfx.Rect) {
	v.Rect(area, ui.Corner/2, gfx.Ground)
	area = area.Grow(-ui.Gap / 2)
	gfx.CutTop(&area, ui.Gap/2)
	samples, most := v.history.samples, v.history.most
	first := samples[0].tick
	began := b.Tick - b.Elapsed()
	last := max(b.Tick, began+leastChartTicks, first+1)
	span := last - first

	label := gfx.Style{Size: chartText, Colour: gfx.Muted}
	caption := gfx.CutBottom(&area, chartCaption).Move(gfx.Vec{Y: 3})
	gfx.CutLeft(&area, v.Measure(strconv.Itoa(most), label)+ui.Gap)
	caption.Min.X = area.Min.X
	end := gfx.CutRight(&caption, 48)
	v.TextIn(v.T("Drones alive"), caption, label)
	label.Align = gfx.Right
	v.TextIn(clock(last-began), end, label)

	point := func(tick, alive int) gfx.Vec {
		return physics.V(
			physics.Lerp(area.Min.X, area.Max.X, float64(tick-first)/float64(span)),
			physics.Lerp(area.Max.Y, area.Min.Y, float64(alive)/float64(most)))
	}
	for _, alive := range []int{0, most / 2, most} {
		left := point(first, alive)
		v.Line(left, point(last, alive), 1, gfx.Edge.Fade(0.6))
		v.Text(strconv.Itoa(alive), left.Sub(gfx.Vec{X: ui.Gap * 2 / 3}), label)
	}
	for team := range war.Team(war.Teams) {
		from := point(first, samples[0].alive[team])
		for _, sample := range samples[1:] {
			to := point(sample.tick, sample.alive[team])
			v.Line(from, to, 1.8, v.colour(team))
			from = to
		}
		now := point(b.Tick, b.Sides[team].Alive())
		v.Line(from, now, 1.8, v.colour(team))
		v.SeatEmblem(entities.Seat(team), now, 4.5)
	}
}
