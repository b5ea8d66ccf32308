package course_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
	"quintet/physics"
)

// voyage is a finished match, with what a test may want to know of it.
type voyage struct {
	*regatta.State
	inputs  [][]entities.Input
	counts  [regatta.Ended + 1]int // of each kind of event
	elapsed []time.Duration        // of each round
}

func sail(tb testing.TB, c *regatta.Course, seed uint64, seats ...entities.Who) voyage {
	tb.Helper()
	match, err := entities.Begin(course.Game{}, entities.Setup{Level: written(tb, c), Seed: seed, Players: entities.Players(seats...)})
	require.NoError(tb, err)
	v := voyage{State: match.State.(*regatta.State)}
	runner := entities.NewRunner(match)
	runner.OnTick = func(inputs []entities.Input, events []entities.Event) {
		v.inputs = append(v.inputs, slices.Clone(inputs))
		for _, event := range events {
			v.counts[event.Kind]++
		}
	}
	for start := time.Now(); runner.StepNow(tb.Context()); start = time.Now() {
		v.elapsed = append(v.elapsed, time.Since(start))
	}
	require.Zero(tb, v.counts[regatta.Ignored], "actions ignored")
	return v
}

// turned returns a course mirrored, if side is -1, and then turned about the origin.
func turned(tb testing.TB, c *regatta.Course, angle, side float64) *regatta.Course {
	c, _, err := course.Read(written(tb, c))
	require.NoError(tb, err)
	move := func(p *regatta.Position, shape *regatta.Shape) {
		*p = regatta.At(physics.V(p.X, side*p.Y).Turn(physics.Heading(angle)), side*p.Orientation+angle)
		shape.Orientation *= side
		for i := range shape.Vertices {
			shape.Vertices[i].Y *= side
		}
	}
	for i := range c.Starts {
		move(&c.Starts[i], &regatta.Shape{})
	}
	for i := range c.Entities {
		move(&c.Entities[i].Position, &c.Entities[i].Shape)
	}
	for i := range c.Goal.Checkpoints {
		move(&c.Goal.Checkpoints[i].Position, &c.Goal.Checkpoints[i].Shape)
	}
	c.Wind.Orientation = side*c.Wind.Orientation + angle
	return c
}

// bestTeams returns the fewest rounds in the official results, and 0 where there is no such figure.
func bestTeams() []int { return []int{6, 20, 42, 0, 131, 29, 8, 58, 73, 138, 44, 70, 0, 114} }

func courseNumber(i int) string { return fmt.Sprintf("%02d", i+1) }

func TestCaptainBeatsTheBestTeamsOnTheOfficialCourses(t *testing.T) {
	total := 0
	for i, best := range bestTeams() {
		v := sail(t, officialCourse(t, courseNumber(i)), 1, entities.Hard)
		require.Equal(t, regatta.Finished, v.Vessels[0].Outcome, "course %d", i+1)
		assert.Zero(t, v.counts[regatta.Grounded], "course %d", i+1)
		if best > 0 {
			assert.LessOrEqual(t, v.Round, best, "course %d", i+1)
			total += v.Round
		}
	}
	assert.LessOrEqual(t, total, 733*95/100)
}

func TestCaptainSailsATurnedOrMirroredCourseAsWell(t *testing.T) {
	c := mustRead(t, course.Game{}.Levels()[0])
	rounds := sail(t, c, 1, entities.Hard).Round
	assert.InDelta(t, rounds, sail(t, turned(t, c, 2, 1), 1, entities.Hard).Round, 1)
	assert.InDelta(t, rounds, sail(t, turned(t, c, 0, -1), 1, entities.Hard).Round, 1)
}

func TestStrongerCaptainsFinishGeneratedCoursesSooner(t *testing.T) {
	var totals [3]int
	for seed := range uint64(5) {
		for i, strength := range entities.Strengths() {
			v := sail(t, course.Generate(seed), 1, strength)
			require.Equal(t, regatta.Finished, v.Vessels[0].Outcome, "%s on seed %d", strength, seed)
			totals[i] += v.Round
		}
	}
	assert.IsDecreasing(t, totals)
}

func TestBuiltInRacesCanBeFinishedAndBattlesAreFought(t *testing.T) {
	modes := map[regatta.Mode]int{}
	for _, level := range (course.Game{}).Levels() {
		c := mustRead(t, level)
		modes[c.Goal.Mode]++
		if c.Goal.Mode == regatta.Regatta {
			v := sail(t, c, 1, entities.Easy)
			assert.Equal(t, regatta.Finished, v.Vessels[0].Outcome, level.Name)
			continue
		}
		v := sail(t, c, 1, slices.Repeat([]entities.Who{entities.Medium}, len(c.Starts))...)
		assert.Less(t, v.Round, c.MaxRound, level.Name)
		assert.Greater(t, v.counts[regatta.Struck], 10, level.Name)
	}
	assert.Equal(t, map[regatta.Mode]int{regatta.Regatta: 6, regatta.Battle: 3}, modes)
}
