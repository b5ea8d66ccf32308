package course_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/solarlune/resolv"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
	"quintet/physics"
)

// BenchmarkFigureRegattaReferee plays back five captains' orders for course 14.
func BenchmarkFigureRegattaReferee(b *testing.B) {
	c := officialCourse(b, "14")
	v := sail(b, c, 1, slices.Repeat([]entities.Who{entities.Medium}, len(c.Starts))...)
	for _, far := range []int{0, 490, 4900} {
		b.Run(fmt.Sprintf("%d-far-reefs", far), func(b *testing.B) { playBack(b, withFarReefs(c, far), v, false) })
	}
	b.Run("with-json-messages", func(b *testing.B) { playBack(b, c, v, true) })
	b.Run("resolv-contacts-alone", func(b *testing.B) { resolvContacts(b, c, v) })
}

// withFarReefs adds a field of rocks that begins just beyond the watch's sight.
func withFarReefs(c *regatta.Course, n int) *regatta.Course {
	crowded := *c
	crowded.Entities = slices.Clone(c.Entities)
	for i := range n {
		crowded.Entities = append(crowded.Entities, regatta.Entity{
			Type: regatta.Reef, Position: regatta.Position{X: float64(i % 70 * 400), Y: float64(-6000 - i/70*400)},
			Shape: regatta.Shape{Type: regatta.Rectangle, Width: 100, Height: 200},
		})
	}
	return &crowded
}

func begin(b *testing.B, c *regatta.Course, v voyage) (*entities.Match, *regatta.State) {
	players := entities.Players(slices.Repeat([]entities.Who{entities.Program}, len(v.Vessels))...)
	match, err := entities.Begin(course.Game{}, entities.Setup{Level: written(b, c), Seed: 1, Players: players})
	require.NoError(b, err)
	return match, match.State.(*regatta.State)
}

func reportPerShipRound(b *testing.B, v voyage) {
	rounds := 0
	for _, vessel := range v.Vessels {
		rounds += vessel.Rounds
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*rounds), "µs/ship-round")
}

// playBack times all of the referee's work: sight, rulings, movement and events.
func playBack(b *testing.B, c *regatta.Course, v voyage, asJSON bool) {
	match, state := begin(b, c, v)
	start := match.Save(nil)
	var events entities.Events
	for b.Loop() {
		require.NoError(b, match.Load(start, 0))
		for _, inputs := range v.inputs {
			for seat := range state.Sailing().All() {
				if message := state.NextRound(seat); asJSON {
					_, err := json.Marshal(message)
					require.NoError(b, err)
				}
			}
			events = events[:0]
			match.Step(inputs, &events)
		}
	}
	require.Equal(b, v.Standings(), state.Standings())
	reportPerShipRound(b, v)
}

// resolvContacts is the peer: the contact tests of the same substeps, and
// nothing else, by resolv's own Space and Intersection.
func resolvContacts(b *testing.B, c *regatta.Course, v voyage) {
	const margin = 10_000 // A Space has no negative coordinates.
	space := resolv.NewSpace(4*margin, 4*margin, 500, 500)
	body := func(shape regatta.Shape, at physics.Vec, heading float64) *resolv.ConvexPolygon {
		var points []resolv.Vector
		for _, corner := range shape.Corners(regatta.Position{Orientation: heading}) {
			points = append(points, resolv.Vector(corner))
		}
		polygon := resolv.NewConvexPolygonVec(resolv.NewVector(at.X+margin, at.Y+margin), points)
		space.Add(polygon)
		return polygon
	}
	for _, e := range c.Entities {
		body(e.Shape, e.Position.Point(), e.Position.Orientation)
	}
	hull := body(c.Ship.Deck.Hull(), physics.Vec{}, 0)

	match, state := begin(b, c, v)
	var poses []regatta.Position
	for _, inputs := range v.inputs {
		sailing := state.Sailing()
		match.Step(inputs, nil)
		for seat := range sailing.All() {
			poses = append(poses, state.Path(seat, nil)[1:]...)
		}
	}
	for b.Loop() {
		for _, p := range poses {
			hull.SetPosition(p.X+margin, p.Y+margin)
			hull.SetRotation(-p.Orientation)
			hull.IntersectionTest(resolv.IntersectionTestSettings{TestAgainst: hull.SelectTouchingCells(0).FilterShapes()})
		}
	}
	reportPerShipRound(b, v)
}
