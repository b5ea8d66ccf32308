package captain_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/entities/regatta/captain"
	"quintet/physics"
)

func fitting(kind regatta.FittingType, x, y int) regatta.Fitting {
	return regatta.Fitting{Type: kind, Cell: regatta.Cell{X: x, Y: y}}
}

func disc(radius float64) regatta.Shape { return regatta.Shape{Type: regatta.Circle, Radius: radius} }

func bar(kind regatta.EntityType, at regatta.Position, width, length, strength float64) regatta.Entity {
	return regatta.Entity{Type: kind, Position: at, Strength: strength, Shape: regatta.Shape{Type: regatta.Rectangle, Width: width, Height: length}}
}

// passage is a course to one checkpoint, for a ship with four oars and one of everything else.
func passage(x, y float64, things ...regatta.Entity) *regatta.Course {
	return &regatta.Course{
		Goal: regatta.Goal{Mode: regatta.Regatta, Checkpoints: []regatta.Checkpoint{{Position: regatta.Position{X: x, Y: y}, Shape: disc(40)}}},
		Ship: regatta.Model{Life: 1000, Deck: regatta.Deck{Width: 3, Length: 5}, Fittings: []regatta.Fitting{
			fitting(regatta.Oar, 1, 0), fitting(regatta.Oar, 1, 2), fitting(regatta.Oar, 2, 0), fitting(regatta.Oar, 2, 2),
			fitting(regatta.Rudder, 4, 1), fitting(regatta.Sail, 2, 1), fitting(regatta.Watch, 0, 1),
			fitting(regatta.Cannon, 3, 0), fitting(regatta.Cannon, 3, 2),
		}},
		Starts: []regatta.Position{{}}, Entities: things, MaxRound: 80, MinCrew: 7, MaxCrew: 7,
	}
}

// play seats so many hard captains. Any other ships lie still.
func play(t *testing.T, c *regatta.Course, captains int) *regatta.State {
	s := regatta.Start(c, entities.Setup{Players: make([]entities.Player, len(c.Starts))}, captain.New)
	var bots []entities.Bot
	for seat := range entities.Seat(captains) {
		bots = append(bots, s.NewBot(seat, entities.Hard))
	}
	for s.Sailing()&(1<<captains-1) != 0 {
		var inputs entities.Inputs
		for seat, bot := range bots {
			if bot.Look(s) != entities.Idle {
				inputs.Commands = append(inputs.Commands, entities.Input{Seat: entities.Seat(seat), Command: bot.Think(t.Context()).Command})
			}
		}
		var events entities.Events
		s.Step(inputs, &events)
		for _, event := range events {
			require.NotEqual(t, regatta.Ignored, event.Kind, regatta.Describe(event))
		}
	}
	return s
}

// rounds returns how long a captain takes to finish without a scratch.
func rounds(t *testing.T, c *regatta.Course) int {
	t.Helper()
	v := play(t, c, 1).Vessels[0]
	require.Equal(t, regatta.Finished, v.Outcome)
	require.Equal(t, c.Ship.Life, v.Life)
	return v.Rounds
}

func TestOpenWaterTakesTheFewestRoundsPossible(t *testing.T) {
	assert.Equal(t, 10, rounds(t, passage(1690, 0)))
}

func TestSailsGoUpInAFairWindAndStayDownInAFoulOne(t *testing.T) {
	c := passage(1690, 0)
	c.Wind.Strength = 165
	assert.Equal(t, 5, rounds(t, c))
	c.Wind.Orientation = math.Pi
	assert.Equal(t, 10, rounds(t, c))
}

func TestFairStreamIsWorthADetourAndAFoulOneIsAvoided(t *testing.T) {
	assert.LessOrEqual(t, rounds(t, passage(3340, 0, bar(regatta.Stream, regatta.Position{X: 1650, Y: 400}, 200, 3000, 200))), 14)
	assert.LessOrEqual(t, rounds(t, passage(3340, 0, bar(regatta.Stream, regatta.Position{X: 1650}, 300, 2500, -300))), 21)
}

func TestWatchFindsADeadEndBeforeTheShipIsInIt(t *testing.T) {
	c := passage(5000, 0, bar(regatta.Reef, regatta.Position{X: 2000, Y: 300}, 50, 3000, 0),
		bar(regatta.Reef, regatta.Position{X: 2000, Y: -300}, 50, 3000, 0), bar(regatta.Reef, regatta.Position{X: 3500}, 650, 50, 0))
	watched := rounds(t, c)
	c.Ship.Fittings = c.Ship.Fittings[:6]
	assert.Less(t, watched+15, rounds(t, c))
}

func TestShipLeavesTheBayOfAConcaveReef(t *testing.T) {
	bay := regatta.Entity{Type: regatta.Reef, Shape: regatta.Shape{Type: regatta.Polygon, Vertices: []regatta.Vertex{
		{X: -600, Y: 60}, {X: 20, Y: 60}, {X: 20, Y: -60}, {X: -600, Y: -60}, {X: -600, Y: -200}, {X: 200, Y: -200}, {X: 200, Y: 200}, {X: -600, Y: 200},
	}}}
	assert.LessOrEqual(t, rounds(t, passage(500, 0, bay)), 15)
}

func TestShipThreadsAGapLittleWiderThanItself(t *testing.T) {
	const gap = 8
	assert.LessOrEqual(t, rounds(t, passage(1000, 0, bar(regatta.Reef, regatta.Position{X: 500, Y: 5200 + gap/2}, 10_000, 100, 0),
		bar(regatta.Reef, regatta.Position{X: 500, Y: -4800 - gap/2}, 10_000, 100, 0))), 10)
}

func TestOddShipsAndCrewsFinish(t *testing.T) {
	for name, change := range map[string]func(c *regatta.Course){
		"no rudder":    func(c *regatta.Course) { c.Ship.Fittings = c.Ship.Fittings[:4] },
		"no oars":      func(c *regatta.Course) { c.Ship.Fittings = c.Ship.Fittings[4:] },
		"three oars":   func(c *regatta.Course) { c.Ship.Fittings = c.Ship.Fittings[1:] },
		"one sailor":   func(c *regatta.Course) { c.MinCrew, c.MaxCrew = 1, 1 },
		"two sailors":  func(c *regatta.Course) { c.MinCrew, c.MaxCrew = 2, 2 },
		"a far rudder": func(c *regatta.Course) { c.Ship.Deck.Length, c.Ship.Fittings[4].X, c.MinCrew, c.MaxCrew = 30, 29, 4, 4 },
		"a square checkpoint": func(c *regatta.Course) {
			c.Goal.Checkpoints[0].Shape = regatta.Shape{Type: regatta.Rectangle, Width: 30, Height: 30}
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := passage(700, 500, regatta.Entity{Type: regatta.Reef, Position: regatta.Position{X: 350, Y: 250}, Shape: disc(100)})
			c.Wind = regatta.Wind{Orientation: 0.5, Strength: 80}
			change(c)
			assert.Less(t, rounds(t, c), 30)
		})
	}
}

func TestShipLyingInTheWayIsPassed(t *testing.T) {
	for _, x := range []float64{6, 60, 400} {
		c := passage(1000, 0)
		c.Starts = append(c.Starts, regatta.Position{X: x, Orientation: 1})
		assert.LessOrEqual(t, rounds(t, c), 9, "at %g", x)
	}
}

func TestCaptainsWhoMeetHeadOnPassUnharmed(t *testing.T) {
	for x := 1500.0; x < 2000; x += 70 {
		c := passage(x, 0)
		c.Goal.Checkpoints = append(c.Goal.Checkpoints, regatta.Checkpoint{Shape: disc(40)})
		c.Starts = append(c.Starts, regatta.Position{X: 900})
		for _, v := range play(t, c, 2).Vessels {
			assert.Equal(t, []int{2, 1000}, []int{v.Passed, v.Life}, "turning at %g", x)
		}
	}
}

func TestEnemyOutOfSightIsFoundAndSunkByGunfire(t *testing.T) {
	c := passage(0, 0, bar(regatta.Reef, regatta.Position{X: -1000}, 900, 100, 0))
	c.Goal, c.Starts = regatta.Goal{Mode: regatta.Battle}, append(c.Starts, regatta.Position{X: -2500})
	s := play(t, c, 1)
	assert.Equal(t, regatta.Sunk, s.Vessels[1].Outcome)
	assert.Equal(t, c.Ship.Life, s.Vessels[0].Life)
}

func TestNoShipOrSeaMakesACaptainFail(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := physics.Rand(rapid.Uint64().Draw(rt, "seed"))
		somewhere := func() regatta.Position {
			return regatta.Position{X: float64(r.IntN(5) * 100), Y: float64(r.IntN(5) * 100), Orientation: r.Between(-9, 9)}
		}
		c := passage(r.Between(0, 400), 0)
		physics.Shuffle(&r, c.Ship.Fittings)
		c.Ship.Fittings, c.MinCrew, c.MaxRound = c.Ship.Fittings[:r.IntN(10)], 1+r.IntN(3), 2
		c.MaxCrew, c.Starts, c.Wind = c.MinCrew, []regatta.Position{somewhere(), somewhere()}, regatta.Wind{Strength: r.Between(-2000, 2000)}
		for range r.IntN(4) {
			shape := regatta.Shape{Type: regatta.Polygon}
			for range 3 + r.IntN(4) { // It may be flat, or cross itself.
				shape.Vertices = append(shape.Vertices, regatta.Vertex{X: float64(r.IntN(3) * 90), Y: float64(r.IntN(3) * 90)})
			}
			c.Entities = append(c.Entities, regatta.Entity{
				Type: []regatta.EntityType{regatta.Reef, regatta.Stream}[r.IntN(2)], Position: somewhere(), Shape: shape, Strength: r.Between(0, 2000),
			})
		}
		if r.Chance(0.5) {
			c.Goal = regatta.Goal{Mode: regatta.Battle}
		}
		require.True(rt, play(t, c, 2).Outcome().Over)
	})
}
