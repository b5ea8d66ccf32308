package drones

import (
	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// view is the battle on the screen. Its parts are made by the first Update.
type view struct {
	stage.Env
	layout   layout
	camera   camera
	scenery  *scenery
	army     army
	carnage  carnage
	speaker  speaker
	history  history
	minimap  minimap
	chosen   choice
	headline headline
}

func battleOf(m stage.Moment) *war.Battle { return m.Match.State.(*war.Battle) }

func (v *view) start(b *war.Battle) {
	v.scenery = newScenery(b.Scenario)
	v.camera = newCamera(b.Scenario, v.Comfort)
	v.army = newArmy(b.Scenario)
	v.carnage.Effects = effects.New(v.Comfort)
	v.speaker.Mixer = v.Sound
}

func (v *view) Control(m stage.Moment, submit func(entities.Input)) {
	v.command(m, submit)
	v.inspect(battleOf(m))
	v.steerCamera(battleOf(m))
}

func (v *view) Update(m stage.Moment) {
	b := battleOf(m)
	if v.scenery == nil {
		v.start(b)
	}
	if m.Jumped {
		v.carnage.clear()
	}
	v.layout = layOut(m, v.Demo)
	v.history.record(b)
	v.chosen.track(b)
	v.camera.director.mine = m.Mine
	v.camera.update(b, v.layout.field, v.chosen.drone(b), m.Fraction)
	v.placeInspector()
	v.army.age(m.Seconds)
	v.carnage.update(m.Seconds)
	v.speaker.update()
	v.headline.update()
	v.countDown(b)
	for _, event := range m.Events {
		v.react(m, event)
	}
}

func (v *view) Draw(m stage.Moment) {
	b := battleOf(m)
	v.chosen.track(b)
	v.Clip(v.layout.field, func() {
		world := v.carnage.Shaken(v.camera.Transform())
		v.Through(world, func() { v.drawField(m, world.Inverse().Rect(v.layout.field)) })
	})
	if v.Demo {
		return
	}
	v.drawSidebar(m)
	v.drawCommands(m)
	v.drawInspector(b)
	v.drawHeadline()
	v.drawMinimap(b)
}

func (v *view) drawField(m stage.Moment, visible gfx.Rect) {
	b := battleOf(m)
	v.drawMeadow(b.Scenario, visible)
	v.carnage.drawWrecks(v.Canvas, visible)
	v.drawCastles(b)
	v.scenery.draw(v.Canvas, visible)
	v.drawArmies(m, visible)
	v.carnage.draw(v.Canvas)
	v.drawFocus(b, m.Fraction)
	v.drawChosen(b, m.Fraction)
}

func (v *view) Hints(stage.Moment) []ui.Hint {
	hints := []ui.Hint{ui.Keys("Pan", input.Arrows()...), ui.Keys("Zoom", zoomOut, zoomIn), ui.Press("Camera", nextCamera)}
	switch {
	case v.Input.Device == input.Gamepad:
		return hints
	case v.chosen.active:
		return append(hints, ui.Press("Follow", follow))
	}
	return append(hints, ui.Keys("Inspect", nextDrone))
}

func (v *view) Summary(m stage.Moment) stage.Summary {
	b := battleOf(m)
	summary := stage.Summary{Headline: v.T("Nobody wins")}
	if winner := b.Outcome().Winners.First(); winner != entities.Watcher {
		summary.Headline, summary.Colour = v.Wins(winner, v.PlayerName(m.Match, winner))
	}
	for seat, side := range b.Sides {
		summary.Rows = append(summary.Rows, stage.Row{
			Seat: entities.Seat(seat), Label: v.PlayerName(m.Match, entities.Seat(seat)),
			Value: v.Tf("Kills: %d   Left: %d", side.Kills, side.Alive()),
		})
	}
	summary.Rows = append(summary.Rows, stage.Fact(v.T("Time"), clock(b.Elapsed())))
	return summary
}

// Close frees the view's images.
func (v *view) Close() error {
	v.army.points.free()
	v.minimap.points.free()
	return nil
}

func (v *view) emblem(team war.Team) gfx.Team { return v.Game.Team(entities.Seat(team)) }

func (v *view) colour(team war.Team) gfx.Colour { return v.SeatColour(entities.Seat(team)) }

func (v *view) colours() (colours [war.Teams]gfx.Colour) {
	for team := range colours {
		colours[team] = v.colour(war.Team(team))
	}
	return colours
}

func (v *view) teamName(team war.Team) string { return v.Game.Label(v.Locale, team.String()) }

func clock(ticks int) string { return ui.Clock(ticks / war.TicksPerSecond) }
