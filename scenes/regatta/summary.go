package regatta

import (
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/internal/store"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// ranking returns the seats from first to last: finishers by score, then those
// still sailing, by how far they have come or how much life they have.
func (v *view) ranking(m moment) []entities.Seat {
	merit := func(seat entities.Seat) []float64 {
		vessel, standing, toGo := &m.Vessels[seat], 0.0, 0.0
		switch vessel.Outcome {
		case regatta.Finished:
			standing = 2
		case regatta.UnderWay, regatta.NotFinished:
			standing = 1
		}
		if vessel.Passed < len(v.chart.checkpoints) {
			toGo = v.chart.checkpoints[vessel.Passed].solid.Distance(vessel.Position.Point())
		}
		return []float64{standing, float64(m.Score(seat)), float64(vessel.Passed), -toGo, float64(vessel.Rounds), float64(vessel.Life)}
	}
	return stage.Ranked(len(m.Vessels), func(a, b entities.Seat) int { return slices.Compare(merit(b), merit(a)) })
}

func (v *view) Summary(now stage.Moment) stage.Summary {
	m := unwrap(now)
	var summary stage.Summary
	switch winners := m.Outcome().Winners; {
	case winners == 0 && m.isBattle():
		summary.Headline = v.T("No ship is left afloat")
	case winners == 0:
		summary.Headline = v.T("Nobody finished")
	case winners.Count() > 1:
		summary.Headline = v.T("A dead heat")
	case len(m.Vessels) == 1:
		summary.Headline, summary.Colour = v.T("Finished"), gfx.Gold
	case winners == m.Mine:
		summary.Headline, summary.Colour = v.T("You win!"), gfx.Gold
	default:
		summary.Headline, summary.Colour = v.Wins(winners.First(), v.name(m, winners.First()))
	}
	for _, seat := range v.ranking(m) {
		summary.Rows = append(summary.Rows, stage.Row{Seat: seat, Label: v.name(m, seat), Value: v.result(m, seat)})
	}
	if seat := m.Mine.First(); m.Mine.Count() == 1 && m.Vessels[seat].Outcome == regatta.Finished {
		summary.Record = &store.Record{Score: m.Vessels[seat].Rounds, LowerIsBetter: true}
		if m.isBattle() {
			summary.Record = &store.Record{Score: m.Score(seat)}
		}
	}
	return summary
}

func (v *view) result(m moment, seat entities.Seat) string {
	switch vessel := &m.Vessels[seat]; {
	case vessel.Outcome != regatta.Finished:
		return v.Tf("%s, round %d", v.T(outcomePhrase(vessel.Outcome)), vessel.Rounds)
	case m.isBattle():
		return v.Tf("Afloat, %d damage dealt", vessel.Dealt)
	default:
		return v.Tf("Round %d, score %d", vessel.Rounds, m.Score(seat))
	}
}

func outcomePhrase(outcome regatta.Outcome) locale.Phrase {
	return map[regatta.Outcome]locale.Phrase{
		regatta.UnderWay:    "Under way",
		regatta.Finished:    "Finished",
		regatta.NotFinished: "Unfinished",
		regatta.Sunk:        "Sunk",
		regatta.OutOfTime:   "Too slow",
		regatta.InvalidJSON: "Bad reply",
		regatta.ClientError: "Bot failed",
		regatta.NoCockpit:   "No bot",
	}[outcome]
}
