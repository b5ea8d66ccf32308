package regatta

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
)

const cliff = `{"goal": {"mode": "REGATTA", "checkpoints": [{"position": {"x": -9000, "y": 0}, "shape": {"type": "circle", "radius": 90}}]},
	"ship": {"life": 90000, "deck": {"width": 3, "length": 4}, "entities": [
		{"type": "oar", "x": 1, "y": 0}, {"type": "oar", "x": 1, "y": 2}, {"type": "oar", "x": 2, "y": 0},
		{"type": "oar", "x": 2, "y": 2}, {"type": "rudder", "x": 3, "y": 1}]},
	"startingPositions": [{"x": 0, "y": 0}], "wind": {"orientation": 0, "strength": 0},
	"seaEntities": [{"type": "reef", "position": {"x": 2150, "y": 0}, "shape": {"type": "circle", "radius": 2000}}],
	"maxRound": 50, "minumumCrewSize": 6, "maximumCrewSize": 6}`

func TestAShipRowedOntoAReefAlwaysGetsOff(t *testing.T) {
	wouldWedge := 0
	for trial := range 120 {
		match, err := entities.Begin(course.Game{}, entities.Setup{
			Game: "regatta", Level: entities.Level{Name: "cliff", Data: []byte(cliff)}, Players: entities.Players(entities.Human),
		})
		require.NoError(t, err)
		state := match.State.(*regatta.State)
		ship, h := &state.Vessels[0], newHelm(state)
		ship.Position = regatta.Position{X: float64(trial) * 0.61, Orientation: float64(trial%8) * 0.1}
		if h.wedges(ship.Position, regatta.Drive{Oars: regatta.OarSpeed}) {
			wouldWedge++
		}
		sail := func() (aground bool) {
			match.Step([]entities.Input{h.give(state, 0)}, &entities.Events{})
			return ship.Last.Made < regatta.Substeps
		}
		for range 3 {
			if sail() {
				break
			}
		}
		for h.workOff(ship.Position); h.plight == turningOff && ship.Rounds < 12; h.workOff(ship.Position) {
			sail()
		}
		require.Equal(t, inOpenWater, h.plight, "trial %d", trial)
		from := ship.Position.Point()
		assert.False(t, sail(), "trial %d", trial)
		assert.Greater(t, ship.Position.Point().Sub(from).Len(), 50.0, "trial %d", trial)
	}
	assert.Greater(t, wouldWedge, 10, "the trials must include the danger")
}
