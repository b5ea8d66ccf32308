package battleship

import (
	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// audience is who is at the screen, and so what it may show.
type audience struct {
	// near is the side whose shots the table shows.
	near entities.Seat
	// sees are the seats whose fleets may be drawn.
	sees entities.Seats

	// When two people share the screen, seated is the one who last lifted the
	// curtain, and missed is what has happened that the other has yet to watch.
	seated  entities.Seat
	curtain bool
	missed  []entities.Event
}

// follow works out who is looking, and reports whether that has changed.
func (a *audience) follow(m stage.Moment, settled bool) bool {
	near, sees, battle := a.near, a.sees, battleOf(m)
	people := m.Match.Setup.Humans()
	switch {
	case m.Mine.Count() == 2:
		a.shareScreen(m, settled)
	case m.Mine != 0:
		a.near, a.sees = m.Mine.First(), m.Mine
	case battle.Sides[0].Sea == nil != (battle.Sides[1].Sea == nil) && battle.Phase != rules.Over:
		// The replay of one side's view.
		if a.near = 0; battle.Sides[0].Sea == nil {
			a.near = 1
		}
		a.sees = entities.SeatsOf(a.near)
	case battle.Phase == rules.Over && a.sees != 0:
	case people == 0:
		a.sees = entities.SeatsOf(0, 1)
	case people.Count() == 1:
		// The replay may be of a match that will be continued.
		a.near, a.sees = people.First(), people
	}
	return a.near != near || a.sees != sees
}

func (a *audience) shareScreen(m stage.Moment, settled bool) {
	a.missed = append(a.missed, m.Events...)
	due := m.Awaited.First()
	if a.seated == entities.Watcher && m.Match.Tick() == 0 && m.Awaited.Count() == 2 {
		a.seated = due // There is nothing to hide yet.
	}
	if due != entities.Watcher && due != a.seated && settled && len(m.Events) == 0 {
		a.curtain, a.near, a.sees = true, due, 0
	} else if a.seated != entities.Watcher && !a.curtain {
		a.near, a.sees = a.seated, entities.SeatsOf(a.seated)
	}
}

// controlCurtain seats the next person, and lets them watch what fell on them.
func (v *view) controlCurtain(m stage.Moment) {
	if !v.Input.Pressed(input.Confirm) {
		return
	}
	a := &v.audience
	a.curtain, a.seated, a.sees = false, a.near, entities.SeatsOf(a.near)
	v.Chime()
	v.cut(m)
	m.Events, a.missed = a.missed, nil
	v.launch(m)
}

func (v *view) drawCurtain(m stage.Moment) {
	const folds = 24
	team := v.Game.Team(v.audience.near)
	colour := v.Team(team)
	for i := range folds {
		fold := gfx.Cell(m.Area, folds, 1, i, 0)
		v.Gradient(fold, 0, gfx.Panel.Mix(colour, 0.1+0.04*float64(i%2)), gfx.Ground)
	}
	area := physics.RectAround(m.Area.Centre(), min(m.Area.Width()-2*ui.Margin, 720), 330)
	badge := gfx.CutTop(&area, 120).Centre()
	v.Glow(badge, 130, colour.Fade(0.35))
	v.Emblem(team, badge, 36, colour)
	v.TextIn(v.Tf("Over to %s", v.PlayerName(m.Match, v.audience.near)), gfx.CutTop(&area, 70),
		gfx.Style{Size: gfx.Title, Bold: true, Align: gfx.Centre})
	v.TextIn(v.T("Your fleet stays hidden until you are ready."), gfx.CutTop(&area, 44), gfx.Style{Colour: gfx.Muted, Align: gfx.Centre})
	v.Button(physics.RectAround(area.Centre(), 260, ui.RowHeight+ui.Gap), ui.Button{Label: v.T("Ready"), Action: input.Confirm, Lit: true})
}
