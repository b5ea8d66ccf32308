package drones

import (
	"strconv"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const barHeight = 8.0

func (v *view) drawSidebar(m stage.Moment) {
	b := battleOf(m)
	v.Rect(v.layout.sidebar, 0, gfx.Ground.Mix(gfx.Panel, 0.6))
	status := v.layout.status
	gfx.CutBottom(&status, ui.Gap/2)
	v.TextIn(clock(b.Elapsed()), gfx.CutLeft(&status, 80), gfx.Style{Bold: true})
	v.Hotspot(status, nextCamera)
	v.TextIn(v.T(v.camera.mode.label()), status, gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
	for team := range war.Team(war.Teams) {
		v.drawTeam(m, team, v.layout.teams[team])
	}
	v.drawChart(b, v.layout.chart)
}

// drawTeam shows a team's name, gold and drones, and a bar with a part for each squad.
func (v *view) drawTeam(m stage.Moment, team war.Team, area gfx.Rect) {
	side, colour, ink := &battleOf(m).Sides[team], v.colour(team), gfx.Ink
	if side.Alive() == 0 {
		colour, ink = colour.Mix(gfx.Panel, 0.6), gfx.Muted.Fade(0.6)
	}
	line := gfx.CutTop(&area, 32)
	v.Emblem(v.emblem(team), gfx.CutLeft(&line, 18).Centre(), 8, colour)
	gfx.CutLeft(&line, ui.Gap/2)
	if side.Alive() == 0 {
		v.TextIn(v.T("Out"), gfx.CutRight(&line, 120), gfx.Style{Size: gfx.Small, Colour: ink, Align: gfx.Right})
	} else {
		v.TextIn(strconv.Itoa(side.Alive()), gfx.CutRight(&line, 68), gfx.Style{Colour: colour, Align: gfx.Right, Bold: true})
		purse := gfx.CutRight(&line, 72)
		v.drawCoin(gfx.CutLeft(&purse, 18).Centre())
		v.TextIn(strconv.Itoa(side.Gold), purse, gfx.Style{Size: gfx.Small, Colour: gfx.Gold})
	}
	v.TextIn(v.PlayerName(m.Match, entities.Seat(team)), line, gfx.Style{Size: gfx.Small, Colour: ink, Bold: true})

	bar := gfx.CutTop(&area, barHeight)
	v.Meter(bar, 0, colour)
	perDrone := bar.Width() / float64(v.history.most)
	for squad, members := range side.Members {
		if members > 0 {
			v.Rect(gfx.CutLeft(&bar, perDrone*float64(members)), barHeight/2, colour.Mix(gfx.Panel, 0.3*float64(squad)))
		}
	}
}

func (v *view) drawCoin(at gfx.Vec) {
	v.Circle(at, 6, gfx.Gold)
	v.Ring(at, 3.4, 1.2, gfx.Gold.Mix(gfx.Black, 0.4))
}
