package course

import (
	"fmt"
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

// What a generated course is made of.
const (
	// fairway is the open water on each side of the hidden path through the checkpoints.
	fairway = 45.0
	// A stream is at most this share of the oars' speed, and streams neither
	// overlap nor cover the start, so a ship can always stem one.
	strongestFlow = 0.5
	placements    = 400 // tries at placing reefs and streams
)

// Generate returns a random regatta for one ship, the same for the same seed.
// It is solvable: it is built round a winding path that no reef comes near.
func Generate(seed uint64) *regatta.Course {
	g := generator{Rand: physics.Rand(seed)}
	g.Course = &regatta.Course{
		Title:  fmt.Sprintf("Open sea %d", seed),
		Goal:   regatta.Goal{Mode: regatta.Regatta},
		Starts: []regatta.Position{{Orientation: g.angle()}},
		Wind:   regatta.Wind{Orientation: g.angle(), Strength: math.Round(g.Between(0, 150))},
	}
	g.buildShip()
	g.layPath()
	reefs, streams := 6+g.IntN(20), g.IntN(5)
	for try := 0; try < placements && reefs+streams > 0; try++ {
		switch {
		case reefs > 0 && g.placeReef():
			reefs--
		case streams > 0 && g.placeStream():
			streams--
		}
	}
	return g.Course
}

type generator struct {
	physics.Rand
	*regatta.Course
	path    []physics.Vec
	streams []*physics.Shape
}

func (g *generator) angle() float64 { return math.Round(g.Between(-math.Pi, math.Pi)*1000) / 1000 }

func (g *generator) size(least, most float64) float64 { return math.Round(g.Between(least, most)) }

func (g *generator) buildShip() {
	pairs := 2 + g.IntN(7)
	deck := regatta.Deck{Width: 3 + g.IntN(3), Length: pairs + 2}
	g.Ship = regatta.Model{Name: "Wanderer", Life: 50 * deck.Width * deck.Length, Deck: deck}
	fit := func(kind regatta.FittingType, x, y int) {
		g.Ship.Fittings = append(g.Ship.Fittings, regatta.Fitting{Type: kind, Cell: regatta.Cell{X: x, Y: y}})
	}
	for x := 1; x <= pairs; x++ {
		fit(regatta.Oar, x, 0)
		fit(regatta.Oar, x, deck.Width-1)
	}
	fit(regatta.Rudder, deck.Length-1, deck.Width/2)
	if g.Chance(0.8) {
		fit(regatta.Sail, deck.Length/2, deck.Width/2)
	}
	if g.Chance(0.5) {
		fit(regatta.Watch, 0, deck.Width/2)
	}
	g.MinCrew = 2*pairs + g.IntN(4)
	g.MaxCrew = g.MinCrew
}

// layPath wanders from the start, with a checkpoint after every few bends. The
// round limit allows for rowing all of it at a third of the speed.
func (g *generator) layPath() {
	at, heading, length := physics.Vec{}, g.angle(), 0.0
	g.path = []physics.Vec{at}
	for range 2 + g.IntN(4) {
		for range 2 + g.IntN(3) {
			heading += g.Between(-1.7, 1.7)
			step := g.size(300, 900)
			at = at.Add(physics.Heading(heading).Scale(step))
			at = physics.V(math.Round(at.X), math.Round(at.Y))
			g.path, length = append(g.path, at), length+step
		}
		g.Goal.Checkpoints = append(g.Goal.Checkpoints, regatta.Checkpoint{
			Position: regatta.At(at, 0), Shape: regatta.Shape{Type: regatta.Circle, Radius: g.size(40, 150)},
		})
	}
	g.MaxRound = 2*len(g.path) + int(3*length/regatta.OarSpeed)
}

// nearPath returns a random position beside the path, where things are in the way.
func (g *generator) nearPath() regatta.Position {
	leg := g.IntN(len(g.path) - 1)
	at := g.path[leg].Lerp(g.path[leg+1], g.Float()).Add(physics.Heading(g.angle()).Scale(g.Between(0, 700)))
	return regatta.Position{X: math.Round(at.X), Y: math.Round(at.Y), Orientation: g.angle()}
}

func (g *generator) placeReef() bool {
	reef := regatta.Entity{Type: regatta.Reef, Position: g.nearPath(), Shape: g.reefShape()}
	solid := reef.Shape.Solid(reef.Position)
	for i, from := range g.path[:len(g.path)-1] {
		if _, hit := solid.Sweep(from, g.path[i+1].Sub(from), fairway); hit || solid.TouchesCircle(from, fairway) {
			return false
		}
	}
	g.Entities = append(g.Entities, reef)
	return true
}

// reefShape returns a rock, a bar or a star-shaped island with bays.
func (g *generator) reefShape() regatta.Shape {
	switch g.IntN(3) {
	case 0:
		return regatta.Shape{Type: regatta.Circle, Radius: g.size(50, 400)}
	case 1:
		return regatta.Shape{Type: regatta.Rectangle, Width: g.size(30, 300), Height: g.size(200, 1500)}
	}
	corners, radius := 5+g.IntN(8), g.Between(150, 600)
	island := regatta.Shape{Type: regatta.Polygon}
	for i := range corners {
		corner := physics.Heading(2 * math.Pi * float64(i) / float64(corners)).Scale(radius * g.Between(0.3, 1))
		island.Vertices = append(island.Vertices, regatta.Vertex{X: math.Round(corner.X), Y: math.Round(corner.Y)})
	}
	return island
}

func (g *generator) placeStream() bool {
	stream := regatta.Entity{
		Type: regatta.Stream, Position: g.nearPath(), Strength: g.size(10, strongestFlow*regatta.OarSpeed),
		Shape: regatta.Shape{Type: regatta.Rectangle, Width: g.size(150, 450), Height: g.size(500, 1600)},
	}
	solid := stream.Shape.Solid(stream.Position)
	if solid.TouchesCircle(g.path[0], fairway) || slices.ContainsFunc(g.streams, solid.Touches) {
		return false
	}
	g.Entities, g.streams = append(g.Entities, stream), append(g.streams, solid)
	return true
}
