package battleship

import (
	"math"
	"slices"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

const (
	blastSeconds  = 2.2
	saucerSeconds = 2.4
)

// fireball is a nuclear blast while it burns.
type fireball struct {
	owner     entities.Seat
	submarine rules.Vessel
	age       float64
}

func (f fireball) heart() (x, y float64) {
	area := f.submarine.Area()
	return float64(area.X) + float64(area.Width)/2, float64(area.Y) + float64(area.Height)/2
}

func (v *view) detonate(owner entities.Seat, submarine rules.Vessel) {
	blast := fireball{owner: owner, submarine: submarine}
	v.blasts = append(v.blasts, blast)
	v.effects.Flash(gfx.White.Mix(fallout, 0.3))
	v.effects.Shake(16)
	v.Sound.Play(blastSound()...)
	planes := v.spots(owner, submarine.Layer)
	for _, on := range planes {
		for column := range submarine.Area().Grid().All() {
			v.effects.Burst(effects.Burst{At: on.middle(column), Count: 30, Speed: on.unit() * 9, Size: on.unit() * 0.11, Life: 1.5, Colour: fallout})
		}
	}
	v.effects.Words(planes[len(planes)-1].at(rules.Size/2.0, rules.Size/2.0), v.T("Nuclear blast!"), planes[len(planes)-1].unit()*1.3, gfx.White)
}

// burn ages the blasts and the saucer.
func (v *view) burn(seconds float64) {
	for i := range v.blasts {
		v.blasts[i].age += seconds
	}
	v.blasts = slices.DeleteFunc(v.blasts, func(f fireball) bool { return f.age >= blastSeconds })
	v.saucer.left = max(v.saucer.left-seconds, 0)
}

func (v *view) drawBlasts() {
	for _, blast := range v.blasts {
		t := blast.age / blastSeconds
		spread, heat := effects.EaseOut(t*1.6), (1-t)*(1-t)
		x, y := blast.heart()
		planes := v.spots(blast.owner, blast.submarine.Layer)
		for _, on := range planes {
			v.Polygon(on.quad(blast.submarine.BlastZone(), 0), fallout.Fade(0.7*heat).Light())
			for wave := range 3 {
				v.Outline(on.oval(x, y, spread*(6.5-1.7*float64(wave))), on.unit()*0.16*(1-t), gfx.Gold.Fade(heat))
			}
			v.Glow(on.at(x, y), on.unit()*(3+5*spread), fallout.Fade(heat))
			v.Glow(on.at(x, y), on.unit()*(2+2*spread), gfx.White.Fade(heat))
		}
		// A cloud rises from the plate.
		foot, unit := planes[0].at(x, y), planes[0].unit()
		top := foot.Sub(gfx.Vec{Y: unit * 4.5 * spread})
		v.Beam(foot, top, unit*0.9, gfx.Gold.Fade(1-t))
		for puff := -2.0; puff <= 2; puff++ {
			v.Glow(top.Add(gfx.Vec{X: puff * spread, Y: puff * puff * 0.15}.Scale(unit)), unit*2, fallout.Mix(gfx.Gold, 0.5).Fade(0.8*(1-t)))
		}
	}
}

// saucer is the aliens' visit. When the sides are level it is over both seas.
type saucer struct {
	over    entities.Seats
	columns [2]rules.Column
	left    float64 // seconds
}

func (s *saucer) arrive(owner entities.Seat, column rules.Column) {
	if s.left < saucerSeconds {
		s.over, s.left = 0, saucerSeconds
	}
	s.over |= entities.SeatsOf(owner)
	s.columns[owner] = column
}

func (v *view) drawSaucer() {
	if v.saucer.left == 0 {
		return
	}
	t := 1 - v.saucer.left/saucerSeconds
	away := effects.EaseInOut(t*5-4) - (1 - effects.EaseOut(t*3)) // from -1, through 0 while it hovers, to 1
	shown := 1 - math.Abs(away)
	for owner := range v.saucer.over.All() {
		for _, on := range v.spots(owner, rules.Surface) {
			unit, patch := on.unit(), on.quad(rules.Around(v.saucer.columns[owner], rules.SaucerReach), 0)
			at := on.middle(v.saucer.columns[owner]).Add(gfx.Vec{X: away * 8, Y: -2.6}.Scale(unit))
			v.Polygon([]gfx.Vec{at, patch[2], patch[3]}, gfx.Good.Fade(0.25*shown*shown).Light())
			v.Polygon(patch, gfx.Good.Fade(0.3*shown).Light())
			v.Glow(at, unit*2.5, gfx.Good.Fade(0.5*shown))
			v.Circle(at.Sub(gfx.Vec{Y: unit * 0.3}), unit*0.6, gfx.Good.Mix(gfx.White, 0.4).Fade(shown))
			v.Polygon(plane{at, gfx.Vec{X: unit}, gfx.Vec{Y: unit * 0.3}}.oval(0, 0, 1.5), gfx.Muted.Fade(shown))
			for lamp := -1.0; lamp <= 1; lamp++ {
				v.Circle(at.Add(gfx.Vec{X: lamp * 0.8, Y: 0.1}.Scale(unit)), unit*0.12, gfx.Gold.Fade(shown))
			}
		}
	}
}
