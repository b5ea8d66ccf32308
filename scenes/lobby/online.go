package lobby

import (
	"context"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/scenes/launch"
	"quintet/scenes/settings"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const (
	maxAddressLength = 200
	listTimeout      = 5 * time.Second
)

// online is the screen that finds or opens a room.
type online struct {
	Network
	app    *shell.App
	server invite.Address
	listed []netplay.Listing
	coming chan []netplay.Listing
}

// Screen returns the screen that finds or opens a room.
func (n Network) Screen(app *shell.App) shell.Scene {
	o := &online{Network: n, app: app}
	o.refresh()
	return &shell.Listing{App: app, Title: "Play online", Items: o.items, OnResume: o.refresh}
}

// refresh asks the last server used for its listed rooms. One that does not answer has none.
func (o *online) refresh() {
	server, err := invite.Parse(o.app.Settings.Server)
	if err != nil {
		return
	}
	coming := make(chan []netplay.Listing, 1)
	o.server, o.listed, o.coming = server, nil, coming
	go func() {
		ctx, cancel := context.WithTimeout(o.app.Context(), listTimeout)
		defer cancel()
		listed, _ := client.List(ctx, server)
		coming <- listed
	}()
}

func (o *online) items() []ui.Item {
	app := o.app
	select {
	case o.listed = <-o.coming:
	default:
	}
	var items []ui.Item
	if host.Possible {
		items = append(items, ui.Item{Label: app.T("Host a room on this computer"), Primary: true, Do: func() {
			launch.Show(app)(o.Host(app, entities.Setup{}))
		}})
	}
	items = append(items,
		ui.Item{Label: app.T("Join by link, address or code"), Do: o.askRoom},
		ui.Item{Label: app.T("Create a room on the server"), Do: func() {
			withServer(app, func(server invite.Address) { o.create(app, server) })
		}},
		ui.Item{Label: app.T("Server"), Value: o.server.Host, Do: func() { askServer(app, func(invite.Address) { o.refresh() }) }},
		settings.NameItem(app, func(string) {}))
	for _, listing := range o.listed {
		items = append(items, o.roomItem(o.server, listing))
	}
	return items
}

func (o *online) roomItem(server invite.Address, listing netplay.Listing) ui.Item {
	app := o.app
	item := ui.Item{Label: listing.Game, Value: app.Tf("Free seats: %d", listing.Free), Do: func() {
		app.Push(o.Join(app, server.WithCode(listing.Code), false))
	}}
	if game, err := o.Games.Find(listing.Game); err == nil {
		item.Label = app.T(game.Title)
	}
	if listing.Host != "" {
		item.Label += "  ·  " + listing.Host
	}
	if listing.Playing {
		item.Value = app.T("In play; you can watch")
	}
	return item
}

func (o *online) askRoom() {
	app := o.app
	app.Push(&shell.Prompt{App: app, Title: app.T("Link, address or code"), Limit: maxAddressLength, Done: func(text string) {
		if code, err := invite.ParseCode(text); err == nil {
			withServer(app, func(server invite.Address) { app.Push(o.Join(app, server.WithCode(code), false)) })
		} else if address, err := invite.Parse(text); !app.Warn(err) {
			rememberServer(app, address)
			app.Push(o.Join(app, address, false))
		}
	}})
}
