package race

import (
	"math"
	"slices"
	"strconv"

	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	paperColour  gfx.Colour = 0x0a1226ff
	tarmacColour gfx.Colour = 0x232d48ff
	grassColour  gfx.Colour = 0x12302fff
	ruleColour   gfx.Colour = 0x5c8ce6ff

	boldRule = 5 // every so many lines of the paper
)

// scenery is a track drawn as a circuit on graph paper, whose lines cross at the cells.
type scenery struct {
	track  *circuit.Track
	ground *outline
	tarmac *outline // nil unless some of the ground is grass
	edges  []gate
}

// newScenery traces a track, which must not change afterwards.
func newScenery(track *circuit.Track) *scenery {
	s := &scenery{track: track, ground: newOutline(track, func(cell circuit.Cell) bool { return cell != circuit.Wall })}
	if slices.Contains(track.Cells, circuit.Grass) {
		s.tarmac = newOutline(track, func(cell circuit.Cell) bool { return cell != circuit.Wall && cell != circuit.Grass })
	}
	return s
}

// Draw draws the visible part, in cells. The goal is the checkpoint to light up, or a finish.
func (s *scenery) Draw(c *gfx.Canvas, visible gfx.Rect, goal circuit.Cell) {
	lo := circuit.Pt(max(0, int(visible.Min.X)), max(0, int(visible.Min.Y)))
	hi := circuit.Pt(min(s.track.Cols-1, int(visible.Max.X)), min(s.track.Rows-1, int(visible.Max.Y)))
	c.Rect(visible, 0, paperColour)
	if s.tarmac == nil {
		s.edges = s.ground.fill(c, lo, hi, tarmacColour, s.edges[:0])
	} else {
		s.edges = s.ground.fill(c, lo, hi, grassColour, s.edges[:0])
		s.tarmac.fill(c, lo, hi, tarmacColour, s.edges[len(s.edges):])
	}
	drawRules(c, visible)
	for y := lo.Y; y <= hi.Y; y++ {
		for x := lo.X; x <= hi.X; x++ {
			s.drawMark(c, circuit.Pt(x, y), goal)
		}
	}
	s.ground.drawEdges(c, s.edges)
	c.Layer()
}

func drawRules(c *gfx.Canvas, visible gfx.Rect) {
	const closestRules = 4 // pixels
	if 1/c.Pixel() < closestRules {
		return
	}
	width := max(c.Pixel(), 0.03)
	colour := func(line float64) gfx.Colour {
		if int(line)%boldRule == 0 {
			return ruleColour.Fade(0.3)
		}
		return ruleColour.Fade(0.16)
	}
	for x := math.Ceil(visible.Min.X); x < visible.Max.X; x++ {
		c.Line(physics.V(x, visible.Min.Y), physics.V(x, visible.Max.Y), width, colour(x))
	}
	for y := math.Ceil(visible.Min.Y); y < visible.Max.Y; y++ {
		c.Line(physics.V(visible.Min.X, y), physics.V(visible.Max.X, y), width, colour(y))
	}
}

func (s *scenery) drawMark(c *gfx.Canvas, at circuit.Point, goal circuit.Cell) {
	switch cell := s.track.At(at); {
	case cell == circuit.Start:
		c.Frame(physics.RectAround(at.Vec(), 0.62, 0.62), 0.12, 0.05, gfx.Muted.Fade(0.55))
	case cell.IsFinish():
		s.drawFinish(c, at, goal.IsFinish())
	case cell.IsCheckpoint():
		s.drawCheckpoint(c, at, goal)
	}
}

func (s *scenery) drawFinish(c *gfx.Canvas, at circuit.Point, lit bool) {
	light := gfx.Ink.Mix(tarmacColour, 0.55)
	if lit {
		light = gfx.Ink.Mix(tarmacColour, 0.1)
	}
	c.Rect(physics.RectAround(at.Vec(), 1, 1), 0, gfx.Ground)
	for _, way := range []float64{-0.25, 0.25} {
		c.Rect(physics.RectAround(at.Vec().Add(physics.V(way, way)), 0.5, 0.5), 0, light)
	}
	if arrow := s.track.At(at).Arrow().Vec(); arrow != (gfx.Vec{}) {
		tip := at.Vec().Sub(arrow.Scale(0.85))
		back, side := tip.Sub(arrow.Scale(0.25)), arrow.Perp().Scale(0.25)
		c.Path([]gfx.Vec{back.Add(side), tip, back.Sub(side)}, 0.08, light)
	}
}

// drawCheckpoint strings its cells together as a gate, with the number on the first.
func (s *scenery) drawCheckpoint(c *gfx.Canvas, at circuit.Point, goal circuit.Cell) {
	cell, colour := s.track.At(at), gfx.Muted
	switch {
	case cell == goal:
		colour = gfx.Accent
		c.Glow(at.Vec(), 1.3, colour.Fade(0.35))
	case cell < goal || goal.IsFinish():
		colour = gfx.Good.Mix(tarmacColour, 0.55)
	}
	first := true
	for _, step := range []circuit.Point{circuit.Pt(1, 0), circuit.Pt(0, 1)} {
		if s.track.At(at.Sub(step)) == cell {
			first = false
			c.Line(at.Vec().Sub(step.Vec().Scale(0.55)), at.Vec(), 0.12, colour)
		}
		if s.track.At(at.Add(step)) == cell {
			c.Line(at.Vec(), at.Vec().Add(step.Vec().Scale(0.55)), 0.12, colour)
		}
	}
	if first {
		c.Circle(at.Vec(), 0.44, colour)
		number := strconv.Itoa(int(cell-circuit.Checkpoint) + 1)
		c.Text(number, at.Vec(), gfx.Style{Size: 0.7, Bold: true, Align: gfx.Centre, Colour: gfx.Ground})
	}
}

// nextGoal returns what the car in focus is making for.
func nextGoal(m moment) circuit.Cell {
	if taken := m.race.Cars[m.focus()].Taken; taken < len(m.race.Course.Checkpoints) {
		return m.race.Course.Checkpoints[taken]
	}
	return circuit.Finish
}
