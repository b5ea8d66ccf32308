package captain

import (
	"cmp"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

// A crowded sea is planned on in part, nearest things first, and the part is
// chosen again after a few rounds' sail.
const (
	maxCharted        = 60
	maxChartedCorners = 1500
	rechartAfter      = 400.0
)

// chart is every reef and stream seen so far.
type chart struct {
	seen   []sighting
	byPose map[regatta.Position][]regatta.Entity
	moored []regatta.Entity

	// sea is the part to plan on, nearest first from where it was chosen.
	sea     *regatta.Sea
	centre  physics.Vec
	corners int
	partial bool
}

type sighting struct {
	regatta.Entity
	solid    *physics.Shape
	distance float64
}

// update adds what is in view, and reports whether the sea to plan on has
// changed. Ships that lie still are on it for as long as they do.
func (c *chart) update(view regatta.NextRound, moored []regatta.Entity) bool {
	if c.byPose == nil {
		c.byPose = map[regatta.Position][]regatta.Entity{}
	}
	known := len(c.seen)
	for _, e := range view.Visible {
		if e.Type != regatta.OtherShip && !slices.ContainsFunc(c.byPose[e.Position], func(old regatta.Entity) bool { return same(old, e) }) {
			c.byPose[e.Position] = append(c.byPose[e.Position], e)
			c.seen = append(c.seen, sighting{Entity: e, solid: e.Shape.Solid(e.Position)})
		}
	}
	here := view.Ship.Position.Point()
	stale := c.sea == nil || len(c.seen) > known || c.sea.Wind != view.Wind || !slices.EqualFunc(c.moored, moored, same) ||
		c.partial && here.Sub(c.centre).Len() > rechartAfter
	if stale {
		c.moored = moored
		c.choose(here, view.Wind)
	}
	return stale
}

func same(a, b regatta.Entity) bool {
	s, t := a.Shape, b.Shape
	return a.Type == b.Type && a.Position == b.Position && a.Strength == b.Strength && s.Radius == t.Radius && s.Width == t.Width && s.Height == t.Height &&
		s.Orientation == t.Orientation && slices.Equal(s.Vertices, t.Vertices)
}

func (c *chart) choose(here physics.Vec, wind regatta.Wind) {
	for i := range c.seen {
		c.seen[i].distance = c.seen[i].solid.Distance(here)
	}
	slices.SortStableFunc(c.seen, func(a, b sighting) int { return cmp.Compare(a.distance, b.distance) })
	things := slices.Clone(c.moored)
	c.corners = 0
	for _, s := range c.seen {
		if len(things) == maxCharted || c.corners > maxChartedCorners {
			break
		}
		things = append(things, s.Entity)
		c.corners += max(4, len(s.Shape.Vertices))
	}
	c.sea, c.centre, c.partial = regatta.NewSea(things, wind), here, len(things) < len(c.moored)+len(c.seen)
}
