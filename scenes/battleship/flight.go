package battleship

import (
	"slices"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

const (
	skyDepth     = -0.9 // in layers: where a missile comes into view
	skySeconds   = 0.2  // from there to the surface
	layerSeconds = 0.1  // from one layer to the next
	salvoSeconds = 0.03 // between the missiles of one salvo
	raySeconds   = 1.1  // before the saucer fires
	// lingerSeconds is how long a result stays in view before the curtain falls.
	lingerSeconds = 1.1
)

// flight is the missiles of the last turn. The picture changes when they have all landed.
type flight struct {
	missiles []missile
	age      float64 // seconds since the last one landed
	after    *picture
	// news are the turn's other events, which wait for the landing too.
	news []entities.Event
}

type missile struct {
	rules.Shot
	shooter entities.Seat
	weapon  rules.Weapon
	seconds float64 // since it came into view; negative before that
	crossed int     // the plates that it has reached
	landed  bool
}

func (f *flight) landed() bool { return f.after == nil }
func (f *flight) settled() bool {
	return f.landed() && (f.age >= lingerSeconds || len(f.missiles) == 0)
}

// stopDepth returns where a missile with that result ends, in layers below the surface.
func stopDepth(result rules.Result) float64 {
	if layer, hit := result.Layer(); hit {
		return float64(layer)
	}
	if result == rules.Shielded {
		return 0
	}
	return float64(rules.Deep) + 0.35
}

func (m *missile) depth() float64 {
	if m.seconds < skySeconds {
		return skyDepth * (1 - m.seconds/skySeconds)
	}
	return min((m.seconds-skySeconds)/layerSeconds, stopDepth(m.Result))
}

// launch starts to show a turn. One that is still in the air lands at once.
func (v *view) launch(m stage.Moment) {
	if !v.flight.landed() {
		v.land()
	}
	v.flight = flight{after: v.picture(m)}
	for _, event := range m.Events {
		switch {
		case event.Seat != 0 && event.Seat != 1, event.Private && !v.audience.sees.Has(event.Seat):
		case event.Kind == rules.Fired:
			weapon, shot := rules.ShotOf(event)
			delay := salvoSeconds * float64(len(v.flight.missiles))
			if weapon == rules.Ray {
				delay += raySeconds
			}
			v.flight.missiles = append(v.flight.missiles, missile{Shot: shot, shooter: event.Seat, weapon: weapon, seconds: -delay})
		case event.Kind == rules.SaucerCame:
			v.saucer.arrive(rules.Enemy(event.Seat), rules.ColumnOf(event))
			v.Sound.Play(saucerSound()...)
		default:
			v.flight.news = append(v.flight.news, event)
		}
	}
	if len(v.flight.missiles) > 0 {
		v.Sound.Play(launchSound()...)
	}
}

func (v *view) fly(seconds float64) {
	f := &v.flight
	for i := range f.missiles {
		if m := &f.missiles[i]; !m.landed {
			m.seconds += seconds
			v.fall(m)
		}
	}
	if f.age += seconds; !f.landed() && !slices.ContainsFunc(f.missiles, func(m missile) bool { return !m.landed }) {
		v.land()
	}
}

// fall ripples each plate that a missile reaches, and ends it at its depth.
func (v *view) fall(m *missile) {
	plates := v.panelOf(rules.Enemy(m.shooter)).plates
	for ; m.crossed < rules.Layers && m.depth() >= float64(m.crossed); m.crossed++ {
		plate := plates[m.crossed]
		v.effects.Ring(plate.middle(m.Column), plate.unit()*1.1, 0.45, v.layerColour(rules.Layer(m.crossed)))
		v.Sound.Play(pingSound(m.crossed))
	}
	if m.landed = m.depth() >= stopDepth(m.Result); m.landed {
		v.strike(m)
	}
}

// land shows what the turn has changed.
func (v *view) land() {
	before := v.shown
	v.shown, v.flight.after, v.flight.age = v.flight.after, nil, 0
	for _, event := range v.flight.news {
		v.announce(event)
	}
	// The shooter is never told of a blast, but can often tell.
	for owner := range entities.Seat(2) {
		now, known := &v.shown.seas[owner], before.seas[owner].blasts
		if now.Sea == nil && len(now.blasts) > len(known) {
			v.detonate(owner, now.blasts[len(now.blasts)-1])
		}
	}
}

// spots returns where a cell is on the screen: on its plate, and on the table if that shows its sea.
func (v *view) spots(owner entities.Seat, layer rules.Layer) []plane {
	planes := []plane{v.panelOf(owner).plates[layer]}
	if !v.Demo && owner == v.onTable {
		planes = append(planes, v.layout.table)
	}
	return planes
}

func (v *view) strike(m *missile) {
	owner := rules.Enemy(m.shooter)
	layer, hit := m.Result.Layer()
	words, colour, sparks := v.T("Water"), gfx.Muted, 5
	switch {
	case m.Result == rules.Shielded:
		layer, words, colour, sparks = rules.Surface, v.T("Shielded"), gfx.Accent, 16
	case !hit:
		layer = rules.Deep
	case m.Sunk:
		words, colour, sparks = v.T("Sunk!"), v.layerColour(layer), 50
		v.effects.Shake(5)
	default:
		words, colour, sparks = v.T(layerName(layer)), v.layerColour(layer), 22
		v.effects.Shake(1.5)
	}
	v.Sound.Play(impactSound(m.Answer)...)
	planes := v.spots(owner, layer)
	for _, on := range planes {
		at, unit := on.middle(m.Column), on.unit()
		v.effects.Burst(effects.Burst{At: at, Count: sparks, Speed: unit * (2 + float64(sparks)/10), Size: unit * 0.09, Life: 0.7, Colour: colour})
		v.effects.Ring(at, unit*(0.9+float64(sparks)/25), 0.6, colour)
	}
	if on := planes[len(planes)-1]; len(v.flight.missiles) == 1 || m.Sunk {
		v.effects.Words(on.middle(m.Column).Sub(gfx.Vec{Y: on.unit() * 0.7}), words, gfx.Body, colour.Mix(gfx.White, 0.4))
	}
}

func (v *view) announce(event entities.Event) {
	owner, words := event.Seat, ""
	switch event.Kind {
	case rules.Exploded:
		v.detonate(owner, rules.SubmarineOf(event))
		return
	case rules.ShieldRaised:
		words = v.T("A shield is up")
	case rules.Sailed:
		words = v.T("A vessel has moved")
	case rules.Salvaged:
		weapon, _ := rules.ShotOf(event)
		owner, words = rules.Enemy(owner), v.Tf("Found: %s", v.T(tool(weapon).traits().name))
	default:
		return
	}
	v.Sound.Play(newsSound()...)
	v.effects.Words(v.panelOf(owner).plates[rules.Surface].middle(rules.Columns/2), words, gfx.Body, gfx.White)
}

func (v *view) drawFlight() {
	for i := range v.flight.missiles {
		m := &v.flight.missiles[i]
		if m.landed || m.seconds < 0 {
			continue
		}
		owner, colour := rules.Enemy(m.shooter), gfx.Gold
		if m.weapon == rules.Ray {
			colour = gfx.Good
		}
		plates := v.panelOf(owner).plates
		surface := plates[0].middle(m.Column)
		drop := plates[1].middle(m.Column).Sub(surface)
		head := surface.Add(drop.Scale(m.depth()))
		tail := surface.Add(drop.Scale(max(m.depth()-0.8, skyDepth)))
		v.Beam(tail, head, 9, colour.Fade(0.6))
		v.Line(head.Sub(gfx.Vec{Y: 16}), head, 4, gfx.White)
		v.Glow(head, 22, colour)
		if !v.Demo && owner == v.onTable {
			// From above, it shrinks as it falls.
			at, size := v.layout.table.middle(m.Column), v.layout.table.unit()/(m.depth()-skyDepth+0.7)
			v.Ring(at, size, 2, colour)
			v.Glow(at, size*1.2, colour)
			v.Circle(at, size*0.22, gfx.White)
		}
	}
}
