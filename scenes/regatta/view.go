package regatta

import (
	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// view is the regatta's stage.View.
type view struct {
	stage.Env
	chart   *chart
	ships   []ship
	helms   []helm // by seat
	lookout lookout
	effects *effects.Effects
	cues    []cue

	round      int           // the one that ships show
	focus      entities.Seat // whose deck, sight and checkpoints are shown
	chosen     bool          // the watcher picked the focus, so it stays put
	underWay   bool          // rounds go by without being asked for
	turningFor int           // frames that a key has turned the ship
	deckOpen   bool
	clock      float64 // seconds, for what moves whatever the match does
	layout     layout
	points     []gfx.Vec // scratch
}

// moment is a stage.Moment with its state unwrapped.
type moment struct {
	stage.Moment
	*regatta.State
}

func unwrap(m stage.Moment) moment { return moment{m, m.Match.State.(*regatta.State)} }

// helmed returns the ships that are sailed by hand from this window.
func (m moment) helmed() entities.Seats { return m.Mine & m.Sailing() }

func (m moment) isBattle() bool { return m.Course.Goal.Mode == regatta.Battle }

func newView(env stage.Env) stage.View {
	return &view{Env: env, effects: effects.New(env.Comfort), round: -1}
}

func (v *view) Control(now stage.Moment, submit func(entities.Input)) {
	m := unwrap(now)
	if v.Input.Pressed(showDeck) {
		v.deckOpen = !v.deckOpen
		v.Tick()
	}
	v.controlLookout(m)
	if m.helmed().Has(v.focus) {
		v.controlHelm(m, submit)
	} else {
		v.chooseShip(m)
	}
}

func (v *view) Update(now stage.Moment) {
	m := unwrap(now)
	if v.chart == nil {
		v.launch(m)
	}
	if m.Jumped {
		v.cues = v.cues[:0]
		v.effects.Clear()
	}
	if m.Round != v.round || m.Jumped {
		v.playCues(m, 1)
		for seat := range v.ships {
			v.ships[seat].follow(m.State, entities.Seat(seat), m.Round == v.round+1)
			v.helms[seat].standDown(m.State, entities.Seat(seat))
			v.mindReefs(m, entities.Seat(seat))
		}
		v.round = m.Round
	}
	for seat := range v.ships {
		v.ships[seat].settle(&m.Vessels[seat], m.Fraction)
	}
	v.chooseFocus(m)
	// Once its orders are given, the path that they promise stays on show.
	if (m.helmed() & m.Awaited).Has(v.focus) {
		v.helms[v.focus].forecast(m.State, v.focus)
	}
	v.layOut(m)
	v.aimCamera(m)
	v.queueCues(m)
	v.playCues(m, m.Fraction)
	// Effects die away even in a pause, where stepping would pile them up.
	v.effects.Update(max(m.Seconds, shell.FrameSeconds))
	if m.Seconds > 0 && !v.Comfort.ReducedMotion {
		v.clock += shell.FrameSeconds
	}
}

func (v *view) launch(m moment) {
	v.chart = newChart(m.Course)
	v.lookout = newLookout()
	v.ships = make([]ship, len(m.Vessels))
	for range m.Vessels {
		v.helms = append(v.helms, newHelm(m.State))
	}
	v.focus = max(0, m.Mine.First())
	v.deckOpen = !v.Demo && m.Mine == 0 && !gfx.Portrait(m.Area)
}

func (v *view) Draw(now stage.Moment) {
	m := unwrap(now)
	lens := v.lens()
	v.drawWater(m, lens)
	v.drawSight(m, lens)
	v.drawStreams(m, lens)
	v.drawWakes(m, lens)
	v.drawReefs(m, lens)
	v.drawCheckpoints(m, lens)
	v.drawWind(m, lens)
	if m.helmed().Has(v.focus) {
		v.drawForecast(m, lens)
	}
	v.drawShots(m, lens)
	v.drawShips(m, lens)
	v.Through(lens.Transform, func() { v.effects.Draw(v.Canvas) })
	if v.Demo {
		return
	}
	v.effects.DrawFlash(v.Canvas, m.Area)
	v.drawBearing(m, lens)
	v.Layer()
	v.drawInstruments(m, lens)
}

func (v *view) Hints(now stage.Moment) []ui.Hint {
	m := unwrap(now)
	looks := []ui.Hint{ui.Press("Deck", showDeck), ui.Keys("Chart", showChart)}
	if !m.helmed().Has(v.focus) {
		hints := []ui.Hint{ui.Keys("Zoom", moreOars, fewerOars)}
		if len(m.Vessels) > 1 {
			hints = append(hints, ui.Keys("Ship", toPort, toStarboard))
		}
		return append(hints, looks...)
	}
	hints := []ui.Hint{ui.Keys("Turn", toPort, toStarboard), ui.Press("Sail a round", sailRound)}
	switch {
	case v.underWay:
		hints = append(hints, ui.Press("Heave to", keepSailing))
	case m.helmed().Count() == 1:
		hints = append(hints, ui.Press("Keep sailing", keepSailing))
	}
	return append(hints, looks...)
}

func (v *view) name(m moment, seat entities.Seat) string {
	if name := m.Match.Setup.Players[seat].Name; name != "" {
		return name
	}
	if m.Mine == entities.SeatsOf(seat) {
		return v.T("You")
	}
	return v.Tf("Ship %d", int(seat)+1)
}
