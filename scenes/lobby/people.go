package lobby

import (
	"quintet/entities"
	"quintet/netplay"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const personHeight = 38.0

func (l *Lobby) nameOf(member netplay.Member) string {
	if member.Name != "" {
		return member.Name
	}
	return l.app.Tf("Player %d", member.ID)
}

// peopleHeight is what drawPeople needs to name so many.
func peopleHeight(count int) float64 {
	return 3*ui.Gap + gfx.LineHeight(gfx.Style{Size: gfx.Small}) + personHeight*float64(count) + 1
}

func (l *Lobby) drawPeople(area gfx.Rect) {
	app := l.app
	app.Panel(area)
	area = area.Grow(-ui.Gap * 1.5)
	caption := gfx.Style{Size: gfx.Small, Colour: gfx.Muted}
	app.TextIn(app.Tf("People here: %d", l.state.Present), gfx.CutTop(&area, gfx.LineHeight(caption)), caption)
	for _, member := range l.state.Members {
		if area.Height() >= personHeight {
			l.drawPerson(member, gfx.CutTop(&area, personHeight))
		}
	}
}

func (l *Lobby) drawPerson(member netplay.Member, row gfx.Rect) {
	app := l.app
	emblem := gfx.CutLeft(&row, 30).Centre()
	if member.Seat != entities.Watcher {
		team := l.form.Game.Team(member.Seat)
		app.Emblem(team, emblem, 9, app.Team(team))
	}
	note := gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right}
	app.TextIn(app.Tf("%d ms", member.Ping.Milliseconds()), gfx.CutRight(&row, 84), note)

	status := ""
	switch {
	case member.Away:
		status, note.Colour = app.T("Away"), gfx.Danger
	case member.Ready:
		status, note.Colour = app.T("Ready"), gfx.Good
	case member.ID == l.state.Host:
		status = app.T("Host")
	case member.Seat == entities.Watcher:
		status = app.T("Watching")
	}
	app.TextIn(status, gfx.CutRight(&row, 130), note)
	app.TextIn(l.nameOf(member), row, gfx.Style{Bold: member.ID == l.state.Me})
}
