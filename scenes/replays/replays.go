// Package replays is the list of recent matches.
package replays

import (
	"bytes"
	"fmt"
	"time"

	"quintet/internal/store"
	"quintet/netplay/replay"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

type browser struct {
	*shell.App
	games   stage.Games
	recents []store.Recent
	headers []replay.Header // of the first recents; the rest are still to be read
}

// New returns the screen of recent matches.
func New(app *shell.App, games stage.Games) shell.Scene {
	recents, err := app.Store.Replays()
	app.Warn(err)
	b := &browser{App: app, games: games, recents: recents}
	return &shell.Listing{App: app, Title: "Replays", Items: b.items}
}

func (b *browser) items() []ui.Item {
	if len(b.recents) == 0 {
		return []ui.Item{{Label: b.T("Finish a match, and it will be here.")}}
	}
	b.readNextHeader()
	items := make([]ui.Item, len(b.recents))
	for i, recent := range b.recents {
		items[i] = ui.Item{Label: recent.Game, Value: recent.Date.Local().Format("2006-01-02 15:04"), Do: func() { b.watch(recent) }}
		if game, err := b.games.Find(recent.Game); err == nil {
			items[i].Label = b.T(game.Title)
			if i < len(b.headers) && b.headers[i].Game != "" {
				items[i].Value = b.describe(game, b.headers[i]) + "  ·  " + items[i].Value
			}
		}
	}
	return items
}

// readNextHeader reads one file at a time, so that a long list opens at once.
func (b *browser) readNextHeader() {
	if len(b.headers) == len(b.recents) {
		return
	}
	// A file that cannot be read keeps its plain row, and tells why when it is opened.
	data, _ := b.Store.Replay(b.recents[len(b.headers)])
	header, _ := replay.ReadHeader(bytes.NewReader(data))
	b.headers = append(b.headers, header)
}

func (b *browser) describe(game stage.Game, header replay.Header) string {
	seconds := int(header.Duration.Round(time.Second).Seconds())
	return game.LevelLabel(b.Locale, header.Level) + "  ·  " + ui.Clock(seconds)
}

func (b *browser) watch(recent store.Recent) {
	data, err := b.Store.Replay(recent)
	if b.Warn(err) {
		return
	}
	recorded, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		b.Warn(fmt.Errorf("%s: %w", recent.File, err))
		return
	}
	launch.Show(b.App)(launch.Watch(b.App, b.games, recorded))
}
