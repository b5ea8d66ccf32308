package arkanoid

import (
	"strconv"

	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/internal/store"
	"quintet/levels/bricks"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

func (v *view) Summary(m stage.Moment) stage.Summary {
	s := stateOf(m)
	var summary stage.Summary
	switch winner := s.Winners.First(); {
	case s.Versus && winner == entities.Watcher:
		summary.Headline = v.T("A draw")
	case s.Versus:
		summary.Headline, summary.Colour = v.Wins(winner, v.PlayerName(m.Match, winner))
	case winner == entities.Watcher:
		summary.Headline = v.T("Out of balls")
	case s.Stage().Time > 0:
		summary.Headline, summary.Colour = v.T("Time is up"), gfx.Good
	default:
		summary.Headline, summary.Colour = v.T("All clear!"), gfx.Good
	}
	if !s.Versus {
		summary.Rows = append(summary.Rows, stage.Fact(v.T("Score"), strconv.Itoa(s.Score())))
		summary.Record = &store.Record{Score: s.Score(), Stage: s.StageIndex + 1, Medal: medal(m)}
	}
	for _, colour := range rules.Colours() {
		value := v.Tf("Points: %d", s.Scores[colour])
		if left := s.LivesLeft()[colour]; s.Versus && left > 0 && s.Stage().Time == 0 {
			value = v.Tf("Hits to go: %d", left)
		}
		summary.Rows = append(summary.Rows, stage.Row{Seat: colour.Seat(), Label: v.PlayerName(m.Match, colour.Seat()), Value: value})
	}
	if !s.Versus && len(s.Set.Stages) > 1 {
		summary.Rows = append(summary.Rows, stage.Fact(v.T("Reached"), v.Tf("Stage %d of %d", s.StageIndex+1, len(s.Set.Stages))))
	}
	if s.Versus && s.StageIndex+1 < len(s.Set.Stages) {
		summary.NextStage = s.StageIndex + 2
	} else if !s.Versus && s.Winners == 0 && s.StageIndex >= max(1, m.Match.Setup.Number(bricks.StageOption)) {
		summary.NextStage = s.StageIndex + 1
	}
	summary.Rows = append(summary.Rows, stage.Fact(v.T("Longest combo"), strconv.Itoa(v.bestCombo)), stage.Fact(v.T("Time"), clock(m.Match.Tick())))
	return summary
}

// medal gives one grade for each third of a set that was cleared in one run.
func medal(m stage.Moment) store.Medal {
	s := stateOf(m)
	cleared := s.StageIndex - max(m.Match.Setup.Number(bricks.StageOption)-1, 0)
	if s.Winners != 0 && s.Stage().Time == 0 {
		cleared++
	}
	return store.Medal(max(cleared, 0) * int(store.Gold) / len(s.Set.Stages))
}
