// Package lobby has the screens of playing together: finding or opening a room,
// and the room itself between its matches. It knows no game.
package lobby

import (
	"reflect"

	"quintet/netplay"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/setup"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	listWidth = 600.0
	// uprightPeople is the most who are named on an upright screen. The seats name the rest.
	uprightPeople = 4
)

// Lobby is the scene of a room. It puts each of the room's matches on a stage over itself.
type Lobby struct {
	app   *shell.App
	games stage.Games
	room  netplay.Room

	state      netplay.Lobby
	form       *setup.Form // of state.Choice; nil until the room has answered
	list       ui.List
	invitation invitation
	round      int  // the last match put on the stage
	kept       int  // the last match stored among the recent replays
	updated    bool // the stage has updated the room in this frame
	failed     bool
}

// New returns the scene of a room, which it leaves when it closes.
func New(app *shell.App, games stage.Games, room netplay.Room) *Lobby {
	return &Lobby{app: app, games: games, room: room, list: ui.List{Roomy: true}}
}

// Tend follows the room, whichever scene is on top.
func (l *Lobby) Tend() {
	if !l.updated {
		l.room.Update(shell.FrameTime)
	}
	l.updated = false
	before := l.state
	if l.state = l.room.Lobby(); !reflect.DeepEqual(before, l.state) {
		l.app.Stir()
	}
	if l.state.Choice.Game != "" && (l.form == nil || !sameChoice(before.Choice, l.state.Choice)) {
		l.showChoice()
	}
	if l.state.Present > before.Present && before.Me != 0 {
		l.app.Chime()
	}
	for _, refusal := range l.room.Notices() {
		l.app.Warn(explain(l.app, refusal))
	}
	l.keepReplay()
	switch err := l.room.Err(); {
	case err != nil && !l.failed:
		l.fail(err)
	case l.room.Round() != l.round:
		l.round = l.room.Round()
		l.app.PopTo(l)
		l.showMatch()
	}
}

func (l *Lobby) fail(err error) {
	l.failed = true
	l.app.PopTo(l)
	title := l.app.T("The room is gone")
	if l.state.Me == 0 {
		title = l.app.T("Could not join")
	}
	l.app.Replace(&shell.Question{App: l.app, Title: title, Text: explain(l.app, err).Error(), Answers: []ui.Item{
		{Label: l.app.T("Back"), Do: l.app.Pop, Primary: true},
	}})
}

// Update works the list.
func (l *Lobby) Update() {
	if l.app.Input.Pressed(input.Back) {
		l.confirmLeaving()
		return
	}
	if l.app.Input.Pressed(copyLink) {
		l.copyInvitation()
	}
	l.list.Update(l.app.Kit, l.items())
}

func (l *Lobby) confirmLeaving() {
	if l.state.Present <= 1 {
		l.leave()
		return
	}
	app := l.app
	app.Push(&shell.Question{App: app, Title: app.T("Leave the room?"), Text: app.T("Others are still here."), Answers: []ui.Item{
		{Label: app.T("Stay"), Do: app.Pop, Primary: true}, {Label: app.T("Leave"), Do: l.leave},
	}})
}

func (l *Lobby) leave() {
	l.app.PopTo(l)
	l.app.Pop()
}

// Draw draws the choices beside the invitation and the people.
func (l *Lobby) Draw() {
	app, items := l.app, l.items()
	area := app.Page(append(l.list.Hints(items), ui.Press("Leave", input.Back)))
	if l.form == nil {
		app.TextIn(app.T("Connecting…"), area, gfx.Style{Align: gfx.Centre, Colour: gfx.Muted})
		return
	}
	app.Heading(app.T(l.form.Game.Title), &area)
	var list gfx.Rect
	if gfx.Portrait(area) {
		list = gfx.CutBottom(&area, area.Height()-invitationHeight-2*ui.Gap-peopleHeight(min(len(l.state.Members), uprightPeople)))
		gfx.CutBottom(&area, ui.Gap)
	} else {
		list = gfx.CutLeft(&area, listWidth)
		gfx.CutLeft(&area, ui.Margin)
	}
	app.Panel(list)
	l.list.Draw(app.Kit, items, list.Grow(-ui.Gap))
	l.invitation.draw(app.Kit, l.room.Invitation(), gfx.CutTop(&area, invitationHeight))
	gfx.CutTop(&area, ui.Gap)
	l.drawPeople(area)
}

// Still is always true: Tend tells of those who come and go.
func (l *Lobby) Still() bool { return true }

// Close leaves the room.
func (l *Lobby) Close() {
	l.failed = true
	l.room.Close()
}
