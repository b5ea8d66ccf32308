package cli

import (
	"cmp"
	"context"

	"quintet/entities/battleship"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

func (t *tournament) playInWindow(ctx context.Context) error {
	game, err := t.env.scenes.Find(battleship.Name)
	if err != nil {
		return err
	}
	var broken error
	var open shell.Opening
	open = func(app *shell.App) (shell.Scene, error) {
		match, err := t.next()
		if err != nil {
			return nil, err
		}
		session := match.Start(ctx, t.meet)
		choices := func(over bool) []ui.Item {
			leave := ui.Item{Label: app.T("Leave"), Do: app.Quit}
			if !over || t.played >= t.Games {
				return []ui.Item{leave}
			}
			again := func() {
				app.Pop()
				launch.Show(app)(open(app))
			}
			return []ui.Item{{Label: app.T("Next game"), Do: again, Primary: true}, leave}
		}
		ended := func(*stage.Summary, bool) { broken = cmp.Or(broken, t.finish(match.Result(), session.Err())) }
		return stage.New(app, game, session, stage.Options{Choices: choices, OnEnd: ended}), nil
	}
	err = t.env.openWindow(ctx, open)
	return cmp.Or(err, broken)
}
