package regatta

import (
	"math"
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/scenes/gfx"
)

// drawCheckpoints draws the marks as they stand for the ship in focus, the next one on top.
func (v *view) drawCheckpoints(m moment, l lens) {
	next := v.ships[v.focus].progress.passed
	for i := len(v.chart.checkpoints) - 1; i >= 0; i-- {
		o := &v.chart.checkpoints[i]
		if i > next {
			v.drawLeg(m.Area, l.Point(v.chart.checkpoints[i-1].bounds.Centre()), l.Point(o.bounds.Centre()))
		}
		if !l.shows(o) {
			continue
		}
		at, radius, colour := l.Point(o.bounds.Centre()), o.bounds.Width()/2*l.Scale, gfx.Muted.Fade(0.7)
		switch {
		case i < next:
			v.paint(o, l, coat{edge: gfx.Good.Fade(0.25), width: 1.2})
			continue
		case i == next:
			colour = gfx.Gold
			_, pulse := math.Modf(v.clock / 2)
			v.Glow(at, radius*1.5+16, gfx.Gold.Fade(0.3))
			v.Ring(at, radius*pulse, 1.5, gfx.Gold.Fade(0.5*math.Sin(math.Pi*pulse)))
			v.paint(o, l, coat{fill: gfx.Gold.Fade(0.06), edge: colour, width: 2.5})
		default:
			v.paint(o, l, coat{fill: gfx.Muted.Fade(0.04), edge: colour, width: 1.4})
		}
		if i == len(v.chart.checkpoints)-1 {
			v.drawChequer(at, colour)
		} else {
			v.Text(strconv.Itoa(i+1), at, gfx.Style{Colour: colour, Align: gfx.Centre, Bold: true})
		}
	}
}

// drawLeg dots the line from one mark to the next.
func (v *view) drawLeg(area gfx.Rect, from, to gfx.Vec) {
	const gap = 16.0
	along, reach := to.Sub(from).Unit(), area.Max.Sub(area.Min).Len()/2
	middle := area.Centre().Sub(from).Dot(along)
	first := max(3, math.Floor((middle-reach)/gap))
	for dot := range int(min(to.Sub(from).Len()-2*gap, middle+reach)/gap - first) {
		if at := from.Add(along.Scale((first + float64(dot)) * gap)); area.Contains(at) {
			v.Circle(at, 1.2, gfx.Muted.Fade(0.35))
		}
	}
}

func (v *view) drawChequer(at gfx.Vec, colour gfx.Colour) {
	const squares, side = 4, 20.0
	flag := gfx.Rect{Min: at, Max: at}.Grow(side / 2)
	for i := range squares * squares {
		if (i+i/squares)%2 == 0 {
			v.Rect(gfx.Cell(flag, squares, squares, i, 0), 0, colour)
		}
	}
	v.Frame(flag, 0, 1, colour)
}

// drawBearing points to what the ship in focus is after, when that is off the screen.
func (v *view) drawBearing(m moment, l lens) {
	s := &v.ships[v.focus]
	v.points = v.points[:0]
	switch {
	case s.progress.outcome != regatta.UnderWay:
	case !m.isBattle():
		v.pointTo(m, l, v.chart.checkpoints[s.progress.passed].bounds.Centre(), gfx.Gold)
	default:
		for seat := range (m.Sailing() &^ entities.SeatsOf(v.focus)).All() {
			if at := charted(v.ships[seat].at(m.Fraction).Point()); !v.hidden(m, seat) {
				v.pointTo(m, l, at, v.SeatColour(seat))
			}
		}
	}
}

// pointTo puts its arrow on a ring round the ship, where no instrument covers it.
func (v *view) pointTo(m moment, l lens, target gfx.Vec, colour gfx.Colour) {
	const ring, labelRoom = 170.0, 50.0
	from := charted(v.ships[v.focus].at(m.Fraction).Point())
	line := target.Sub(from)
	if v.layout.reveals(l.Point(target)) || line.Len()*l.Scale < ring {
		return
	}
	along := line.Unit()
	at := l.Point(from).Add(along.Scale(ring))
	back, side := at.Sub(along.Scale(14)), along.Perp().Scale(8)
	v.Glow(at, 26, colour.Fade(0.5))
	v.Polygon([]gfx.Vec{at, back.Add(side), back.Add(along.Scale(4)), back.Sub(side)}, colour)

	// Ships in a huddle share the first one's distance.
	label := at.Add(gfx.Vec{X: along.X * 30, Y: along.Y * 18})
	if !slices.ContainsFunc(v.points, func(other gfx.Vec) bool { return other.Sub(label).Len() < labelRoom }) {
		v.points = append(v.points, label)
		v.Text(strconv.Itoa(int(line.Len())), label, gfx.Style{Size: gfx.Small, Colour: colour, Align: gfx.Centre})
	}
}
