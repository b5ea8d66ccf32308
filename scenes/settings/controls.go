package settings

import (
	"strings"

	"quintet/scenes/editor"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// controls is one group of bindings that are in use together.
type controls struct {
	*shell.App
	title    locale.Phrase
	defaults []input.Binding
}

func controlsMenu(app *shell.App, games stage.Games) shell.Scene {
	groups := []controls{{app, "Menus", input.Common()}, {app, "Every match", stage.Bindings()}}
	for _, game := range games {
		groups = append(groups, controls{app, game.Title, game.Bindings})
	}
	groups = append(groups, controls{app, "Level editor", editor.Bindings()})
	return &shell.Listing{App: app, Title: "Controls", Items: func() []ui.Item {
		items := make([]ui.Item, len(groups))
		for i, group := range groups {
			items[i] = ui.Item{Label: app.T(group.title), Do: func() {
				app.Push(&shell.Listing{App: app, Title: group.title, Items: group.items})
			}}
		}
		return items
	}}
}

func (c controls) items() []ui.Item {
	var items []ui.Item
	for _, original := range c.defaults {
		binding := c.Input.Binding(original.Action)
		items = append(items, ui.Item{Label: c.T(binding.Label), Value: c.describe(binding), Do: func() {
			c.Push(&capture{controls: c, binding: binding})
		}})
	}
	return append(items, ui.Item{Label: c.T("Restore the defaults"), Do: c.restore})
}

func (c controls) describe(binding input.Binding) string {
	const mostKeys = 2
	var labels []string
	for _, key := range binding.Keys[:min(mostKeys, len(binding.Keys))] {
		labels = append(labels, c.Input.KeyLabel(key))
	}
	if len(binding.Buttons) > 0 {
		labels = append(labels, c.Tf("Pad %s", input.ButtonLabel(binding.Buttons[0])))
	}
	return strings.Join(labels, "  ·  ")
}

func (c controls) restore() {
	for _, binding := range c.defaults {
		delete(c.Settings.Keys, string(binding.Action))
		delete(c.Settings.Buttons, string(binding.Action))
	}
	c.SaveSettings()
}
