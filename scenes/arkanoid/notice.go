package arkanoid

import (
	"math"
	"strconv"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// drawNotices draws what the field has to say. The balls fly over it.
func (v *view) drawNotices(m stage.Moment) {
	s := stateOf(m)
	if v.Demo {
		return
	}
	switch s.Phase {
	case rules.Serving:
		v.drawCountdown(s, m.Fraction)
		v.drawOwners(m)
	case rules.Cleared:
		area := v.banner(physics.V(rules.FieldSize/2, 440), 380, 80)
		words := v.T("Stage cleared")
		if s.LivesLeft() != [2]int{} {
			words = v.T("On to the next stage")
		}
		v.TextIn(words, area, gfx.Style{Size: gfx.Title, Colour: gfx.Good, Align: gfx.Centre, Bold: true})
	}
	if opacity := lessonOpacity(m); opacity > 0 {
		v.drawLesson(rules.Colour(max(m.Mine.First(), 0)), opacity)
	} else if s.Phase == rules.Serving && s.Clock == 0 && hint(s) != "" {
		area := v.banner(physics.V(rules.FieldSize/2, 560), 620, 2*gfx.LineHeight(gfx.Style{}))
		v.Paragraph(v.T(hint(s)), area, gfx.Style{Align: gfx.Centre})
	}
}

// hint returns a stage's advice. It is written for co-op, and might mislead in versus.
func hint(s *rules.State) locale.Phrase {
	if s.Versus {
		return ""
	}
	return locale.Phrase(s.Stage().Hint)
}

// banner shades an area for text, in case blocks reach that far down.
func (v *view) banner(centre gfx.Vec, width, height float64) gfx.Rect {
	area := physics.RectAround(centre, width, height)
	v.Layer()
	v.Halo(area.Grow(-height/4), height/4, 60, arenaBottom.Fade(0.85))
	return area
}

func (v *view) drawCountdown(s *rules.State, fraction float64) {
	left := max(0, float64(s.Pause)-fraction) / rules.Second
	second := max(1, math.Ceil(left))
	centre := physics.V(rules.FieldSize/2, 425)
	v.banner(centre, 110, 110)
	v.Ring(centre, 38, 4, gfx.Edge)
	v.Arc(centre, 38, -math.Pi/2, 2*math.Pi*(left-second+1), 4, gfx.Accent)
	v.Glow(centre, 70, gfx.Accent.Fade(0.5*(1-effects.EaseOut(second-left))))
	v.Text(strconv.Itoa(int(second)), centre, gfx.Style{Size: gfx.Title, Align: gfx.Centre, Bold: true})
}

// drawOwners puts each player's keys at the ends of their paddle, or "You" for a player alone.
func (v *view) drawOwners(m stage.Moment) {
	for seat := range m.Mine.All() {
		colour := rules.Colour(seat)
		at := physics.V(v.paddleX(m, colour), rules.PaddleTop+rules.PaddleHeight/2)
		if m.Mine.Count() == 1 {
			style := gfx.Style{Size: gfx.Small, Colour: v.tint(colour), Bold: true}
			v.Text(v.T("You"), physics.V(at.X+12, rules.FloorY+13), style)
		}
		if v.Input.Device != input.Touch {
			keys, side := keySets(m, colour)[0], gfx.Vec{X: v.paddles[colour].width/2 + 24}
			v.Keycap(keys.left, at.Sub(side))
			v.Keycap(keys.right, at.Add(side))
		}
	}
}
