package stage

import (
	"math/rand/v2"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/local"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const (
	demoHeight  = 540.0 // the screen units that a demo believes it has, at the least
	demoRest    = 2.0   // seconds between one match and the next
	demoSeconds = 180.0 // after which even an endless match starts again
)

// Demo is a game playing itself, as a picture in a menu.
type Demo struct {
	kit   *ui.Kit
	game  Game
	offer entities.Offer
	setup entities.Setup

	session *local.Session
	view    View
	area    gfx.Rect // in the view's units
	left    float64  // seconds until the next match
}

// NewDemo returns a demo of a setup, with bots in every seat. It starts on its first Update.
func NewDemo(kit *ui.Kit, game Game, offer entities.Offer, setup entities.Setup) *Demo {
	players := make([]entities.Player, len(setup.Players))
	for seat := range players {
		players[seat].Who = entities.Medium
	}
	setup.Players = players
	return &Demo{kit: kit.Aside(), game: game, offer: offer, setup: setup}
}

// Update plays on for a frame, in a picture of the given size.
func (d *Demo) Update(picture gfx.Rect) {
	d.area = physics.RectAt(0, 0, picture.Width(), picture.Height())
	d.area.Max = d.area.Max.Scale(max(1, demoHeight/picture.Height()))
	if d.left -= shell.FrameSeconds; d.left <= 0 {
		d.restart()
	}
	if d.session == nil {
		return
	}
	d.session.Update(shell.FrameTime)
	d.session.Read(func(frame netplay.Frame) {
		if frame.Match.State.Outcome().Over {
			d.left = min(d.left, demoRest)
		}
		d.view.Update(Moment{Frame: frame, Area: d.area, Seconds: shell.FrameSeconds})
	})
}

func (d *Demo) restart() {
	d.Close()
	d.left, d.setup.Seed = demoSeconds, rand.Uint64()
	// A setup that cannot start has no picture. Playing it tells the cause.
	if match, err := d.offer.Begin(d.game.Rules, d.setup); err == nil {
		d.session = local.New(match, local.Options{Unrecorded: true})
		d.view = d.game.NewView(Env{Kit: d.kit, Game: d.game, Demo: true})
	}
}

// Draw draws the picture.
func (d *Demo) Draw(picture gfx.Rect) {
	d.kit.Rect(picture, 0, gfx.Ground)
	if d.session == nil {
		return
	}
	d.kit.Input.ClearHotspots()
	d.session.Read(func(frame netplay.Frame) {
		frame.Events = nil
		d.kit.Clip(picture, func() {
			d.kit.Through(gfx.Fit(d.area, picture), func() { d.view.Draw(Moment{Frame: frame, Area: d.area}) })
		})
	})
}

// Close stops the match. A later Update starts another.
func (d *Demo) Close() {
	if d.session != nil {
		d.session.Close()
		closeView(d.view)
	}
	d.session, d.left = nil, 0
}
