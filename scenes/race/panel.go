package race

import (
	"fmt"
	"strconv"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// The panel is beside the field or, on an upright screen, under it.
const (
	panelWidth, panelHeight = 244.0, 330.0
	figureHeight            = 52.0
	lineHeight              = 25.0
)

func (v *view) drawPanel(m moment) {
	v.Layer()
	v.Rect(m.panel, 0, gfx.Ground)
	area := m.panel.Grow(-ui.Gap / 2)
	v.Panel(area)
	area = area.Grow(-ui.Gap)
	if seat, ok := m.driver(); ok && gfx.Portrait(m.Area) {
		v.drawPad(m, seat, gfx.CutRight(&area, area.Height()))
		gfx.CutRight(&area, ui.Margin)
	} else if ok {
		v.drawPad(m, seat, gfx.CutBottom(&area, area.Width()))
		gfx.CutBottom(&area, ui.Gap/2)
	}
	v.drawFigures(m, &area)
	gfx.CutTop(&area, ui.Gap/2)
	if m.race.Alone() {
		v.drawTargets(&area)
	} else {
		v.drawStandings(m, &area)
	}
	if _, ok := m.driver(); ok && area.Height() >= 3*lineHeight {
		v.drawLegend(gfx.CutBottom(&area, 3*lineHeight))
	}
	gfx.CutBottom(&area, ui.Gap/2)
	v.drawSpeeds(m, area)
}

func (v *view) drawFigures(m moment, area *gfx.Rect) {
	seat := m.focus()
	car := &m.race.Cars[seat]
	top := gfx.CutTop(area, gfx.Small*1.3+gfx.Title+ui.Gap/2)
	left := gfx.CutLeft(&top, top.Width()/2)
	v.Figure(left, v.T("Cost"), strconv.Itoa(car.Cost()), v.SeatColour(seat))
	v.Figure(gfx.CutTop(&top, figureHeight+ui.Gap), v.T("Velocity"), velocityText(car.Velocity), gfx.Ink)

	row := gfx.CutTop(area, figureHeight)
	v.Figure(gfx.CutLeft(&row, row.Width()/2), v.T("Moves"), strconv.Itoa(car.Moves), gfx.Ink)
	colour := gfx.Ink
	if car.Crashes > 0 {
		colour = gfx.Danger
	}
	v.Figure(row, v.T("Crashes"), strconv.Itoa(car.Crashes), colour)
	if total := len(m.race.Course.Checkpoints); total > 0 {
		v.drawLine(gfx.CutTop(area, lineHeight), v.T("Checkpoints"), fmt.Sprintf("%d/%d", car.Taken, total), gfx.Muted)
	}
}

func velocityText(velocity circuit.Point) string {
	across, down := "→", "↓"
	if velocity.X < 0 {
		across = "←"
	}
	if velocity.Y < 0 {
		down = "↑"
	}
	return fmt.Sprintf("%s%d %s%d", across, velocity.Abs().X, down, velocity.Abs().Y)
}

func (v *view) drawLine(area gfx.Rect, label, value string, colour gfx.Colour) {
	style := gfx.Style{Size: min(gfx.Small, area.Height()*0.9), Bold: true, Align: gfx.Right}
	v.TextIn(value, gfx.CutRight(&area, v.Measure(value, style)+ui.Gap/2), style)
	v.TextIn(label, area, gfx.Style{Size: style.Size, Colour: colour})
}

// drawTargets shows what each medal takes, and the player's best.
func (v *view) drawTargets(area *gfx.Rect) {
	if route, ok := v.advice.optimum.Answer(); ok {
		row := gfx.CutTop(area, lineHeight+ui.Gap)
		for i, medal := range []rules.Medal{rules.Gold, rules.Silver, rules.Bronze} {
			cell := gfx.Cell(row, 3, 1, i, 0)
			at := gfx.CutLeft(&cell, 18).Centre()
			v.Circle(at, 8, medalColour(medal))
			v.Ring(at, 5, 1, gfx.Ground.Fade(0.4))
			gfx.CutLeft(&cell, ui.Gap/3)
			v.TextIn(strconv.Itoa(medal.Limit(route.Cost)), cell, gfx.Style{Size: gfx.Small, Bold: true})
		}
	}
	if v.ghost != nil {
		v.drawLine(gfx.CutTop(area, lineHeight), v.T("Your best"), strconv.Itoa(v.ghost.car.Cost()), gfx.Muted)
	}
}

func (v *view) drawStandings(m moment, area *gfx.Rect) {
	height := min(lineHeight, area.Height()/float64(len(m.race.Cars)))
	for i := range m.race.Cars {
		seat, row := entities.Seat(i), gfx.CutTop(area, height)
		// Bots take their turns too quickly for a mark to follow.
		if !m.race.RealTime() && seat == m.race.Turn && !m.Match.Setup.Players[seat].Who.IsBot() && m.race.Cars[i].Status == rules.Racing {
			v.Rect(row, 5, v.SeatColour(seat).Fade(0.2))
		}
		v.SeatEmblem(seat, gfx.CutLeft(&row, lineHeight).Centre(), height*0.26)
		if m.race.Cars[i].Status == rules.Finished {
			finishes.draw(v.Canvas, gfx.CutRight(&row, 18).Centre(), 5)
		}
		v.drawLine(row, v.driverName(m, seat), v.costText(&m.race.Cars[i]), v.SeatColour(seat))
	}
}

func (v *view) drawLegend(area gfx.Rect) {
	for d, meaning := range []locale.Phrase{safe: "Safe", doomed: "Too fast to stop", crashes: "Crash"} {
		row := gfx.CutTop(&area, lineHeight)
		verdict(d).draw(v.Canvas, gfx.CutLeft(&row, lineHeight).Centre(), 6)
		v.TextIn(v.T(meaning), row, gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
	}
}
