package lobby

import (
	"context"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/netplay/nearby"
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
	// Tab is set in a browser.
	Tab Tab

	// List returns a server's listed rooms, and OffersPage whether a browser can play there.
	List       func(ctx context.Context, server invite.Address) ([]netplay.Listing, error)
	OffersPage func(ctx context.Context, server invite.Address) (bool, error)
	// Browse, if set, finds the servers of the local network. Only the online screen calls it.
	Browse func(ctx context.Context) []nearby.Server
}

// Join returns the scene of the room at an address.
func (n Network) Join(app *shell.App, address invite.Address, watch bool) shell.Scene {
	options := client.Options{Name: app.Settings.Name, Watch: watch}
	if n.Tab != nil {
		options.Token = n.Tab.Token(address)
	}
	return n.lobby(app, n.keepInTab(client.Join(n.Games.Catalog(), address, options)))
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
	return n.lobby(app, room), nil
}

// Invite opens a room for a match that was set up for this window alone: here
// if this platform can host, and else on the server.
func (n Network) Invite(app *shell.App, setup entities.Setup) {
	setup.Players = nil // The room seats whoever comes.
	if host.Possible {
		launch.Show(app)(n.Host(app, setup))
		return
	}
	n.withServer(app, func(server invite.Address) {
		game, err := n.Games.Find(setup.Game)
		if !app.Warn(err) {
			n.create(app, server).Ask(netplay.Choose(choiceOf(game, setup)))
		}
	})
}

func (n Network) create(app *shell.App, server invite.Address) netplay.Room {
	room := n.keepInTab(client.Create(n.Games.Catalog(), server, client.Options{Name: app.Settings.Name}))
	app.Push(n.lobby(app, room))
	return room
}

func (n Network) lobby(app *shell.App, room netplay.Room) *Lobby {
	l := New(app, n.Games, room)
	address := room.Invitation()
	go func() {
		ctx, cancel := context.WithTimeout(app.Context(), askTimeout)
		defer cancel()
		if offered, err := n.OffersPage(ctx, address); err == nil {
			app.Post(func() { l.invitation.asked, l.invitation.forBrowsers = true, offered })
		}
	}()
	return l
}

// server returns the page's own server, or else the last one used.
func (n Network) server(app *shell.App) (server invite.Address, known bool) {
	if server, served := n.pageServer(); served {
		return server, true
	}
	server, err := invite.Parse(app.Settings.Server)
	return server, err == nil
}

// withServer calls use with the server, and asks for one if there is none.
func (n Network) withServer(app *shell.App, use func(server invite.Address)) {
	if server, known := n.server(app); known {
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
