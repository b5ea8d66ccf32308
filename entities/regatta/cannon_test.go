package regatta

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/physics"
)

func lives(s *State) (lost []int) {
	for _, v := range s.Vessels {
		lost = append(lost, fullLife-v.Life)
	}
	return lost
}

func TestBallHitsEveryShipOnItsLineFor500LessTheDistance(t *testing.T) {
	c := testBattle(Position{}, Position{Y: 100}, Position{Y: 480}, Position{Y: 503}, Position{Y: -50}, Position{X: 5, Y: 200})
	c.Entities = []Entity{{Type: Reef, Position: Position{Y: 300}, Shape: disc(30)}, {Type: Stream, Position: Position{Y: 50}, Shape: disc(20), Strength: 500}}
	c.Wind = Wind{Strength: 500}
	s := launch(c)
	play(s, do(Reload, portGunner, starboardGunner))
	play(s, do(Fire, portGunner))
	assert.Equal(t, []int{0, 400, 20, 0, 0, 0}, lives(s))
	require.Len(t, s.Shots, 1)
	assert.Equal(t, entities.SeatsOf(1, 2), s.Shots[0].Hit)
	assert.InDelta(t, 0, s.Shots[0].To.Sub(physics.V(0, 500)).Len(), 1e-9)

	play(s, do(Fire, portGunner, starboardGunner))
	assert.Equal(t, []Cause{NotLoaded, Done}, causes(s))
	assert.Equal(t, []int{0, 400, 20, 0, 450, 0}, lives(s))
	assert.Equal(t, 870, s.Vessels[0].Dealt)
}

func TestCannonsFireBeforeShipsMove(t *testing.T) {
	s := launch(testBattle(Position{}, Position{Y: 100}))
	play(s, do(Reload, portGunner))
	play(s, do(Fire, portGunner), allOars())
	assert.Equal(t, []int{0, 400}, lives(s))
}

func TestAimErrsByUpToAFortiethOfPiEitherWay(t *testing.T) {
	c := testCourse()
	c.MaxRound = 1000
	s, least, most := launch(c), 0.0, 0.0
	for range 500 {
		play(s, []Action{angled(Aim, portGunner, 0.5)})
		miss := s.Vessels[0].Fittings[6].Angle - 0.5
		least, most = min(least, miss), max(most, miss)
	}
	assert.InDelta(t, 0.99*math.Pi/40, most, 0.01*math.Pi/40)
	assert.InDelta(t, -0.99*math.Pi/40, least, 0.01*math.Pi/40)
}

func TestBallFliesAlongTheBeamPlusTheAim(t *testing.T) {
	s := launch(testCourse(Position{Orientation: 1}))
	play(s, do(Reload, starboardGunner))
	play(s, []Action{walk(starboardHand, -1, 0), angled(Aim, starboardHand, 0.3), {Type: Fire, Sailor: starboardGunner}})
	require.Len(t, s.Shots, 1)
	assert.InDelta(t, 1-math.Pi/2+s.Vessels[0].Fittings[8].Angle, s.Shots[0].To.Angle(), 1e-9)

	side, angle, bears := s.Vessels[0].Position.Bearing(s.Shots[0].To.Scale(0.5))
	assert.True(t, bears)
	assert.Equal(t, Starboard, side)
	assert.InDelta(t, s.Vessels[0].Fittings[8].Angle, angle, 1e-9)
}

func TestTwoShipsCanSinkEachOtherInOneRound(t *testing.T) {
	c := testBattle(Position{}, Position{Y: 100})
	c.Ship.Life = 300
	s := launch(c)
	play(s, do(Reload, portGunner), do(Reload, starboardGunner))
	play(s, do(Fire, portGunner), do(Fire, starboardGunner))
	assert.Equal(t, entities.Outcome{Over: true}, s.Outcome())
	assert.Equal(t, 300, s.Vessels[0].Dealt)
}
