package menu

import (
	"quintet/entities"
	"quintet/levels"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const captionHeight = 44.0

// card is one game in the menu.
type card struct {
	game stage.Game
	demo *stage.Demo
	lit  float64 // eases to 1 while it has the focus
}

func (c *card) update(app *shell.App, cell gfx.Rect, focused bool) {
	if c.demo == nil {
		c.demo = newDemo(app, c.game)
	}
	c.demo.Update(pictureOf(cell))
	target := 0.0
	if focused {
		target = 1
	}
	c.lit = physics.Lerp(c.lit, target, effects.Chase(shell.FrameSeconds, 0.04))
}

func newDemo(app *shell.App, game stage.Game) *stage.Demo {
	level, err := levels.Open(game.Rules, game.DemoLevel)
	if err != nil {
		panic(err) // A built-in level that is missing or broken is a bug.
	}
	offer, err := game.Rules.Offer(level)
	if err != nil {
		panic(err)
	}
	return stage.NewDemo(app.Kit, game, offer, offer.Adapt(entities.Setup{Level: level}))
}

func pictureOf(cell gfx.Rect) gfx.Rect {
	gfx.CutBottom(&cell, captionHeight-ui.Gap/2)
	return cell.Grow(-ui.Gap / 2)
}

func (c *card) draw(app *shell.App, cell gfx.Rect) {
	if c.lit > 0.01 {
		app.Halo(cell, ui.Corner, 30, gfx.Accent.Fade(0.4*c.lit).Light())
	}
	app.Rect(cell, ui.Corner, gfx.Panel)
	app.Frame(cell, ui.Corner, 1.2+1.3*c.lit, gfx.Edge.Mix(gfx.Accent, c.lit))
	if c.demo != nil {
		c.demo.Draw(pictureOf(cell))
	}
	caption := gfx.CutBottom(&cell, captionHeight)
	gfx.CutLeft(&caption, ui.Gap*1.5)
	app.TextIn(app.T(c.game.Title), caption, gfx.Style{Bold: true, Colour: gfx.Ink.Mix(gfx.Accent, c.lit)})
}
