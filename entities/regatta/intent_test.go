package regatta

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities/codec"
	"quintet/physics"
)

func muster(s *State, intent Intent) Plan {
	plan := Muster(&s.Vessels[0].Ship, s.Vessels[0].Sailors, intent)
	play(s, plan.Actions)
	return plan
}

func randomShip(r *physics.Rand) *Course {
	c := testCourse()
	c.Ship.Deck, c.Ship.Fittings = Deck{2 + 2*r.IntN(3), 1 + r.IntN(20)}, nil
	for i := range c.Ship.Deck.Width * c.Ship.Deck.Length {
		if kinds := []FittingType{Oar, Oar, Oar, Oar, Sail, Rudder, Watch, Cannon}; r.Chance(0.4) {
			c.Ship.Fittings = append(c.Ship.Fittings, Fitting{Cell: Cell{i / c.Ship.Deck.Width, i % c.Ship.Deck.Width}, Type: kinds[r.IntN(len(kinds))]})
		}
	}
	c.MinCrew, c.MaxCrew, c.Wind = 1, 30, Wind{1, 80}
	return c
}

func TestPlanIsLegalAndPredictsTheRoundOnAnyShip(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := physics.Rand(rapid.Uint64().Draw(rt, "seed"))
		c := randomShip(&r)
		c.MinCrew = 1 + r.IntN(30)
		s := launch(c)
		guns := func() Broadside {
			return Broadside{Fire: r.Chance(0.5), Load: r.Chance(0.5), Aim: r.Chance(0.5), Angle: r.Between(-1, 1)}
		}
		for range 8 {
			from := s.Vessels[0].Position
			plan := muster(s, Intent{r.Between(0, 1.2), r.Between(-3, 3), r.Float(), r.Chance(0.3), guns(), guns()})
			for _, ruling := range s.Vessels[0].Last.Rulings {
				require.Equal(rt, Done, ruling.Cause, "%+v", ruling)
			}
			end, _ := NewSailing(s.Sea, c.Ship.Deck).Round(from, plan.Drive, nil)
			require.Equal(rt, end, s.Vessels[0].Position)

			loaded := launch(c)
			require.NoError(rt, codec.Load(codec.Save(nil, s), loaded))
			require.Equal(rt, s.Path(0, nil), loaded.Path(0, nil))
			s = loaded
		}
	})
}

func TestSpeedGivesWayToTheTurn(t *testing.T) {
	for turn, oars := range map[float64]float64{0: 165, 0.7: 165, -1.2: 123.75, 2: 82.5} {
		plan := muster(launch(testCourse()), Intent{Speed: 1, Turn: turn})
		assert.InDelta(t, turn, plan.Drive.Rotation, 1e-9)
		assert.InDelta(t, oars, plan.Drive.Oars, 1e-9)
	}
	assert.InDelta(t, 3*math.Pi/4, muster(launch(testCourse()), Intent{Turn: 3}).Drive.Rotation, 1e-9)
}

func TestCrewShiftsAlongToManAFarPost(t *testing.T) {
	c := testCourse()
	c.Ship.Deck, c.MinCrew, c.MaxCrew = Deck{2, 11}, 2, 2
	c.Ship.Fittings = []Fitting{{Cell: Cell{5, 0}, Type: Watch}, {Cell: Cell{10, 0}, Type: Rudder}}
	s := launch(c)
	s.Vessels[0].Sailors[1].Cell = Cell{5, 0}
	plan := muster(s, Intent{Turn: 0.5, Watch: true})
	assert.InDelta(t, 0.5, plan.Drive.Rotation, 0)
	assert.True(t, s.Vessels[0].Watching)
}

func TestRowerIsSentToAPostBeyondEveryonesReach(t *testing.T) {
	for kind, intent := range map[FittingType]Intent{Sail: {Speed: 1, Sails: 1}, Rudder: {Speed: 1, Turn: 0.3}} {
		c := testCourse()
		c.Ship.Deck, c.MinCrew, c.MaxCrew = Deck{2, 14}, 2, 2
		c.Ship.Fittings = []Fitting{{Cell: Cell{0, 0}, Type: Oar}, {Cell: Cell{0, 1}, Type: Oar}, {Cell: Cell{13, 0}, Type: kind}}
		s := launch(c)
		for range 3 {
			muster(s, intent)
		}
		assert.True(t, s.Vessels[0].Last.Worked[2], kind)
	}
}

func TestBroadsideLoadsThenAimsAndFires(t *testing.T) {
	s := launch(testCourse())
	intent := Intent{Port: Broadside{Fire: true, Load: true, Aim: true, Angle: 0.4}}
	muster(s, intent)
	assert.Empty(t, s.Shots)
	muster(s, intent)
	require.Len(t, s.Shots, 1)
	assert.InDelta(t, math.Pi/2+0.4, s.Shots[0].To.Angle(), AimError)
}
