package battleship

import (
	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/scenes/stage"
)

// sureEnough is the chance above which a blast that was only deduced is shown.
const sureEnough = 0.85

// picture is a battle as the audience may know it.
type picture struct {
	seas  [2]waters // by owner
	round int
}

// waters is one side's sea.
type waters struct {
	// The side's Sea is nil while its fleet is secret.
	rules.Side
	// chart is what the enemy's shots have told, and incoming is those shots.
	chart    *rules.Chart
	incoming []rules.Shot
	// wrecks and blasts are known if the fleet is, and otherwise deduced.
	wrecks, blasts []rules.Vessel
	// survey and advice are the best bot's reading of the chart.
	survey *rules.Survey
	advice *rules.Worth
}

func (v *view) picture(m stage.Moment) *picture {
	battle := battleOf(m)
	p := &picture{round: battle.Round}
	for seat := range entities.Seat(2) {
		looker := entities.Watcher
		if v.audience.sees.Has(seat) {
			looker = seat
		}
		seen := battle.SeenBy(looker)
		w := waters{Side: seen.Sides[seat], chart: seen.Chart(rules.Enemy(seat)), incoming: seen.Sides[rules.Enemy(seat)].Shots}
		if w.Sea == nil || seat != v.audience.near && !v.Demo {
			w.deduce(v.analyst, battle.Blasts)
		}
		if w.Sea != nil {
			w.inspect(battle.Blasts)
		}
		p.seas[seat] = w
	}
	return p
}

func (w *waters) deduce(analyst *rules.Analyst, blasts bool) {
	w.survey = analyst.Survey(w.chart, blasts)
	w.advice = w.survey.Advice(w.chart)
	w.wrecks = w.survey.Wrecks
	if w.survey.Certainty > sureEnough {
		w.blasts = w.survey.Blasts
	}
}

func (w *waters) inspect(blasts bool) {
	w.wrecks, w.blasts = nil, nil
	for _, vessel := range w.Sea.Fleet {
		if w.Sea.Intact(vessel) > 0 {
			continue
		}
		w.wrecks = append(w.wrecks, vessel)
		if blasts && vessel.Kind == rules.NuclearSubmarine {
			w.blasts = append(w.blasts, vessel)
		}
	}
}

// lastShot returns the enemy's latest.
func (w *waters) lastShot() (rules.Shot, bool) {
	if len(w.incoming) == 0 {
		return rules.Shot{}, false
	}
	return w.incoming[len(w.incoming)-1], true
}
