package arkanoid

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	padding  = 16.0
	extraRow = 36.0
)

func muted() gfx.Style { return gfx.Style{Size: gfx.Small, Colour: gfx.Muted} }

func (v *view) drawPanels(m stage.Moment, l layout) {
	s := stateOf(m)
	v.drawProgress(s, v.card(l.progress))
	if s.Versus {
		v.drawRace(s, v.card(l.loot))
	} else {
		v.drawLoot(s, v.card(l.loot))
	}
	for _, colour := range rules.Colours() {
		v.drawPlayer(m, colour, v.card(l.players[colour]))
	}
	if l.slider != (gfx.Rect{}) {
		v.drawSlider(m, l)
	}
}

func (v *view) card(area gfx.Rect) gfx.Rect {
	v.Panel(area)
	return area.Grow(-padding)
}

func (v *view) drawProgress(s *rules.State, area gfx.Rect) {
	now, caption := s.Stage(), v.T("Co-op")
	if s.Versus {
		caption = v.T("Versus")
	} else if len(s.Set.Stages) > 1 {
		caption = v.Tf("Stage %d of %d", s.StageIndex+1, len(s.Set.Stages))
	}
	v.TextIn(caption, gfx.CutTop(&area, 24), muted())
	// Titles come from level files: those of our own have translations, and the rest stay as they are.
	v.TextIn(v.T(locale.Phrase(now.Title)), gfx.CutTop(&area, 32), gfx.Style{Bold: true})
	v.TextIn(now.Author, gfx.CutTop(&area, 22), muted())
	figure := gfx.Cell(area, 2, 1, 0, 0)
	switch {
	case now.Time > 0:
		v.Figure(figure, v.T("Time left"), clock(now.Time*rules.Second-s.Clock+rules.Second-1), gfx.Ink)
	case s.Versus:
		v.Figure(figure, v.T("Time"), clock(s.Clock), gfx.Ink)
	case s.Lives > 5:
		v.Figure(figure, v.T("Lives"), fmt.Sprintf("♥ × %d", s.Lives), gfx.Good)
	default:
		v.Figure(figure, v.T("Lives"), strings.Repeat("♥ ", s.Lives), gfx.Good)
	}
	v.Figure(gfx.Cell(area, 3, 1, 2, 0), v.T("Balls"), strconv.Itoa(len(s.Balls)), gfx.Ink)
}

func (v *view) drawLoot(s *rules.State, area gfx.Rect) {
	head := gfx.CutTop(&area, 80)
	if v.Best.Score > 0 {
		style, corner := muted(), gfx.Cell(head, 2, 3, 1, 0)
		style.Align = gfx.Right
		v.TextIn(v.Tf("Best %d", v.Best.Score), corner.Move(gfx.Vec{Y: -2}), style)
	}
	v.Figure(head, v.T("Score"), strconv.Itoa(int(math.Round(v.shownScore[rules.Red]+v.shownScore[rules.Blue]))), gfx.Ink)
	v.drawCombo(*s.Combo(rules.Red), gfx.CutBottom(&area, 42))
}

func (v *view) drawCombo(combo rules.Combo, area gfx.Rect) {
	line, style := gfx.CutTop(&area, 30), gfx.Style{Colour: gfx.Muted}
	if combo.Multiplier() > 1 {
		style = gfx.Style{Colour: gfx.Gold, Bold: true, Align: gfx.Right}
		v.TextIn(fmt.Sprintf("×%d", combo.Multiplier()), gfx.CutRight(&line, 44), style)
		style.Align = gfx.Left
	}
	v.TextIn(v.Tf("Combo %d", combo.Hits), line, style)
	v.Meter(gfx.CutBottom(&area, 6), float64(combo.Left)/rules.ComboWindow, style.Colour)
}

// drawRace shows who is nearer to winning, as a tug of war.
func (v *view) drawRace(s *rules.State, area gfx.Rect) {
	left, goal := s.LivesLeft(), v.T("Clear your own colour first. Steal the other's ball.")
	standing := [2]int{left[rules.Blue], left[rules.Red]}
	if s.Stage().Time > 0 {
		standing, goal = s.Scores, v.T("The higher score wins. Steal the other's ball.")
	}
	bar := gfx.CutBottom(&area, 20)
	v.Paragraph(goal, area, gfx.Style{Size: gfx.Small})
	red := gfx.CutLeft(&bar, 20+(bar.Width()-40)*float64(standing[rules.Red]+1)/float64(standing[rules.Red]+standing[rules.Blue]+2))
	for colour, part := range []gfx.Rect{red, bar} {
		v.Rect(part.Grow(-1), 6, v.tint(rules.Colour(colour)))
		v.Emblem(gfx.Team(colour), part.Centre(), 5, gfx.White)
	}
}

func (v *view) drawPlayer(m stage.Moment, colour rules.Colour, area gfx.Rect) {
	s, tint := stateOf(m), v.tint(colour)
	line := gfx.CutTop(&area, 30)
	v.Emblem(gfx.Team(colour), gfx.CutLeft(&line, 30).Centre().Sub(gfx.Vec{X: 5}), 10, tint)
	who := stage.WhoLabel(v.Locale, m.Match.Setup.Players[colour].Who)
	if m.Mine.Count() == 1 && m.Mine.Has(colour.Seat()) {
		who = v.T("You")
	}
	style := muted()
	style.Align = gfx.Right
	v.TextIn(who, gfx.CutRight(&line, line.Width()/2), style)
	v.TextIn(v.PlayerName(m.Match, colour.Seat()), line, gfx.Style{Colour: tint, Bold: true})

	gfx.CutTop(&area, ui.Gap/2)
	figures := gfx.CutTop(&area, 58)
	v.Figure(gfx.Cell(figures, 2, 1, 0, ui.Gap), v.T("Hits to go"), strconv.Itoa(s.LivesLeft()[colour]), gfx.Ink)
	v.Figure(gfx.Cell(figures, 2, 1, 1, ui.Gap), v.T("Points"), strconv.Itoa(int(math.Round(v.shownScore[colour]))), gfx.Ink)
	v.Meter(gfx.CutTop(&area, 8), float64(s.LivesLeft()[colour])/float64(max(v.mostLives[colour], 1)), tint)
	gfx.CutTop(&area, ui.Gap/2)
	if s.Versus && area.Height() > 42+extraRow {
		v.drawCombo(*s.Combo(colour), gfx.CutTop(&area, 42))
	}
	gfx.CutTop(&area, ui.Gap/2)
	v.drawTimers(&s.Paddles[colour], &area)
	switch {
	case colour != rules.Red:
		v.drawBlockLegend(s, area)
	case lessonOpacity(m) == 0:
		v.drawRuleLegend(rules.Colour(max(m.Mine.First(), 0)), area)
	}
}

// drawTimers lists as many of a paddle's active extras as there is room for.
func (v *view) drawTimers(paddle *rules.Paddle, area *gfx.Rect) {
	for i, left := range paddle.Timers {
		if left == 0 || area.Height() < extraRow-padding {
			continue
		}
		extra, row := rules.Extra(i), gfx.CutTop(area, extraRow)
		v.drawCapsule(extra, physics.V(gfx.CutLeft(&row, rules.DropWidth+ui.Gap).Min.X+rules.DropWidth/2, row.Centre().Y))
		v.TextIn(v.extraName(extra), gfx.CutTop(&row, 24), gfx.Style{Size: gfx.Small})
		v.Meter(gfx.CutTop(&row, 5), float64(left)/float64(extra.Traits().Seconds*rules.Second), extraColour(extra))
	}
}

func clock(ticks int) string { return ui.Clock(ticks / rules.Second) }
