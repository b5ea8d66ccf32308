package course

import (
	"fmt"
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels"
	"quintet/physics"
)

// The limits of a course. Lengths are in sea units and speeds in units a round.
const (
	maxCoordinate  = 1e6
	minSize        = 0.001
	maxAngle       = 1000
	maxStrength    = 2000
	maxEntities    = 5000
	maxCheckpoints = 500
	maxStarts      = 100
	maxVertices    = 1000   // of one polygon
	maxAllVertices = 50_000 // of a course
	maxRounds      = 10_000
	maxLife        = 10_000_000
	maxDeckSide    = 100
	maxName        = 200 // bytes
)

// Read returns the course in a file of the official format, and warnings that
// name what it ignored or doubts. A fault is a *levels.Error that names its field.
func Read(level entities.Level) (course *regatta.Course, warnings []string, err error) {
	root, err := parse(level.Name, levels.Text(level))
	if err != nil {
		return nil, nil, err
	}
	r := reader{file: level.Name}
	if course = r.course(root); r.err != nil {
		return nil, nil, r.err
	}
	if r.warnUnread(root); r.unnamed > 0 {
		r.warnings = append(r.warnings, fmt.Sprintf("and %d more unknown keys", r.unnamed))
	}
	course.Unknown = r.unknownKeys(root)
	r.warnOfBlockedStarts(course, r.field(root, "startingPositions"))
	return course, r.warnings, nil
}

func (r *reader) course(n *node) *regatta.Course {
	wind := r.field(n, "wind")
	c := &regatta.Course{
		Title:    r.text(r.field(n, "title")),
		Goal:     r.goal(r.object(n, "goal")),
		Ship:     r.ship(r.object(n, "ship")),
		Wind:     regatta.Wind{Orientation: r.angle(wind), Strength: r.strength(wind)},
		Entities: list(r, r.field(n, "seaEntities"), 0, maxEntities, r.entity),
		MaxRound: r.whole(r.field(n, "maxRound"), 1, maxRounds),
		MinCrew:  r.whole(r.field(n, "minumumCrewSize"), 1, regatta.MaxCrew),
	}
	c.MaxCrew = r.whole(r.field(n, "maximumCrewSize"), c.MinCrew, regatta.MaxCrew)
	c.Starts = list(r, r.field(n, "startingPositions"), fewestShips(c), maxStarts, r.position)
	return c
}

func fewestShips(c *regatta.Course) int {
	if c.Goal.Mode == regatta.Battle {
		return 2
	}
	return 1
}

func (r *reader) goal(n *node) regatta.Goal {
	goal := regatta.Goal{Mode: oneOf(r, r.field(n, "mode"), regatta.Regatta, regatta.Battle)}
	if goal.Mode == regatta.Regatta {
		goal.Checkpoints = list(r, r.field(n, "checkpoints"), 1, maxCheckpoints, func(n *node) regatta.Checkpoint {
			r.field(n, "type") // Official files may call it "checkpoint".
			return regatta.Checkpoint{Position: r.position(r.object(n, "position")), Shape: r.shape(r.object(n, "shape"))}
		})
	}
	return goal
}

func (r *reader) ship(n *node) regatta.Model {
	size := r.object(n, "deck")
	deck := regatta.Deck{
		Width:  r.whole(r.field(size, "width"), 1, maxDeckSide),
		Length: r.whole(r.field(size, "length"), 1, maxDeckSide),
	}
	return regatta.Model{
		Name:     r.text(r.field(n, "name")),
		Life:     r.whole(r.field(n, "life"), 1, maxLife),
		Deck:     deck,
		Fittings: list(r, r.field(n, "entities"), 0, regatta.MaxFittings, func(n *node) regatta.Fitting { return r.fitting(n, deck) }),
	}
}

func (r *reader) fitting(n *node, deck regatta.Deck) regatta.Fitting {
	f := regatta.Fitting{
		Type: oneOf(r, r.field(n, "type"), regatta.Oar, regatta.Sail, regatta.Rudder, regatta.Watch, regatta.Cannon),
		Cell: regatta.Cell{X: r.whole(r.field(n, "x"), 0, deck.Length-1), Y: r.whole(r.field(n, "y"), 0, deck.Width-1)},
	}
	if (f.Type == regatta.Oar || f.Type == regatta.Cannon) && deck.Side(f.Cell) == regatta.Centreline {
		r.fail(n, "this %s is on the centre line, so on neither side", f.Type)
	}
	return f
}

func (r *reader) entity(n *node) regatta.Entity {
	e := regatta.Entity{
		Type:     oneOf(r, r.field(n, "type"), regatta.Reef, regatta.Stream),
		Position: r.position(r.object(n, "position")),
		Shape:    r.shape(r.object(n, "shape")),
	}
	if e.Type == regatta.Stream {
		e.Strength = r.strength(n)
	}
	return e
}

func (r *reader) shape(n *node) regatta.Shape {
	size := func(key string) float64 { return r.number(r.field(n, key), minSize, maxCoordinate) }
	s := regatta.Shape{Type: oneOf(r, r.field(n, "type"), regatta.Circle, regatta.Rectangle, regatta.Polygon), Orientation: r.angle(n)}
	switch s.Type {
	case regatta.Circle:
		s.Radius, s.Orientation = size("radius"), 0
	case regatta.Rectangle:
		s.Width, s.Height = size("width"), size("height")
	case regatta.Polygon:
		s.Vertices = list(r, r.field(n, "vertices"), 3, maxVertices, r.vertex)
		if r.vertices += len(s.Vertices); r.vertices > maxAllVertices {
			r.fail(n, "a course has at most %d vertices in all", maxAllVertices)
		}
	}
	return s
}

func (r *reader) vertex(n *node) regatta.Vertex {
	return regatta.Vertex{
		X: r.number(r.field(n, "x"), -maxCoordinate, maxCoordinate),
		Y: r.number(r.field(n, "y"), -maxCoordinate, maxCoordinate),
	}
}

func (r *reader) position(n *node) regatta.Position {
	at := r.vertex(n)
	return regatta.Position{X: at.X, Y: at.Y, Orientation: r.angle(n)}
}

func (r *reader) angle(n *node) float64 {
	return r.number(r.field(n, "orientation"), -maxAngle, maxAngle)
}

func (r *reader) strength(n *node) float64 {
	return r.number(r.field(n, "strength"), -maxStrength, maxStrength)
}

// unknownKeys collects those of the objects that a course has only one of.
func (r *reader) unknownKeys(root *node) []regatta.UnknownKey {
	var keys []regatta.UnknownKey
	for _, name := range [...]string{"", "goal", "ship", "wind"} {
		object := root
		if name != "" {
			object = r.field(root, name)
		}
		for _, n := range object.inside {
			if !n.read {
				keys = append(keys, regatta.UnknownKey{Object: name, Key: n.key, Value: n.text})
			}
		}
	}
	return keys
}

// warnOfBlockedStarts names the starts that a ship could never leave.
func (r *reader) warnOfBlockedStarts(c *regatta.Course, starts *node) {
	for _, i := range BlockedStarts(c) {
		r.warn(starts.inside[i], "a ship here touches a reef or another start")
	}
}

// BlockedStarts returns the index of each start that touches a reef or an earlier start.
func BlockedStarts(c *regatta.Course) (blocked []int) {
	var solids []*physics.Shape
	for _, e := range c.Entities {
		if e.Type == regatta.Reef {
			solids = append(solids, e.Shape.Solid(e.Position))
		}
	}
	for i, start := range c.Starts {
		hull := c.Ship.Deck.Hull().Solid(start)
		if slices.ContainsFunc(solids, hull.Touches) {
			blocked = append(blocked, i)
		}
		solids = append(solids, hull)
	}
	return blocked
}
