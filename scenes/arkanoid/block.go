package arkanoid

import (
	"math"
	"strconv"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	blockCorner = 4.0
	mostPips    = 4 // more lives than this are written as a number

	steel  gfx.Colour = 0xaab6d0ff
	stone  gfx.Colour = 0x6b6f80ff
	rubble gfx.Colour = 0x8d7a66ff
)

// drawBlock draws one at an opacity. Its cracks follow from its id.
func (v *view) drawBlock(block rules.Block, box gfx.Rect, id int, light float64) {
	switch {
	case block.Kind == rules.Special:
		v.drawSpecial(box, light)
	case block.Kind.IsWall():
		v.drawWallBlock(block.Kind, box, id, light)
	default:
		v.drawGlass(block, box, light)
		v.drawCracks(box, id, int(math.Ceil(3.9*float64(block.Full-block.Lives)/float64(block.Full))), gfx.White.Fade(0.5*light))
		v.drawMarks(block, box, light)
	}
	if block.Extra != rules.NoExtra {
		glint := box.Max.Sub(physics.V(5, box.Height()-5))
		v.Glow(glint, 8, gfx.Gold.Fade(0.8*light))
		v.Circle(glint, 1.8, gfx.Gold.Mix(gfx.White, 0.5).Fade(light))
	}
}

// drawGlass makes a block the deeper in colour the more lives it has.
func (v *view) drawGlass(block rules.Block, box gfx.Rect, light float64) {
	tint, depth := v.tint(block.Colour), float64(block.Lives)/float64(max(block.Full, mostPips))
	v.Halo(box, blockCorner, 9, tint.Fade((0.2+0.2*depth)*light).Light())
	v.Gradient(box, blockCorner, gfx.Ground.Mix(tint, 0.66+0.34*depth).Fade(light), gfx.Ground.Mix(tint, 0.26+0.3*depth).Fade(light))
	v.drawSheen(box, light)
	v.Frame(box, blockCorner, 1.2, tint.Mix(gfx.White, 0.2).Fade(light))
}

func (v *view) drawSheen(box gfx.Rect, light float64) {
	sheen := box.Grow(-2)
	v.Gradient(gfx.CutTop(&sheen, sheen.Height()*0.45), blockCorner-1, gfx.White.Fade(0.26*light).Light(), gfx.White.Fade(0.03*light).Light())
}

// drawCracks draws the same first cracks however many there are, so that damage adds up.
func (v *view) drawCracks(box gfx.Rect, id, count int, colour gfx.Colour) {
	rand := physics.Rand(0).Fork(uint64(id))
	for crack := range count {
		at, towards := physics.V(physics.Lerp(box.Min.X, box.Max.X, rand.Between(0.08, 0.92)), box.Max.Y), -math.Pi/2
		if crack%2 == 1 {
			at.Y, towards = box.Min.Y, math.Pi/2
		}
		for joint := range 3 {
			next := box.Nearest(at.Add(physics.Heading(towards + rand.Between(-1.1, 1.1)).Scale(box.Height() * 0.36)))
			v.Line(at, next, 1.3-0.3*float64(joint), colour)
			at = next
		}
	}
}

// drawMarks shows a block's lives in its colour's emblem, and its kind at its ends.
func (v *view) drawMarks(block rules.Block, box gfx.Rect, light float64) {
	centre, size, ink := box.Centre(), min(box.Height()*0.19, box.Width()*0.085), gfx.White.Fade(0.95*light)
	side := gfx.Vec{X: box.Width()/2 - 1.7*size}
	for _, end := range []gfx.Vec{centre.Sub(side), centre.Add(side)} {
		switch block.Kind {
		case rules.Healing:
			v.Emblem(gfx.Amber, end, 0.8*size, gfx.Good.Fade(light)) // Amber's emblem is a plus.
		case rules.Sprout:
			for _, lean := range []float64{-1, 1} {
				v.Box(end.Add(gfx.Vec{X: lean * 0.55 * size}), physics.V(2*size, size), -lean*1.05, size, gfx.Good.Fade(light))
			}
		case rules.Turncoat:
			v.Rect(physics.RectAround(end, 2.2*size, box.Height()-4), 2, v.tint(block.Colour.Other()).Fade(light))
			v.Emblem(gfx.Team(block.Colour.Other()), end, 0.65*size, gfx.Ground.Fade(light))
		}
	}
	if block.Kind == rules.Bomb {
		v.Glow(centre, box.Height(), gfx.Gold.Fade((0.55+0.2*math.Sin(5*v.clock))*light))
		for ray := range 4 {
			v.Box(centre, physics.V(4.6*size, 0.5*size), float64(ray)*math.Pi/4, size, gfx.Gold.Fade(light))
		}
		v.Circle(centre, 1.55*size, gfx.Ground.Fade(light))
	}
	v.drawLives(block, centre, size, ink)
}

func (v *view) drawLives(block rules.Block, centre gfx.Vec, size float64, ink gfx.Colour) {
	team := gfx.Team(block.Colour)
	if block.Lives > mostPips {
		v.Emblem(team, centre.Sub(gfx.Vec{X: 3.9 * size}), 0.85*size, ink)
		v.Text(strconv.Itoa(int(block.Lives)), centre.Add(gfx.Vec{X: 1.1 * size}), gfx.Style{Size: 3.6 * size, Colour: ink, Align: gfx.Centre, Bold: true})
		return
	}
	if block.Kind == rules.Healing {
		size *= 0.85
	}
	for pip := range block.Lives {
		v.Emblem(team, centre.Add(gfx.Vec{X: (float64(pip) - float64(block.Lives-1)/2) * 2.5 * size}), size, ink)
	}
}

func (v *view) drawWallBlock(kind rules.Kind, box gfx.Rect, id int, light float64) {
	shade := func(colour gfx.Colour, amount float64) gfx.Colour { return gfx.Ground.Mix(colour, amount).Fade(light) }
	switch kind {
	case rules.Steel:
		v.Gradient(box, 2, shade(steel, 0.85), shade(steel, 0.4))
		v.Frame(box, 2, 1.2, shade(steel, 1))
		for _, rivet := range box.Grow(-4.5).Corners() {
			v.Circle(rivet, 1.5, shade(steel, 0.2))
		}
	case rules.Stone:
		v.Gradient(box, 2, shade(stone, 0.75), shade(stone, 0.5))
		middle := box.Centre().Y
		v.Line(physics.V(box.Min.X, middle), physics.V(box.Max.X, middle), 1.2, shade(stone, 0.2))
		for i, y := range []float64{box.Max.Y, box.Min.Y, box.Max.Y} {
			x := physics.Lerp(box.Min.X, box.Max.X, float64(i+1)/4)
			v.Line(physics.V(x, middle), physics.V(x, y), 1.2, shade(stone, 0.2))
		}
	default:
		v.Gradient(box, 8, shade(rubble, 0.85), shade(rubble, 0.5))
		v.drawCracks(box, id, 5, shade(rubble, 0.15))
	}
}

// drawSpecial shows the three balls that it holds.
func (v *view) drawSpecial(box gfx.Rect, light float64) {
	pulse := 0.5 + 0.5*math.Sin(3*v.clock)
	v.Halo(box, box.Height()/2, 16+8*pulse, gfx.Gold.Fade(0.4*light).Light())
	v.Gradient(box, blockCorner, gfx.Gold.Fade(light), gfx.Ground.Mix(gfx.Gold, 0.5).Fade(light))
	v.drawSheen(box, light)
	v.Frame(box, blockCorner, 1.4, gfx.Gold.Mix(gfx.White, 0.6).Fade(light))
	for i := range 3 {
		at := box.Centre().Add(physics.V(float64(i-1)*14, 2*math.Sin(5*v.clock+2*float64(i))))
		v.Circle(at, 5.4, gfx.Ground.Fade(0.7*light))
		v.Circle(at, 4, gfx.White.Fade(light))
	}
}
