package race

import (
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const (
	leastChartHeight = 70.0
	mostChartHeight  = 190.0
	// The chart is scaled for at least so many moves and such a speed, and shows only the latest moves.
	leastChartMoves, mostChartMoves = 12, 48
	leastChartSpeed                 = 5.0
)

// drawSpeeds charts the speed of each move as a bar. Lines show the ghost's
// and, after the finish, the optimum's, and so where time was lost.
func (v *view) drawSpeeds(m moment, area gfx.Rect) {
	if area.Height() < leastChartHeight {
		return
	}
	area = gfx.CutTop(&area, min(area.Height(), mostChartHeight))
	v.TextIn(v.T("Speed"), gfx.CutTop(&area, lineHeight), gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
	v.Rect(area, 6, gfx.Ground.Fade(0.7))

	car := &m.race.Cars[m.focus()]
	var ghost, best []circuit.Move
	if v.ghost != nil && car.Moves == len(car.Trail) {
		ghost = v.ghost.car.Trail
	}
	if route, solved := v.advice.optimum.Answer(); solved && m.race.Outcome().Over {
		best = route.Moves
	}
	chart := newSpeedChart(area.Grow(-ui.Gap/2), car.Trail, ghost, best)
	for i := chart.first; i < len(car.Trail); i++ {
		top, colour := chart.point(i, car.Trail[i]), v.SeatColour(m.focus()).Fade(0.75)
		if car.Trail[i].Result == circuit.Crashed {
			colour = gfx.Danger
		}
		v.Rect(physics.RectAt(top.X-chart.step*0.38, top.Y-1, chart.step*0.76, chart.area.Max.Y-top.Y+2), 1.5, colour)
	}
	v.drawSpeedLine(chart, ghost, gfx.Ink.Fade(0.55))
	v.drawSpeedLine(chart, best, gfx.Gold)
}

func (v *view) drawSpeedLine(chart speedChart, moves []circuit.Move, colour gfx.Colour) {
	for i := chart.first + 1; i < min(len(moves), chart.first+mostChartMoves); i++ {
		v.Line(chart.point(i-1, moves[i-1]), chart.point(i, moves[i]), 1.6, colour)
	}
}

// speedChart places moves in an area.
type speedChart struct {
	area          gfx.Rect
	first         int // the move at the left edge
	step, fastest float64
}

func newSpeedChart(area gfx.Rect, own []circuit.Move, others ...[]circuit.Move) speedChart {
	c, columns := speedChart{area: area, first: max(0, len(own)-mostChartMoves), fastest: leastChartSpeed}, leastChartMoves
	for _, moves := range append(others, own) {
		columns = max(columns, min(len(moves), mostChartMoves))
		for _, move := range moves {
			c.fastest = max(c.fastest, speedOf(move))
		}
	}
	c.step = area.Width() / float64(columns)
	return c
}

func (c speedChart) point(i int, move circuit.Move) gfx.Vec {
	return physics.V(c.area.Min.X+(float64(i-c.first)+0.5)*c.step, c.area.Max.Y-c.area.Height()*speedOf(move)/c.fastest)
}

// speedOf returns the speed that a move set out at, even if it crashed.
func speedOf(move circuit.Move) float64 { return move.Target().Sub(move.From.At).Vec().Len() }
