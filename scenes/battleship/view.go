package battleship

import (
	"math/rand/v2"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

type view struct {
	stage.Env
	effects *effects.Effects
	analyst *rules.Analyst
	layout  layout
	seconds float64 // since the view opened

	audience audience
	// shown is the battle as it is drawn. It lags behind the match while missiles fall.
	shown   *picture
	tick    int
	onTable entities.Seat // whose sea the table shows
	flight  flight
	blasts  []fireball
	saucer  saucer

	shipyard shipyard
	gunnery  [2]gunnery
	advising bool
}

func newView(env stage.Env) stage.View {
	v := &view{Env: env, effects: effects.New(env.Comfort), analyst: rules.NewAnalyst()}
	v.audience.seated = entities.Watcher
	// Not from the match's seed: a view in a room has none, and a fleet must not follow from it.
	v.shipyard = shipyard{seat: entities.Watcher, random: physics.Rand(rand.Uint64())}
	for seat := range v.gunnery {
		v.gunnery[seat] = gunnery{cursor: rules.Columns / 2, vessel: noVessel}
	}
	return v
}

func battleOf(m stage.Moment) *rules.Battle { return m.Match.State.(*rules.Battle) }

// Control implements stage.View.
func (v *view) Control(m stage.Moment, submit func(entities.Input)) {
	switch {
	case v.audience.curtain:
		v.controlCurtain(m)
	case v.placing(m):
		v.controlShipyard(submit)
	default:
		if v.Input.Pressed(advise) {
			v.advising = !v.advising
			v.Tick()
		}
		if v.aiming(m) {
			v.controlGunnery(m, submit)
		}
	}
}

// onTurn reports whether the match waits for the person at the screen.
func (v *view) onTurn(m stage.Moment) bool { return (m.Awaited & m.Mine).Has(v.audience.near) }

func (v *view) placing(m stage.Moment) bool { return battleOf(m).Phase == rules.Placing && v.onTurn(m) }

// aiming holds between turns too, so that the next shot can be lined up.
func (v *view) aiming(m stage.Moment) bool {
	phase := battleOf(m).Phase
	return m.Mine.Has(v.audience.near) && (phase == rules.Firing || phase == rules.Answering)
}

// Update implements stage.View.
func (v *view) Update(m stage.Moment) {
	v.seconds += m.Seconds
	v.layout = newLayout(m.Area, v.Demo)
	switch changed := v.audience.follow(m, v.flight.settled()); {
	case v.shown == nil || m.Jumped || changed:
		v.cut(m)
	case m.Match.Tick() != v.tick || len(m.Events) > 0:
		v.launch(m)
	}
	v.tick, v.onTable = m.Match.Tick(), v.tabled(m)
	if v.placing(m) && v.shipyard.seat != v.audience.near {
		v.openShipyard(m)
	}
	v.fly(m.Seconds)
	v.burn(m.Seconds)
	v.effects.Update(m.Seconds)
}

// cut shows the present at once, with nothing in the air.
func (v *view) cut(m stage.Moment) {
	v.shown = v.picture(m)
	v.flight, v.blasts, v.saucer = flight{age: lingerSeconds}, nil, saucer{}
	v.effects.Clear()
}

// Draw implements stage.View.
func (v *view) Draw(m stage.Moment) {
	if v.audience.curtain {
		v.drawCurtain(m)
		return
	}
	v.Through(v.effects.Shaken(gfx.Transform{Scale: 1}), func() {
		if !v.Demo {
			v.drawBanner(m)
			v.drawTable(m)
			v.drawConsole(m)
		}
		for seat := range entities.Seat(2) {
			v.drawPanel(m, seat)
		}
		v.drawFlight()
		v.drawBlasts()
		v.drawSaucer()
		v.effects.Draw(v.Canvas)
	})
	v.effects.DrawFlash(v.Canvas, m.Area)
}

// Hints implements stage.View. Most keys are on the console's buttons.
func (v *view) Hints(m stage.Moment) []ui.Hint {
	switch {
	case v.audience.curtain:
		return []ui.Hint{ui.Keys("Ready", input.Confirm)}
	case v.placing(m):
		return []ui.Hint{ui.Keys("Move", input.Arrows()...), ui.Keys("Vessel", previous, next)}
	case !v.aiming(m):
		return []ui.Hint{ui.Press("Bot's advice", advise)}
	}
	hints := []ui.Hint{ui.Keys("Aim", input.Arrows()...), ui.Press("Fire", input.Confirm)}
	if v.gunnery[v.audience.near].tool.manoeuvres() {
		hints[1].Label = "Confirm"
	}
	if battleOf(m).Arsenal {
		hints = append(hints, ui.Keys("Arsenal", previous, next))
	}
	return append(hints, ui.Press("Bot's advice", advise))
}

func (v *view) layerColour(layer rules.Layer) gfx.Colour {
	return v.Team([rules.Layers]gfx.Team{gfx.Amber, gfx.Green, gfx.Violet}[layer])
}
