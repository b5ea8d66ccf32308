package lobby

import (
	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// Network is how this window reaches others.
type Network struct {
	Games stage.Games
	// Hosting has what every room that this window hosts is opened with.
	Hosting host.Options
	// OnHost, if set, is told the invitation of each such room.
	OnHost func(invitation invite.Address)
}

// Join returns the scene of the room at an address.
func (n Network) Join(app *shell.App, address invite.Address, watch bool) shell.Scene {
	return New(app, n.Games, client.Join(n.Games.Catalog(), address, client.Options{Name: app.Settings.Name, Watch: watch}))
}

// Host opens a port and a room with a match on offer, and returns its scene.
func (n Network) Host(app *shell.App, setup entities.Setup) (shell.Scene, error) {
	options := n.Hosting
	options.Name, options.Setup = app.Settings.Name, setup
	options.Watch = len(setup.Players) > 0 && setup.Humans() == 0
	room, err := host.Open(n.Games.Catalog(), options)
	if err != nil {
		return nil, err
	}
	if n.OnHost != nil {
		n.OnHost(room.Invitation())
	}
	return New(app, n.Games, room), nil
}

// Invite opens a room for a match that was set up for this window alone: here
// if this platform can host, and else on the last server used.
func (n Network) Invite(app *shell.App, setup entities.Setup) {
	setup.Players = nil // The room seats whoever comes.
	if host.Possible {
		launch.Show(app)(n.Host(app, setup))
		return
	}
	withServer(app, func(server invite.Address) {
		game, err := n.Games.Find(setup.Game)
		if !app.Warn(err) {
			n.create(app, server).Ask(netplay.Choose(choiceOf(game, setup)))
		}
	})
}

func (n Network) create(app *shell.App, server invite.Address) netplay.Room {
	room := client.Create(n.Games.Catalog(), server, client.Options{Name: app.Settings.Name})
	app.Push(New(app, n.Games, room))
	return room
}

// withServer calls use with the last server used, and asks for one if there is none.
func withServer(app *shell.App, use func(server invite.Address)) {
	if server, err := invite.Parse(app.Settings.Server); err == nil {
		use(server)
		return
	}
	askServer(app, use)
}

func askServer(app *shell.App, use func(server invite.Address)) {
	app.Push(&shell.Prompt{App: app, Title: app.T("Server address"), Text: app.Settings.Server, Limit: maxAddressLength, Done: func(text string) {
		if server, err := invite.Parse(text); !app.Warn(err) {
			rememberServer(app, server)
			use(server)
		}
	}})
}

func rememberServer(app *shell.App, server invite.Address) {
	app.Settings.Server = server.Page()
	app.SaveSettings()
}
