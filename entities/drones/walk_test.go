package drones

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

func TestADroneHeadsHalfWayAndPlansAgain(t *testing.T) {
	b := staged(meadow(standard()), post{Red, 20, 50}, post{Green, 180, 50})
	var goals []float64
	for b.drone(1).Health == 50 {
		b.run(1)
		if x := b.drone(0).Goal.Vec().X; len(goals) == 0 || x != goals[len(goals)-1] {
			goals = append(goals, x)
		}
	}
	assert.InDeltaSlice(t, []float64{100, 140, 160, 170}, goals, 0.5)
}

func TestTwoHuntersMeetAndStopAtFiringRange(t *testing.T) {
	b := staged(shared(meadow(standard()), 0), post{Red, 20, 50}, post{Green, 180, 90})
	for b.drone(0).Health > 10 {
		b.run(1)
		require.Greater(t, b.drone(1).At.Vec().X-b.drone(0).At.Vec().X, 11.0)
	}
	assert.InDelta(t, 13.5, b.drone(1).At.Sub(b.drone(0).At).Vec().Len(), 1.5)
	assert.Zero(t, b.drone(0).Moved)
	assert.Zero(t, b.drone(1).Moved)
}

func TestOnlyALargeArmyGoesOnWithinRangeToMakeRoom(t *testing.T) {
	for size, stop := range map[int]float64{largeArmy: 14.5, largeArmy + 1: 10} {
		posts := []post{{Green, 180, 20}, {Red, 158, 20}}
		for i := range size - 1 {
			posts = append(posts, post{Red, float64(5 + i%10*4), float64(150 + i/10*4)})
		}
		b := staged(meadow(standard()), posts...)
		b.run(3 * TicksPerSecond)
		assert.Less(t, b.drone(0).Health, int16(50))
		assert.InDelta(t, stop, b.drone(0).At.Sub(b.drone(1).At).Vec().Len(), 1.5)
	}
}

func TestHuntersFindEachOtherRoundAnyObstacle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		middle, radius := physics.V(100, 100), float64(rapid.IntRange(2, 60).Draw(t, "radius"))
		obstacle := Obstacle{Centre: middle, Radius: radius}
		if corners := rapid.IntRange(2, 6).Draw(t, "corners"); corners > 2 {
			obstacle = Obstacle{}
			thinness := float64(rapid.IntRange(1, 12).Draw(t, "thinness"))
			for i := range corners {
				corner := physics.Heading((float64(i) + 0.5) * 2 * math.Pi / float64(corners)).Scale(radius)
				obstacle.Corners = append(obstacle.Corners, middle.Add(physics.V(corner.X/thinness, corner.Y)))
			}
		}
		at := func(team Team, turn float64) post {
			p := middle.Add(physics.Heading(turn + float64(rapid.IntRange(-8, 8).Draw(t, "angle"))/4).Scale(radius + 3))
			return post{team, p.X, p.Y}
		}
		s := meadow(standard(), obstacle)
		if rapid.Bool().Draw(t, "both hunt") {
			shared(s, 0)
		}
		b, shape := staged(s, at(Red, 0), at(Green, math.Pi)), obstacle.Shape()
		for b.drone(1).Health == 50 {
			b.run(1)
			require.Less(t, b.Tick, 30*TicksPerSecond)
			require.Greater(t, shape.Distance(b.drone(0).At.Vec()), 0.98*Radius)
		}
	})
}

func TestADroneStepsRoundOneThatIsDeadAhead(t *testing.T) {
	b := staged(meadow(branch(Sequence, leaf(Attacking), standard())), post{Red, 20, 50}, post{Red, 30, 50}, post{Green, 180, 50})
	for range 4 * TicksPerSecond {
		b.run(1)
		require.Greater(t, b.drone(0).At.Sub(b.drone(1).At).Vec().Len(), 1.5*Radius)
	}
	assert.Greater(t, b.drone(0).At.Vec().X, 50.0)
}

// crowding returns the share of drones that overlap another.
func crowding(b *Battle) float64 {
	crowded := 0
	for _, drone := range b.Drones {
		if b.grid.Closest(physics.Ring{Centre: drone.At, Least: 1, Most: 2 * Radius * physics.Unit, Groups: 15}) != None {
			crowded++
		}
	}
	return float64(crowded) / float64(len(b.Drones))
}

func TestACrowdRoundOneTargetNeitherClumpsNorJitters(t *testing.T) {
	s := meadow(standard())
	s.Armies[Red].Soldiers, s.Armies[Violet].Soldiers = 250, 1
	s.Models[Soldier].Health, s.Models[Soldier].Damage = 10_000, 1
	b := New(s, 1)
	courses, reversals, worst := map[int32]physics.Spot{}, 0, 0.0
	const seconds = 40
	for range seconds * TicksPerSecond {
		b.run(1)
		worst = max(worst, crowding(b))
		for _, drone := range b.Drones {
			if drone.Moved.Dot(courses[drone.ID]) < -16*16 {
				reversals++
			}
			courses[drone.ID] = drone.Moved
		}
	}
	t.Log(worst, float64(reversals)/250/seconds)
	assert.Less(t, worst, 0.05)
	assert.Less(t, float64(reversals)/250/seconds, 0.1, "reversals of a drone in a second")
}

func TestDronesOnOneSpotSpreadOut(t *testing.T) {
	posts := []post{{Green, 10, 10}}
	for range 60 {
		posts = append(posts, post{Red, 100, 100})
	}
	b := staged(meadow(leaf(Wait, 1)), posts...)
	b.run(6 * TicksPerSecond)
	assert.Less(t, crowding(b), 0.05)
	assert.NotEqual(t, b.drone(1).At, b.drone(2).At)
}
