package regatta

import (
	"fmt"
	"math"
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// onPanel is held by a press on an instrument, which so never reaches the sea.
const onPanel input.Action = "regatta.panel"

func (v *view) drawInstruments(m moment, l lens) {
	v.drawStandings(m, v.layout.standings)
	v.drawWindDial(m, v.layout.wind)
	if m.helmed().Has(v.focus) {
		v.drawOrders(m, v.layout.orders)
		v.drawCoach(m)
	}
	if v.deckOpen {
		v.drawDeckView(m, v.layout.deck)
	}
	v.drawInset(m, l, v.layout.inset)
}

func (v *view) panel(area gfx.Rect) {
	v.Panel(area)
	v.Hotspot(area, onPanel)
}

func (v *view) drawStandings(m moment, area gfx.Rect) {
	v.panel(area)
	area = area.Grow(-ui.Gap / 2)
	head := gfx.CutTop(&area, standingHeight).Grow(-ui.Gap / 2)
	v.TextIn(fmt.Sprintf("/ %d", m.Course.MaxRound), gfx.CutRight(&head, 70), gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
	v.TextIn(v.Tf("Round %d", m.Round), head, gfx.Style{Bold: true})

	ranking := v.ranking(m)
	if slices.Index(ranking, v.focus) >= mostStandings {
		ranking[mostStandings-1] = v.focus
	}
	for _, seat := range ranking[:min(len(ranking), mostStandings)] {
		v.drawStanding(m, seat, gfx.CutTop(&area, standingHeight))
	}
}

func (v *view) drawStanding(m moment, seat entities.Seat, row gfx.Rect) {
	s, colour := &v.ships[seat], v.SeatColour(seat)
	if hovered := v.Hotspot(row, watchAction(seat)); seat == v.focus || hovered && m.helmed() == 0 {
		v.Rect(row, ui.Corner/2, gfx.Edge.Fade(0.55))
	}
	row = row.Grow(-3)
	v.SeatEmblem(seat, gfx.CutLeft(&row, 26).Centre(), 7)
	gfx.CutRight(&row, 3)
	v.Meter(gfx.CutBottom(&row, 4), s.life/float64(m.Course.Ship.Life), colour)

	status, style := fmt.Sprintf("%d / %d", s.progress.passed, len(v.chart.checkpoints)), gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right}
	switch outcome := s.progress.outcome; {
	case outcome == regatta.Finished && !m.isBattle():
		status, style.Colour = v.T(outcomePhrase(outcome)), gfx.Gold
	case outcome != regatta.UnderWay && outcome != regatta.Finished:
		status, style.Colour = v.T(outcomePhrase(outcome)), gfx.Danger
	case (m.Awaited &^ m.Mine).Has(seat) && m.Fraction >= 1:
		status, style.Colour = v.T("Thinking"), gfx.Accent
	case m.isBattle():
		status = fmt.Sprintf("%.0f", s.life)
	}
	v.TextIn(status, gfx.CutRight(&row, min(row.Width()/2, v.Measure(status, style)+ui.Gap/2)), style)
	v.TextIn(v.name(m, seat), row, gfx.Style{Size: gfx.Small, Bold: seat == v.focus})
}

func (v *view) drawWindDial(m moment, area gfx.Rect) {
	const radius = 19.0
	v.panel(area)
	wind, dial := m.Course.Wind, gfx.CutLeft(&area, area.Height()).Centre()
	v.Ring(dial, radius, 1.2, gfx.Edge.Mix(gfx.Muted, 0.3))
	strength := v.T("Calm")
	if wind.Strength != 0 {
		needle := towards(wind.Orientation).Scale(math.Copysign(radius-5, wind.Strength))
		v.Arrow(dial.Sub(needle), dial.Add(needle), 2.4, gfx.Ink)
		strength = fmt.Sprintf("%.0f", math.Abs(wind.Strength))
	}
	v.Figure(area.Grow(-ui.Gap/3), v.T("Wind"), strength, gfx.Ink)
}

// drawInset draws the whole course small, with the part that is on the screen framed.
func (v *view) drawInset(m moment, main lens, area gfx.Rect) {
	v.Panel(area)
	v.Hotspot(area, showChart)
	area = area.Grow(-ui.Gap / 2)
	l := newLens(gfx.Fit(v.extent(m), area), area)
	for i := range v.chart.entities {
		fill := rock.Mix(shore, 0.3)
		if m.Course.Entities[i].Type == regatta.Stream {
			fill = current.Fade(0.22)
		}
		v.paint(&v.chart.entities[i], l, coat{fill: fill})
	}
	next := v.ships[v.focus].progress.passed
	for i := len(v.chart.checkpoints) - 1; i >= next; i-- {
		o, colour := &v.chart.checkpoints[i], gfx.Muted
		if i == next {
			colour = gfx.Gold
		}
		v.Ring(l.Point(o.bounds.Centre()), max(2.5, o.bounds.Width()/2*l.Scale), 1.3, colour)
	}
	shown := l.Rect(main.visible)
	v.Frame(area.Clip(shown), 2, 1, gfx.Ink.Fade(0.25))
	for i := range v.ships {
		if seat := entities.Seat(i); !v.hidden(m, seat) {
			v.Emblem(v.Game.Team(seat), l.place(v.ships[i].at(m.Fraction).Point()), 4, v.SeatColour(seat).Fade(1-0.6*v.ships[i].gone))
		}
	}
}
