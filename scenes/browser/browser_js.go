// Package browser runs the window in a web page. It is the Go half of
// assets/web, whose scripts it reaches through the page's "quintet" object.
package browser

import (
	"context"
	"syscall/js"

	"quintet/netplay/invite"
	"quintet/scenes/input"
	"quintet/scenes/lobby"
	"quintet/scenes/menu"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// Run opens the menu, and over it the room that the page's address names.
func Run(games stage.Games, version string) error {
	tab := tab{js.Global().Get("quintet")}
	network := lobby.Network{Games: games, Tab: tab, List: tab.list, OffersPage: tab.offersPage}
	config := shell.Config{Version: version, Clipboard: tab, Probe: probe(), Prepare: tab.attach}
	if room, err := invite.Parse(tab.page.Get("invitation").String()); err == nil {
		config.Opening = func(app *shell.App) (shell.Scene, error) { return network.Join(app, room, false), nil }
	}
	return menu.Run(context.Background(), network, config)
}

func (t tab) attach(app *shell.App) {
	if t.page.Get("byTouch").Bool() {
		app.Input.Device = input.Touch
	}
	app.NoFullscreen = !js.Global().Get("document").Get("fullscreenEnabled").Truthy()
	listen("visibilitychange", func(js.Value) { app.SetHidden(js.Global().Get("document").Get("hidden").Bool()) })
	listen("paste", func(event js.Value) {
		text := event.Get("clipboardData").Call("getData", "text").String()
		go app.Post(func() { app.Paste(text) })
	})
	app.Post(func() { t.page.Call("started") })
}

// listen lasts as long as the page. handle must not wait.
func listen(event string, handle func(event js.Value)) {
	js.Global().Get("document").Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}
