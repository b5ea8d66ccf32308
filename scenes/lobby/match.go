package lobby

import (
	"time"

	"quintet/netplay"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// round is one match of the room. Once the room has moved on, perhaps to
// another game, it has nothing more to show.
type round struct {
	netplay.Session
	lobby  *Lobby
	number int
}

func (r round) Update(elapsed time.Duration) {
	r.Session.Update(elapsed)
	r.lobby.updated = true
}

func (r round) Read(read func(netplay.Frame)) {
	if r.lobby.room.Round() == r.number {
		r.Session.Read(read)
	}
}

// Close leaves the room open.
func (r round) Close() {}

func (l *Lobby) showMatch() {
	if game, found := l.gameInPlay(); found {
		l.app.Push(stage.New(l.app, game, round{l.room, l, l.round}, stage.Options{Choices: l.matchChoices}))
	}
}

func (l *Lobby) gameInPlay() (stage.Game, bool) {
	name := ""
	l.room.Read(func(frame netplay.Frame) { name = frame.Match.Setup.Game })
	game, err := l.games.Find(name)
	return game, err == nil
}

func (l *Lobby) matchChoices(over bool) []ui.Item {
	app := l.app
	var items []ui.Item
	switch {
	case over:
		items = append(items, l.readyItem(app.T("Rematch")))
	case l.state.Hosting():
		items = append(items, ui.Item{Label: app.T("End the match for everyone"), Do: l.ask(netplay.Stop())})
	}
	return append(items, ui.Item{Label: app.T("Go to the lobby"), Do: app.Pop}, ui.Item{Label: app.T("Leave the room"), Do: l.leave})
}

func (l *Lobby) keepReplay() {
	if l.state.Phase != netplay.Finished || l.kept == l.room.Round() {
		return
	}
	file := l.room.ReplayFile()
	if game, found := l.gameInPlay(); found && file != nil {
		l.kept = l.room.Round()
		l.app.Warn(l.app.Store.AddReplay(game.Name(), file))
	}
}
