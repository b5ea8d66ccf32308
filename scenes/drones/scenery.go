package drones

import (
	"math"

	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	forestFloor gfx.Colour = 0x06160fff
	darkLeaves  gfx.Colour = 0x145038ff
	paleLeaves  gfx.Colour = 0x368654ff
	darkStone   gfx.Colour = 0x1a2236ff
	paleStone   gfx.Colour = 0x66759aff

	crownSpacing = 3.6 // units, in a wood that is not too large
	mostCrowns   = 120 // in one wood
	// leastCrown is the radius in pixels below which a wood is one patch of colour.
	leastCrown = 1.5
)

// scenery is the woods and rocks, ready to draw.
type scenery struct {
	features []feature
	sprites  sprites
}

// feature is one wood, which has crowns, or one rock.
type feature struct {
	outline []gfx.Vec
	middle  gfx.Vec
	bounds  gfx.Rect
	crowns  []sprite
}

func newScenery(s *war.Scenario) *scenery {
	all := &scenery{}
	dice := physics.Rand(1)
	for _, obstacle := range s.Obstacles {
		f := feature{outline: obstacle.Corners, middle: obstacle.Middle(), bounds: obstacle.Bounds()}
		if len(f.outline) == 0 {
			const corners = 14
			for i := range corners {
				f.outline = append(f.outline, f.middle.Add(physics.Heading(2*math.Pi*float64(i)/corners).Scale(obstacle.Radius)))
			}
		}
		if !obstacle.Rock {
			f.plant(obstacle.Shape(), &dice)
		}
		all.features = append(all.features, f)
	}
	return all
}

// plant fills a wood with trees whose crowns reach about to its edge.
func (f *feature) plant(shape *physics.Shape, dice *physics.Rand) {
	spacing := max(crownSpacing, math.Sqrt(f.bounds.Width()*f.bounds.Height()/mostCrowns))
	tree := func(at gfx.Vec, radius float64) {
		f.crowns = append(f.crowns, sprite{
			at: at, axis: gfx.Vec{X: radius}, local: square(1.6),
			colour: darkLeaves.Mix(paleLeaves, dice.Float()), params: [4]float32{float32(dice.Between(0, 7))},
		})
	}
	tree(f.middle, min(spacing, shape.NearestOnEdge(f.middle).Sub(f.middle).Len()))
	for y := f.bounds.Min.Y + spacing/2; y < f.bounds.Max.Y; y += spacing {
		for x := f.bounds.Min.X + spacing/2; x < f.bounds.Max.X; x += spacing {
			at := physics.V(x, y).Add(physics.V(dice.Between(-1, 1), dice.Between(-1, 1)).Scale(spacing / 4))
			if !shape.Contains(at) {
				continue
			}
			radius, edge := spacing*dice.Between(0.62, 0.9), shape.NearestOnEdge(at)
			if inwards := at.Sub(edge); inwards.Len() < 0.8*radius {
				at = edge.Add(inwards.Unit().Scale(0.8 * radius))
			}
			tree(at, radius)
		}
	}
	physics.Shuffle(dice, f.crowns)
}

func (s *scenery) draw(c *gfx.Canvas, visible gfx.Rect) {
	for i := range s.features {
		switch f := &s.features[i]; {
		case !visible.Overlaps(f.bounds.Grow(2 * crownSpacing)):
		case len(f.crowns) == 0:
			f.drawRock(c)
		case f.crowns[0].axis.X < leastCrown*c.Pixel():
			c.Polygon(f.outline, darkLeaves.Mix(paleLeaves, 0.3))
		default:
			c.Polygon(f.outline, forestFloor)
			for i := range f.crowns {
				s.sprites.add(c.View(), &f.crowns[i])
			}
		}
	}
	s.sprites.flush(c, "tree")
}

// drawRock lights each facet from the top left.
func (f *feature) drawRock(c *gfx.Canvas) {
	var shadow, top [16]gfx.Vec
	count := min(len(f.outline), len(top))
	for i, corner := range f.outline[:count] {
		shadow[i], top[i] = corner.Add(physics.V(0.7, 0.9)), f.middle.Lerp(corner, 0.58).Sub(physics.V(0.2, 0.3))
	}
	c.Polygon(shadow[:count], gfx.Black.Fade(0.4))
	c.Polygon(f.outline, darkStone.Mix(paleStone, 0.3))
	for i, corner := range f.outline[:count] {
		next := (i + 1) % count
		out := f.outline[next].Sub(corner).Perp().Unit()
		if out.Dot(corner.Sub(f.middle)) < 0 {
			out = out.Scale(-1)
		}
		c.Polygon([]gfx.Vec{corner, f.outline[next], top[next], top[i]}, darkStone.Mix(paleStone, 0.42-0.42*out.Dot(physics.V(0.6, 0.8))))
	}
	c.Polygon(top[:count], darkStone.Mix(paleStone, 0.55))
}

func (v *view) drawMeadow(s *war.Scenario, visible gfx.Rect) {
	v.Shade("meadow", visible, gfx.Ground, [4]float32{float32(s.Width), float32(s.Height), float32(v.Pixel())})
}
