package lobby

import (
	"context"
	"slices"
	"time"

	"quintet/entities"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/netplay/nearby"
	"quintet/scenes/launch"
	"quintet/scenes/settings"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const maxAddressLength = 200

// online is the screen that finds or opens a room.
type online struct {
	shell.Listing
	network   Network
	found     findings
	searching bool
	searchAt  time.Time
}

// Screen returns the screen that finds or opens a room.
func (n Network) Screen(app *shell.App) shell.Scene {
	o := &online{network: n}
	o.Listing = shell.Listing{App: app, Title: "Play online", Items: o.items, OnResume: func() { o.searchAt = time.Time{} }}
	return o
}

// Update searches again and again, but only while this screen is on top.
func (o *online) Update() {
	if !o.searching && time.Now().After(o.searchAt) {
		o.searching = true
		var chosen []invite.Address
		if server, known := o.network.server(o.App); known {
			chosen = append(chosen, server)
		}
		go o.search(o.Context(), chosen)
	}
	o.Listing.Update()
}

func (o *online) search(ctx context.Context, chosen []invite.Address) {
	found := o.network.search(ctx, chosen)
	o.Post(func() { o.found, o.searching, o.searchAt = found, false, time.Now().Add(searchPause) })
}

func (o *online) items() []ui.Item {
	app, n := o.App, o.network
	var items []ui.Item
	if host.Possible {
		items = append(items, ui.Item{Label: app.T("Host a room on this computer"), Primary: true, Do: func() {
			launch.Show(app)(n.Host(app, entities.Setup{}))
		}})
	}
	items = append(items,
		ui.Item{Label: app.T("Create a room on the server"), Primary: !host.Possible, Do: func() {
			n.withServer(app, func(server invite.Address) { n.create(app, server) })
		}},
		ui.Item{Label: app.T("Join by link, address or code"), Do: func() { o.askRoom("") }})
	if _, served := n.pageServer(); !served {
		server, _ := n.server(app)
		items = append(items, ui.Item{Label: app.T("Server"), Value: server.Host, Do: func() { askServer(app, func(invite.Address) {}) }})
	}
	items = append(items, settings.NameItem(app, func(string) {}))
	for _, server := range o.found.servers {
		items = append(items, o.serverItems(server)...)
	}
	for _, room := range o.found.rooms {
		items = append(items, o.roomItem(room))
	}
	return items
}

func (o *online) serverItems(server nearby.Server) []ui.Item {
	app := o.App
	item := ui.Item{Label: app.Tf("Nearby: %s", server.Name)}
	switch {
	case !server.Window:
		item.Value, item.Do = app.T("Use this server"), func() { rememberServer(app, server.Address) }
		if app.Settings.Server == server.Address.Page() {
			item.Value = app.T("In use")
		}
	case slices.ContainsFunc(o.found.rooms, func(room foundRoom) bool { return room.address.Host == server.Address.Host }):
		return nil // Its one room has a row of its own.
	default:
		item.Value, item.Do = app.T("Enter its code"), func() { o.askCode(server.Address) }
	}
	return []ui.Item{item}
}

func (o *online) roomItem(room foundRoom) ui.Item {
	item := ui.Item{Label: room.Game, Value: o.Tf("Free seats: %d", room.Free), Do: func() { o.join(room.address) }}
	if game, err := o.network.Games.Find(room.Game); err == nil {
		item.Label = o.T(game.Title)
	}
	if room.Host != "" {
		item.Label += "  ·  " + room.Host
	}
	if room.Playing {
		item.Value = o.T("In play; you can watch")
	}
	return item
}

// Paste offers to join what was pasted.
func (o *online) Paste(text string) { o.askRoom(text) }

func (o *online) askRoom(pasted string) {
	app := o.App
	prompt := &shell.Prompt{App: app, Title: app.T("Link, address or code"), Limit: maxAddressLength, Done: func(text string) {
		if code, err := invite.ParseCode(text); err == nil {
			o.network.withServer(app, func(server invite.Address) { o.join(server.WithCode(code)) })
		} else if address, err := invite.Parse(text); !app.Warn(err) {
			rememberServer(app, address)
			o.join(address)
		}
	}}
	prompt.Paste(pasted)
	app.Push(prompt)
}

func (o *online) askCode(server invite.Address) {
	o.Push(&shell.Prompt{App: o.App, Title: o.T("Room code"), Limit: maxAddressLength, Done: func(text string) {
		if code, err := invite.ParseCode(text); !o.Warn(err) {
			o.join(server.WithCode(code))
		}
	}})
}

func (o *online) join(room invite.Address) {
	if server, served := o.network.pageServer(); served && server.Page() != room.Page() {
		o.network.Tab.Visit(room)
		return
	}
	o.Push(o.network.Join(o.App, room, false))
}
