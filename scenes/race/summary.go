package race

import (
	"cmp"
	"strconv"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/internal/store"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

func (v *view) Summary(now stage.Moment) stage.Summary {
	m := v.see(now)
	summary := stage.Summary{Headline: v.T("Nobody finished"), Rows: v.resultRows(m)}
	if outcome := m.race.Outcome(); outcome.Winners.Count() > 1 {
		summary.Headline = v.T("A dead heat")
	} else if winner := outcome.Winners.First(); winner != entities.Watcher {
		summary.Headline, summary.Colour = v.Wins(winner, v.driverName(m, winner))
		if m.race.Alone() {
			summary.Headline = v.T("Finished")
		}
	}
	route, solved := v.advice.optimum.Answer()
	if solved {
		summary.Rows = append(summary.Rows, stage.Fact(v.T("Best possible"), strconv.Itoa(route.Cost)))
	}
	seat, finished := bestFinisher(m.race, m.Mine)
	if !finished {
		return summary
	}
	car, medal := &m.race.Cars[seat], rules.NoMedal
	if solved {
		medal = car.Medal(route.Cost)
	}
	summary.Record = &store.Record{Score: car.Cost(), LowerIsBetter: true, Medal: store.Medal(medal)}
	switch {
	case medal != rules.NoMedal && m.race.Alone():
		summary.Headline, summary.Colour = v.medalName(medal), medalColour(medal)
	case medal != rules.NoMedal:
		summary.Rows = append(summary.Rows, stage.Fact(v.medalName(medal), v.driverName(m, seat)))
	}
	if solved && medal < rules.Gold {
		next := strconv.Itoa((medal + 1).Limit(route.Cost))
		if car.Hinted && medal+1 == rules.Gold {
			next = v.Tf("%s, without a hint", next)
		}
		summary.Rows = append(summary.Rows, stage.Fact(v.T("Next medal at"), next))
	}
	return summary
}

func (v *view) resultRows(m moment) (rows []stage.Row) {
	for _, seat := range ranked(m.race) {
		car := &m.race.Cars[seat]
		if m.race.Alone() {
			return []stage.Row{
				stage.Fact(v.T("Cost"), v.costText(car)),
				stage.Fact(v.T("Moves"), strconv.Itoa(car.Moves)), stage.Fact(v.T("Crashes"), strconv.Itoa(car.Crashes)),
			}
		}
		rows = append(rows, stage.Row{Seat: seat, Label: v.driverName(m, seat), Value: v.costText(car)})
	}
	return rows
}

// ranked returns the finished cars by cost, and then the others.
func ranked(race *rules.State) []entities.Seat {
	place := [...]int{rules.Finished: 0, rules.Racing: 1, rules.Retired: 2}
	return stage.Ranked(len(race.Cars), func(a, b entities.Seat) int {
		first, second := &race.Cars[a], &race.Cars[b]
		return cmp.Or(place[first.Status]-place[second.Status], first.Cost()-second.Cost())
	})
}

func bestFinisher(race *rules.State, among entities.Seats) (entities.Seat, bool) {
	for _, seat := range ranked(race) {
		if among.Has(seat) && race.Cars[seat].Status == rules.Finished {
			return seat, true
		}
	}
	return entities.Watcher, false
}

func (v *view) driverName(m moment, seat entities.Seat) string {
	if player := m.Match.Setup.Players[seat]; player.Name == "" && player.Who.IsBot() {
		return stage.WhoLabel(v.Locale, player.Who)
	}
	return v.PlayerName(m.Match, seat)
}

func (v *view) costText(car *rules.Car) string {
	if car.Status == rules.Retired {
		return v.T("Retired")
	}
	return strconv.Itoa(car.Cost())
}

func (v *view) medalName(medal rules.Medal) string {
	return v.T([...]locale.Phrase{rules.Bronze: "Bronze medal", rules.Silver: "Silver medal", rules.Gold: "Gold medal"}[medal])
}

func medalColour(medal rules.Medal) gfx.Colour {
	return [...]gfx.Colour{rules.Bronze: 0xd98f5cff, rules.Silver: 0xcdd6e6ff, rules.Gold: gfx.Gold}[medal]
}
