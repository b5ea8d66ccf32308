package menu

import (
	"time"

	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// newDaily returns the screen of today's challenges, each with the player's best.
func newDaily(app *shell.App, games stage.Games) shell.Scene {
	var items []ui.Item
	refresh := func() {
		items = items[:0]
		for _, game := range games {
			match, err := launch.Daily(game, time.Now())
			if app.Warn(err) {
				continue
			}
			item := ui.Item{Label: app.T(game.Title), Value: app.T("Not played yet"), Do: func() {
				launch.Show(app)(launch.Play(app, match))
			}}
			records, err := app.Store.Records(game.Name())
			app.Warn(err)
			if record, ok := records[launch.RecordKey(game, match.Setup)]; ok {
				item.Value = launch.Describe(app.Locale, record)
			}
			items = append(items, item)
		}
	}
	refresh()
	return &shell.Listing{App: app, Title: "Daily challenge", Items: func() []ui.Item { return items }, OnResume: refresh}
}
