package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

// hazard marks bad extras. It is far from both players' colours.
const hazard gfx.Colour = 0xff9d2eff

// extraLook is an extra's sign and its name.
type extraLook struct {
	sign string
	name locale.Phrase
}

//nolint:gochecknoglobals // A constant table.
var extraLooks = [rules.ExtraCount]extraLook{
	rules.Points200: {sign: "200"}, rules.Points500: {sign: "500"}, rules.Points1000: {sign: "1000"},
	rules.Points2000: {sign: "2000"}, rules.Points5000: {sign: "5000"}, rules.Points10000: {sign: "10000"},
	rules.Gold:       {sign: "$$", name: "Gold rush"},
	rules.Wider:      {sign: "←→", name: "Wider"},
	rules.Narrower:   {sign: "→←", name: "Narrower"},
	rules.Life:       {sign: "♥", name: "Extra life"},
	rules.Sticky:     {sign: "≈≈", name: "Sticky"},
	rules.Energy:     {sign: "Ω", name: "Energy ball"},
	rules.ExtraBall:  {sign: "+●", name: "Extra ball"},
	rules.Floor:      {sign: "▬▬", name: "Floor"},
	rules.Freeze:     {sign: "‼", name: "Frozen"},
	rules.Laser:      {sign: "↑↑", name: "Laser"},
	rules.Fast:       {sign: "►►", name: "Fast balls"},
	rules.Slow:       {sign: "◄◄", name: "Slow balls"},
	rules.Surprise:   {sign: "?", name: "Surprise"},
	rules.Joker:      {sign: "☺", name: "Joker"},
	rules.Darkness:   {sign: "◘", name: "Darkness"},
	rules.Chaos:      {sign: "↕↔", name: "Chaos"},
	rules.Ghost:      {sign: "□", name: "Keep moving"},
	rules.Reset:      {sign: "×", name: "Extras end"},
	rules.Prolong:    {sign: "∞", name: "More time"},
	rules.Explosive:  {sign: "☼", name: "Explosive ball"},
	rules.Weak:       {sign: "½", name: "Weak ball"},
	rules.GoodMagnet: {sign: "∩", name: "Magnet"},
	rules.BadMagnet:  {sign: "∩", name: "Jinx"},
	rules.Prism:      {sign: "▲●", name: "Both colours"},
	rules.Brush:      {sign: "→■", name: "Brush"},
	rules.Swap:       {sign: "↔", name: "Swap colours"},
	rules.Claim:      {sign: "♦", name: "Claim all balls"},
	rules.Bridge:     {sign: "■-■", name: "Bridge"},
}

func extraColour(extra rules.Extra) gfx.Colour {
	switch traits := extra.Traits(); {
	case traits.Bad:
		return hazard
	case traits.Points > 0 || extra == rules.Gold:
		return gfx.Gold
	case extra == rules.Surprise:
		return gfx.Ink
	}
	return gfx.Good
}

func (v *view) extraName(extra rules.Extra) string {
	look := extraLooks[extra]
	if look.name == "" {
		return "+" + look.sign
	}
	return v.T(look.name)
}

func (v *view) drawDrops(m stage.Moment) {
	const mostNamed = 10 // more names than this would be noise
	s := stateOf(m)
	for _, drop := range s.Drops {
		at := drop.At
		if s.Phase == rules.Playing {
			at.Y -= (1 - m.Fraction) * rules.DropSpeed
		}
		if at.Y > rules.FieldSize-rules.DropHeight/2 {
			continue
		}
		v.drawCapsule(drop.Extra, at)
		if name := extraLooks[drop.Extra].name; name != "" && len(s.Drops) <= mostNamed {
			style := gfx.Style{Size: 14, Colour: extraColour(drop.Extra), Align: gfx.Centre, Bold: true}
			v.Text(v.T(name), v.withinField(at.Sub(gfx.Vec{Y: rules.DropHeight}), v.T(name), style), style)
		}
	}
}

// withinField moves the middle of some words clear of the side walls.
func (v *view) withinField(at gfx.Vec, words string, style gfx.Style) gfx.Vec {
	half := v.Measure(words, style)/2 + rim
	return physics.V(physics.Clamp(at.X, half, rules.FieldSize-half), at.Y)
}

// drawCapsule draws a good extra round and a bad one spiked.
func (v *view) drawCapsule(extra rules.Extra, at gfx.Vec) {
	box, colour := physics.RectAround(at, rules.DropWidth, rules.DropHeight), extraColour(extra)
	sign := gfx.Style{Size: gfx.Small, Colour: colour.Mix(gfx.White, 0.6), Align: gfx.Centre, Bold: true}
	v.Halo(box, box.Height()/2, 12, colour.Fade(0.35).Light())
	if extra.Traits().Bad {
		for _, side := range []float64{-1, 1} {
			v.Box(at.Add(gfx.Vec{X: side * (box.Width()/2 - 3)}), physics.V(15, 15), 0.785, 0, colour)
		}
		v.Rect(box.Grow(-1), 0, colour)
		sign.Colour = gfx.Ground
	} else {
		v.Rect(box, box.Height()/2, gfx.Ground.Mix(colour, 0.22))
		v.Frame(box, box.Height()/2, 1.8, colour)
	}
	if extra.Traits().Points > 0 {
		sign.Size = 13
	}
	v.Text(extraLooks[extra].sign, at, sign)
}
