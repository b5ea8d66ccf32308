package race

import (
	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// view is the scene of one race. The field's unit is a cell, whose centre is on whole numbers.
type view struct {
	stage.Env
	effects *effects.Effects

	// These need the course, so they wait for the first moment.
	scenery *scenery
	minimap *minimap
	advice  *advice
	ghost   *ghost
	gliders []glider

	lens     lens
	controls controls
	cues     []cue
	clock    float64 // seconds, for what pulses
}

// moment is a stage.Moment with the race in it.
type moment struct {
	stage.Moment
	race *rules.State
	// field and panel share the Area.
	field, panel gfx.Rect
}

func newView(env stage.Env) stage.View { return &view{Env: env, effects: effects.New(env.Comfort)} }

func (v *view) see(now stage.Moment) moment {
	m := moment{Moment: now, race: now.Match.State.(*rules.State), field: now.Area}
	switch {
	case v.Demo:
	case gfx.Portrait(m.field):
		m.panel = gfx.CutBottom(&m.field, panelHeight)
	default:
		m.panel = gfx.CutRight(&m.field, panelWidth)
	}
	if v.scenery == nil {
		v.scenery = newScenery(m.race.Course.Track)
		v.gliders = newGliders(m.race)
		v.advice = newAdvice(m.race, !v.Demo)
		v.ghost = newGhost(v.Env)
	}
	return m
}

// drivers returns the cars that are driven from this window and still racing,
// from the one whose turn comes first.
func (m moment) drivers() []entities.Seat {
	var seats []entities.Seat
	for i := range m.race.Cars {
		seat := (m.race.Turn + entities.Seat(i)) % entities.Seat(len(m.race.Cars))
		if m.Mine.Has(seat) && m.race.Cars[seat].Status == rules.Racing {
			seats = append(seats, seat)
		}
	}
	return seats
}

// driver returns the first of the drivers, if there is one.
func (m moment) driver() (entities.Seat, bool) {
	if seats := m.drivers(); len(seats) > 0 {
		return seats[0], true
	}
	return entities.Watcher, false
}

// allowsHints is false against people at other windows, who could not see that the solver was driving.
func (m moment) allowsHints() bool { return m.Match.Setup.Humans()&^m.Mine == 0 }

// focus returns the car whose figures are shown.
func (m moment) focus() entities.Seat {
	if seat, ok := m.driver(); ok {
		return seat
	}
	if m.Mine != 0 {
		return m.Mine.First()
	}
	return max(m.Match.Setup.Humans().First(), 0)
}

func (v *view) Update(now stage.Moment) {
	m := v.see(now)
	v.clock += m.Seconds
	if m.Jumped {
		v.effects.Clear()
		v.cues = nil
	}
	for seat := range v.gliders {
		v.gliders[seat].update(m, &m.race.Cars[seat], v.pose(m, entities.Seat(seat)).At)
	}
	if seat, ok := m.driver(); ok {
		v.advice.consider(m.race, seat, v.pose(m, seat))
	}
	v.cueEvents(m)
	v.effects.Update(m.Seconds)
	v.follow(m)
}

func (v *view) Draw(now stage.Moment) {
	m := v.see(now)
	v.Clip(m.field, func() {
		v.Through(v.effects.Shaken(v.lens.Transform()), func() {
			v.drawTrack(m)
			v.drawLines(m)
			v.drawCars(m)
			v.drawChoices(m)
			v.effects.Draw(v.Canvas)
		})
		v.effects.DrawFlash(v.Canvas, m.field)
	})
	if !v.Demo {
		v.drawMinimap(m)
		v.drawCoach(m)
		v.drawCountdown(m)
		v.drawPanel(m)
	}
}

func (v *view) Hints(now stage.Moment) (hints []ui.Hint) {
	m := v.see(now)
	if seat, ok := m.driver(); ok {
		hints = steeringHints(m)
		if m.race.Cars[seat].OnGrid() && len(m.race.Course.Starts) > 1 {
			hints = append(hints, ui.Press("Other start", actionStart))
		}
		if m.race.CanUndo() {
			hints = append(hints, ui.Press("Undo", actionUndo))
		}
		if m.allowsHints() {
			hints = append(hints, ui.Press("Hint", actionHint))
		}
	}
	if v.lens.large {
		hints = append(hints, ui.Press("Map", actionMap))
	}
	return hints
}

func steeringHints(m moment) []ui.Hint {
	if !m.race.RealTime() {
		return []ui.Hint{ui.Keys("Choose", input.Arrows()...), ui.Keys("Drive", input.Confirm)}
	}
	if m.Mine.Count() == 1 {
		return []ui.Hint{ui.Keys("Hold on the beat", input.Arrows()...)}
	}
	w := wheels()
	return []ui.Hint{
		ui.Keys("Player 1", w[0][:]...), ui.Keys("Player 2", w[1][:]...), ui.Keys("Player 3", w[2][:]...),
	}[:min(m.Mine.Count(), len(w))]
}

// Close stops the searches.
func (v *view) Close() error {
	if v.advice != nil {
		v.advice.stop()
	}
	v.minimap.dispose()
	return nil
}
