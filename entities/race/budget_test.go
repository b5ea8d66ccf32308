package race

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

func TestHardBotDrivesBySightWhereASearchIsTooMuch(t *testing.T) {
	// Wide open ground, which two long walls make into a zigzag.
	const side = 500
	track := circuit.NewTrack(side, side)
	for at := range track.All() {
		if walled := at.Y == side/3 && at.X < side-50 || at.Y == 2*side/3 && at.X > 50; !walled {
			track.Set(at, circuit.Road)
		}
	}
	track.Cells[0], track.Cells[len(track.Cells)-1] = circuit.Start, circuit.Finish
	state := New(Config{Course: circuit.NewCourse(track, false), Seats: 1})
	driver := state.NewBot(0, entities.Hard).(*bot)
	for driver.Look(state) != entities.Idle {
		state.Step(entities.Inputs{Commands: []entities.Input{driver.Think(t.Context())}}, nil)
	}
	assert.NotZero(t, driver.tooHardAt)
	assert.Less(t, driver.spent, int64(botRaceSteps))
	assert.Equal(t, Finished, state.Cars[0].Status)
	assert.Zero(t, state.Cars[0].Crashes)
}
