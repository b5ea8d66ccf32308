package regatta

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func TestCollisionCostsBothTheSquareOfTheRelativeSpeedOver20(t *testing.T) {
	for name, test := range map[string]struct {
		other  Position
		speed  float64
		damage int
	}{
		"head-on":         {Position{X: 100, Orientation: math.Pi}, 100, 2000},
		"from astern":     {Position{X: 20}, 70, 45},
		"at right angles": {Position{X: 50, Y: -50, Orientation: math.Pi / 2}, 100, 1000},
	} {
		t.Run(name, func(t *testing.T) {
			s := launch(testCourse(Position{}, test.other))
			s.Vessels[0].Last.Drive.Oars, s.Vessels[1].Last.Drive.Oars = 100, test.speed
			s.moveShips(nil)
			for _, v := range s.Vessels {
				assert.Equal(t, fullLife-test.damage, v.Life)
				assert.Equal(t, test.damage, v.Dealt)
				assert.Less(t, v.Last.Made, Substeps)
			}
			assert.False(t, s.fleet[0].HullAt(s.Vessels[0].Position).Touches(s.fleet[1].HullAt(s.Vessels[1].Position)))
		})
	}
}

func TestCollisionIsCappedAtTheLowerLifeAndTheSunkShipIsRemoved(t *testing.T) {
	s := launch(testCourse(Position{}, Position{X: 100}))
	s.Vessels[1].Life = 300
	play(s, allOars(), nil)
	assert.Equal(t, fullLife-300, s.Vessels[0].Life)
	assert.Equal(t, Sunk, s.Vessels[1].Outcome)
	assert.Equal(t, entities.SeatsOf(0), s.Pace().Waiting)
	assert.Empty(t, s.NextRound(0).Visible)
	play(s, allOars())
	assert.Equal(t, Substeps, s.Vessels[0].Last.Made)
}

func TestLenientCollisionSinksTheWeakerShipAtAnySpeed(t *testing.T) {
	s := launch(testCourse(Position{}, Position{X: 20}))
	s.lenient, s.Vessels[1].Life = true, 9000
	play(s, do(Row, portBow, starboardBow), nil)
	assert.Equal(t, []int{1000, 0}, []int{s.Vessels[0].Life, s.Vessels[1].Life})
}

func TestReefStopsTheShipAndDamagesItOnce(t *testing.T) {
	c := testCourse()
	c.Entities = []Entity{{Type: Reef, Position: Position{X: 150}, Shape: box(500, 100)}}
	s := launch(c)
	events := play(s, allOars())
	requireAt(t, Position{X: 59 * 1.65}, s.Vessels[0].Position, 1e-9)
	assert.Equal(t, fullLife-1361, s.Vessels[0].Life)
	require.Len(t, events, 1)
	assert.Equal(t, "Ship 1 strikes a reef at (99, 0) and loses 1361", Describe(events[0]))
}

func TestShipSailsIntoTheBayOfAConcaveReef(t *testing.T) {
	c := testCourse()
	c.Entities = []Entity{{Type: Reef, Shape: Shape{Type: Polygon, Vertices: []Vertex{
		{50, -90}, {300, -90}, {300, 90}, {50, 90}, {50, 10}, {250, 10}, {250, -10}, {50, -10},
	}}}}
	s := launch(c)
	assert.Empty(t, play(s, allOars()))
	play(s, allOars())
	assert.InDelta(t, 248, s.Vessels[0].Position.X, 1.65)
	assert.Less(t, s.Vessels[0].Life, fullLife)
}

func TestShipThatGoesBackFromAReefNeverEndsOnItsFollower(t *testing.T) {
	c := testCourse(Position{}, Position{X: -4.5})
	c.Entities = []Entity{{Type: Reef, Position: Position{X: 100}, Shape: disc(20)}}
	s := launch(c)
	play(s, allOars(), allOars())
	assert.InDelta(t, 4.5, s.Vessels[0].Position.X-s.Vessels[1].Position.X, 1e-9)
	assert.Equal(t, fullLife-1361, s.Vessels[1].Life)
}
