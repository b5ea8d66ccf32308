package battleship

import (
	"strconv"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/internal/store"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// drawBanner says whose move it is, and beside that how things stand.
func (v *view) drawBanner(m stage.Moment) {
	area := v.layout.banner
	gfx.CutBottom(&area, ui.Gap/2)
	gfx.CutLeft(&area, ui.Gap/2)
	headline, colour := v.headline(m)
	style := gfx.Style{Bold: true, Colour: colour}
	v.TextIn(headline, gfx.CutLeft(&area, min(v.Measure(headline, style)+ui.Gap, area.Width()*0.6)), style)
	detail, colour := v.detail(m)
	v.TextIn(detail, area, gfx.Style{Size: gfx.Small, Colour: colour, Align: gfx.Right})
}

func (v *view) headline(m stage.Moment) (string, gfx.Colour) {
	battle := battleOf(m)
	due := m.Awaited.First()
	switch {
	case battle.Phase == rules.Over && v.flight.landed():
		summary := v.Summary(m)
		return summary.Headline, summary.Colour
	case v.placing(m):
		return v.T("Place your fleet"), gfx.Accent
	case battle.Phase == rules.Placing && due != entities.Watcher:
		return v.Tf("Waiting for %s", v.PlayerName(m.Match, due)), gfx.Muted
	case v.onTurn(m) && v.flight.landed():
		return v.T("Your shot"), gfx.Accent
	}
	shooter := battle.Turn
	if !v.flight.settled() && len(v.flight.missiles) > 0 {
		shooter = v.flight.missiles[0].shooter
	}
	return v.Tf("%s fires", v.PlayerName(m.Match, shooter)), v.SeatColour(shooter)
}

func (v *view) detail(m stage.Moment) (string, gfx.Colour) {
	const gap = "   ·   "
	if s := &v.shipyard; v.placing(m) {
		switch chosen := s.fleet[s.chosen]; {
		case s.notice != "":
			return s.notice, gfx.Gold
		case s.fleet.Check() != nil:
			return v.T("Vessels at the same depth may not overlap."), gfx.Danger
		default:
			return v.T(kindName(chosen.Kind)) + gap + v.T(layerName(chosen.Layer)), v.layerColour(chosen.Layer)
		}
	}
	battle, far := battleOf(m), &v.shown.seas[rules.Enemy(v.audience.near)]
	detail := v.Tf("Round %d", v.shown.round+1)
	if battle.Phase == rules.Over {
		return v.Tf("Round %d", battle.Round), gfx.Muted
	}
	if battle.Arsenal {
		detail = v.Tf("Saucer in %d", rules.SaucerPeriod-v.shown.round%rules.SaucerPeriod) + gap + detail
	}
	if v.advising && far.survey != nil {
		best := far.advice.Best()
		detail = v.Tf("Try %s: %.0f%%", best.String(), 100*far.survey.Chance(best)) + gap + detail
	}
	return detail, gfx.Muted
}

// Summary implements stage.View.
func (v *view) Summary(m stage.Moment) stage.Summary {
	battle, summary := battleOf(m), stage.Summary{Headline: v.T("A draw")}
	switch winner := battle.Outcome().Winners.First(); {
	case winner == entities.Watcher:
	case m.Mine == entities.SeatsOf(winner):
		summary.Headline, summary.Colour = v.T("You win!"), gfx.Good
	default:
		summary.Headline, summary.Colour = v.Wins(winner, v.PlayerName(m.Match, winner))
	}
	for seat := range entities.Seat(2) {
		side := &battle.Sides[seat]
		hits, _ := side.Score()
		summary.Rows = append(summary.Rows, stage.Row{
			Seat: seat, Label: v.PlayerName(m.Match, seat), Value: v.Tf("Shots: %d   Hits: %d   Sunk: %d", len(side.Shots), hits, battle.SunkBy(seat)),
		})
	}
	summary.Rows = append(summary.Rows, stage.Fact(v.T("Rounds"), strconv.Itoa(battle.Round)))
	if m.Mine.Count() == 1 && battle.Outcome().Winners == m.Mine {
		summary.Record = &store.Record{Score: battle.Round, LowerIsBetter: true}
	}
	return summary
}
