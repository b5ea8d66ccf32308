package regatta

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

func TestOarsGiveTheirShareOf165(t *testing.T) {
	s := launch(testCourse())
	play(s, allOars())
	requireAt(t, Position{X: 165}, s.Vessels[0].Position, 1e-9)
	play(s, do(Row, portBow, starboardStern))
	requireAt(t, Position{X: 165 + 82.5}, s.Vessels[0].Position, 1e-9)
}

func TestOarsTurnAwayFromTheSideThatRowsMore(t *testing.T) {
	s := launch(testCourse())
	play(s, do(Row, portBow, starboardBow, starboardStern))
	assert.InDelta(t, math.Pi/4, s.Vessels[0].Position.Orientation, 1e-12)

	s = launch(testCourse())
	play(s, do(Row, portBow, portStern))
	assert.InDelta(t, -math.Pi/2, s.Vessels[0].Position.Orientation, 1e-12)
	assert.Negative(t, s.Vessels[0].Position.Y)
}

func TestRudderAddsToTheOarsForOneRoundOnly(t *testing.T) {
	s := launch(testCourse())
	play(s, append(do(Row, starboardBow), angled(Steer, helmsman, 0.25)))
	play(s, allOars())
	assert.InDelta(t, math.Pi/4+0.25, s.Vessels[0].Position.Orientation, 1e-12)
}

func TestHeadingIsASignedRemainderOfATurn(t *testing.T) {
	s := launch(testCourse(Position{Orientation: -6}))
	play(s, []Action{angled(Steer, helmsman, -0.5)})
	assert.InDelta(t, 2*math.Pi-6.5, s.Vessels[0].Position.Orientation, 1e-12)
}

func TestWindPushesByTheShareOfSailsAndTheCosine(t *testing.T) {
	c := testCourse()
	c.Wind = Wind{Orientation: math.Pi / 3, Strength: 100}
	s := launch(c)
	play(s, do(RaiseSail, foresail))
	requireAt(t, Position{X: 25}, s.Vessels[0].Position, 1e-9)
	play(s, do(RaiseSail, mainsail))
	requireAt(t, Position{X: 75}, s.Vessels[0].Position, 1e-9)

	c.Wind.Orientation = math.Pi
	s = launch(c)
	play(s, do(RaiseSail, foresail, mainsail))
	requireAt(t, Position{X: -100}, s.Vessels[0].Position, 1e-9)
}

func TestEveryStreamTouchedAddsItsVector(t *testing.T) {
	c := testCourse()
	c.Entities = []Entity{
		{Type: Stream, Shape: disc(1000), Strength: 30},
		{Type: Stream, Shape: box(900, 900), Position: Position{Orientation: math.Pi / 2}, Strength: 40},
		{Type: Stream, Shape: disc(10), Position: Position{Y: -500}, Strength: 99},
	}
	s := launch(c)
	play(s, allOars())
	requireAt(t, Position{X: 195, Y: 40}, s.Vessels[0].Position, 1e-9)
}

func TestTenSubstepsPassTheWorkedPoints(t *testing.T) {
	sail := func(things ...Entity) (path []Position, end Position, aground bool) {
		m := NewSailing(NewSea(things, Wind{}), Deck{1, 1})
		m.Steps = 10
		end, aground = m.Round(Position{}, Drive{Oars: 100, Rotation: 1}, func(p Position) { path = append(path, p) })
		return path, end, aground
	}
	path, _, _ := sail()
	for step, want := range map[int]Position{
		0: {10, 0, 0.1}, 1: {19.95, 1, 0.2}, 2: {29.75, 2.99, 0.3}, 8: {80.16, 33.89, 0.9}, 9: {86.38, 41.72, 1},
	} {
		requireAt(t, want, path[step], 0.005)
	}
	_, end, aground := sail(Entity{Type: Reef, Position: Position{X: 86.38, Y: 41.72}, Shape: disc(1)})
	assert.True(t, aground)
	requireAt(t, Position{80.16, 33.89, 0.9}, end, 0.005)
}

func TestPathHasAHundredSubstepsAndStopsWithTheShip(t *testing.T) {
	s := launch(testCourse(Position{}, Position{X: 100}))
	play(s, allOars(), nil)
	path := s.Path(0, nil)
	require.Len(t, path, 101)
	requireAt(t, Position{X: 1.65}, path[1], 1e-9)
	assert.Equal(t, 58, s.Vessels[0].Last.Made)
	assert.Equal(t, s.Vessels[0].Position, path[58])
	assert.Equal(t, s.Vessels[0].Position, path[100])
}

// plainRound is the rules' movement, with every shape tested on every substep.
func plainRound(sea *Sea, deck Deck, p Position, drive Drive) (Position, bool) {
	touched := func(p Position, e Entity) bool { return deck.Hull().Solid(p).Touches(e.Shape.Solid(e.Position)) }
	for range Substeps {
		speed := drive.Oars + drive.Sails*sea.Wind.Strength*math.Cos(sea.Wind.Orientation-p.Orientation)
		velocity := physics.Heading(p.Orientation).Scale(speed)
		for _, e := range sea.Entities {
			if e.Type == Stream && touched(p, e) {
				velocity = velocity.Add(physics.Heading(e.Position.Orientation).Scale(e.Strength))
			}
		}
		next := At(p.Point().Add(velocity.Scale(1.0/Substeps)), p.Orientation+drive.Rotation/Substeps)
		for _, e := range sea.Entities {
			if e.Type == Reef && touched(next, e) {
				return p, true
			}
		}
		p = next
	}
	return p, false
}

func TestSkippingFarShapesChangesNoRound(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := physics.Rand(rapid.Uint64().Draw(rt, "seed"))
		somewhere := func() Position { return Position{r.Between(-300, 300), r.Between(-300, 300), r.Between(-3, 3)} }
		var things []Entity
		for i := range 6 {
			shapes := []Shape{
				disc(r.Between(1, 90)), box(r.Between(1, 60), r.Between(1, 500)),
				{Type: Polygon, Vertices: []Vertex{{-90, -90}, {90, -90}, {r.Between(-80, 80), 0}, {90, 90}, {-90, 90}}},
			}
			things = append(things, Entity{Type: []EntityType{Reef, Stream}[i%2], Position: somewhere(), Shape: shapes[i%3], Strength: r.Between(0, 600)})
		}
		sea, deck := NewSea(things, Wind{r.Between(-3, 3), r.Between(0, 400)}), Deck{1 + r.IntN(9), 1 + r.IntN(40)}
		from, drive := somewhere(), Drive{r.Between(0, 165), r.Float(), r.Between(-2.3, 2.3)}

		want, wantAground := plainRound(sea, deck, from, drive)
		got, aground := NewSailing(sea, deck).Round(from, drive, nil)
		require.Equal(rt, wantAground, aground)
		require.InDelta(rt, 0, got.Point().Sub(want.Point()).Len(), 1e-7)
	})
}
