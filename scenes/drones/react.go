package drones

import (
	"fmt"
	"math"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/sound"
	"quintet/scenes/stage"
)

// fewDrones is the largest battle in which every death is an occasion.
const fewDrones = 150

// react turns an event into light and sound.
func (v *view) react(m stage.Moment, event entities.Event) {
	b, team := battleOf(m), war.Team(event.Seat)%war.Teams
	visible, scale := v.camera.Visible(), v.camera.Transform().Scale
	seen := visible.Grow(blastRadius).Contains(event.At)
	pan := sound.PanAt(event.At.X, visible.Min.X, visible.Max.X)
	switch event.Kind {
	case war.Shot:
		if seen {
			v.speaker.shot(team, war.Kind(event.Value), pan)
		}
	case war.Hit:
		if seen && scale >= sparkScale {
			v.carnage.Burst(effects.Burst{At: event.At, Count: 2 + min(int(event.Value)/4, 8), Speed: 13, Size: 0.18, Life: 0.3, Colour: flame})
		}
	case war.Down:
		if seen || len(b.Drones) <= war.MostInDetail {
			v.carnage.leaveWreck(event.At, v.colour(team))
		}
		if seen {
			v.mourn(m, event, pan)
		}
	case war.Called:
		v.carnage.Ring(event.At, max(2*castleHalf, 4*math.Sqrt(float64(event.Value))), 0.8, v.colour(team))
		if m.Mine.Has(event.Seat) || seen && len(b.Drones) <= fewDrones {
			v.speaker.called()
		}
	case war.Ordered:
		if m.Mine.Has(event.Seat) {
			v.speaker.ordered(war.Order(event.Value))
		}
	case war.FocusBegan:
		v.headline = headline{v.T("Focus fire!"), gfx.Gold, headlineSeconds}
		v.speaker.horn(0, 7)
	case war.Out:
		v.headline = headline{v.Tf("%s is out", v.PlayerName(m.Match, event.Seat)), v.colour(team), headlineSeconds}
		v.carnage.Ring(event.At, 30, 1.1, v.colour(team))
		v.carnage.Shake(7)
		v.speaker.horn(-2, -5, -9)
	}
}

// mourn shows a death in view.
func (v *view) mourn(m stage.Moment, event entities.Event, pan float64) {
	b, scale := battleOf(m), v.camera.Transform().Scale
	v.carnage.explode(event.At, v.colour(war.Team(event.Seat)), scale)
	v.speaker.blast(pan, scale)
	if len(b.Drones) > fewDrones {
		return
	}
	v.carnage.Shake(min(scale/4, 3))
	if m.Mine.Has(entities.Seat(event.Value)) {
		v.carnage.Words(event.At, fmt.Sprintf("+%d", b.Scenario.Bounty), gfx.Small/scale, gfx.Gold)
	}
}
