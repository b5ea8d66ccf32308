package race_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/levels/track"
)

// world is a match on a small track of a test's own.
type world struct {
	*entities.Match
	race *race.State
}

func begin(t require.TestingT, text, mode string, players ...entities.Who) world {
	match, err := entities.Begin(track.Game{}, entities.Setup{
		Level: entities.Level{Name: "test", Data: []byte(text)}, Mode: mode, Players: entities.Players(players...),
	})
	require.NoError(t, err)
	return world{match, match.State.(*race.State)}
}

func byTurns(t require.TestingT, text string, cars int) world {
	players := make([]entities.Who, cars)
	for i := range players {
		players[i] = entities.Human
	}
	return begin(t, text, track.ModeTurns, players...)
}

func (w world) order(order race.Order) {
	w.Step([]entities.Input{order.Input(w.race.Turn)}, nil)
}

func (w world) drive(x, y int) { w.order(race.Order{Acceleration: circuit.Pt(x, y)}) }

func TestCrashCosts25AndPutsTheCarBackAtRest(t *testing.T) {
	w := byTurns(t, "P---F", 1)
	w.drive(1, 0)
	w.drive(0, 1)
	car := w.race.Cars[0]
	assert.Equal(t, circuit.Pose{At: circuit.Pt(1, 0)}, car.Pose)
	assert.Equal(t, []int{2, 1, 26}, []int{car.Moves, car.Crashes, car.Cost()})
}

func TestCarsMoveInTurn(t *testing.T) {
	w := byTurns(t, "P---F\nP---F", 2)
	w.Step([]entities.Input{race.Order{Acceleration: circuit.Pt(1, 0)}.Input(1)}, nil)
	assert.Zero(t, w.race.Cars[1].Moves, "a move out of turn")
	w.drive(1, 0)
	assert.Equal(t, entities.SeatsOf(1), w.race.Pace().Waiting)
}

func TestLandingOnACarIsACrashButPassingIsNot(t *testing.T) {
	w := byTurns(t, "P-P---F", 2)
	w.drive(1, 0)
	w.drive(0, 0)
	assert.Equal(t, circuit.Crashed, w.race.Try(0, race.Order{}).Result)
	w.drive(1, 0)
	assert.Equal(t, circuit.Pt(3, 0), w.race.Cars[0].At)
}

func TestCarsShareAStartAndLeaveItFreely(t *testing.T) {
	w := byTurns(t, "P--F\n----", 3)
	w.drive(0, 0)
	w.drive(1, 0)
	w.drive(1, 1)
	for _, car := range w.race.Cars {
		assert.Equal(t, 1, car.Cost())
	}
}

func TestADriverPicksAStartOnlyOnce(t *testing.T) {
	w := byTurns(t, "P---F\nP---F", 1)
	w.order(race.Order{Start: 2})
	w.order(race.Order{Start: 1})
	assert.Equal(t, circuit.Pt(0, 1), w.race.Cars[0].At)
}

func TestLowestCostWinsAndNotTheFirstHome(t *testing.T) {
	w := byTurns(t, "PF-\nP-F", 2)
	w.drive(-1, 0)
	w.drive(0, 0)
	w.drive(1, 0)
	assert.Equal(t, race.Finished, w.race.Cars[0].Status)
	w.drive(1, 0)
	w.drive(0, 0)
	assert.Equal(t, entities.Outcome{Over: true, Winners: entities.SeatsOf(1), Winner: "car 2"}, w.race.Outcome())
}

func TestEqualCostsAreADraw(t *testing.T) {
	w := byTurns(t, "PF", 2)
	w.drive(1, 0)
	w.drive(1, 0)
	assert.Equal(t, entities.Outcome{Over: true, Winners: entities.SeatsOf(0, 1)}, w.race.Outcome())
}

func TestAnIdleCarCannotHoldUpTheResult(t *testing.T) {
	w := byTurns(t, "PF", 2)
	w.drive(1, 0)
	for range 54 {
		require.False(t, w.race.Outcome().Over)
		w.drive(0, 0)
	}
	assert.Equal(t, "car 1", w.race.Outcome().Winner)
}

func TestUndoIsOnlyForACarAlone(t *testing.T) {
	w := byTurns(t, "P1--F", 1)
	w.drive(1, 0)
	before := w.race.Cars[0].Pose
	w.drive(0, 1)
	w.order(race.Order{Action: race.Undo})
	assert.Equal(t, before, w.race.Cars[0].Pose)
	assert.Equal(t, 1, w.race.Cars[0].Cost())

	w = byTurns(t, "P---F\nP---F", 2)
	w.drive(1, 0)
	w.drive(1, 0)
	w.order(race.Order{Action: race.Undo})
	assert.Equal(t, 1, w.race.Cars[0].Moves)
}

func TestRealTimeTakesWhatIsHeldOnEveryBeatAfterTheCountdown(t *testing.T) {
	w := begin(t, "P---------F", track.ModeRealTime, entities.Human)
	assert.Zero(t, w.race.Pace().Waiting)
	for range 9 {
		w.Step(nil, nil)
	}
	assert.Zero(t, w.race.Cars[0].Cost(), "alone, the clock waits for the driver")
	w.Step([]entities.Input{race.Order{Acceleration: circuit.Pt(1, 0)}.Held(0)}, nil)
	w.Step(nil, nil)
	w.Step([]entities.Input{{}}, nil)
	assert.Equal(t, circuit.Pose{At: circuit.Pt(5, 0), Velocity: circuit.Pt(2, 0)}, w.race.Cars[0].Pose)
}

func TestMedalsAreMeasuredAgainstTheOptimum(t *testing.T) {
	for cost, want := range map[int]race.Medal{20: race.Gold, 21: race.Silver, 24: race.Silver, 25: race.Bronze, 30: race.Bronze, 31: race.NoMedal} {
		assert.Equal(t, want, (&race.Car{Status: race.Finished, Moves: cost}).Medal(20), cost)
	}
	assert.Equal(t, race.Silver, (&race.Car{Status: race.Finished, Moves: 20, Hinted: true}).Medal(20))
	assert.Equal(t, race.NoMedal, (&race.Car{Status: race.Retired, Moves: 3}).Medal(20))
}

func TestAnyOrdersKeepTheRaceSoundAndSaveable(t *testing.T) {
	const text = "P--1--\nP-XX--\n---2>-"
	rapid.Check(t, func(t *rapid.T) {
		cars := rapid.IntRange(1, race.MaxCars).Draw(t, "cars")
		w, twin := byTurns(t, text, cars), byTurns(t, text, cars)
		for range 40 {
			order := race.Order{
				Action:       rapid.SampledFrom([]race.Action{race.Drive, race.Drive, race.Drive, race.Undo}).Draw(t, "action"),
				Acceleration: circuit.Accelerations()[rapid.IntRange(0, 8).Draw(t, "acceleration")],
				Start:        rapid.IntRange(0, 3).Draw(t, "start"),
			}
			w.order(order)
			twin.order(order)
			require.Equal(t, w.Checksum(), twin.Checksum())
			require.NoError(t, twin.Load(w.Save(nil), 0))
			for seat, car := range w.race.Cars {
				require.NotEqual(t, circuit.Wall, w.race.Course.At(car.At))
				require.ElementsMatch(t, car.Trail, twin.race.Cars[seat].Trail)
			}
		}
	})
}
