package drones

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/levels"
	"quintet/levels/scenario"
	"quintet/physics"
	"quintet/scenes/effects"
)

func begin(t *testing.T, name string) (*entities.Runner, *war.Battle) {
	t.Helper()
	level, err := levels.Open(scenario.Game{}, name)
	require.NoError(t, err)
	match, err := entities.Begin(scenario.Game{}, entities.Setup{Level: level, Seed: 1})
	require.NoError(t, err)
	return entities.NewRunner(match), match.State.(*war.Battle)
}

func TestTheCameraFindsTheFighting(t *testing.T) {
	for _, name := range []string{"classic", "forest", "crossroads"} {
		runner, battle := begin(t, name)
		camera := newCamera(battle.Scenario, &effects.Comfort{})
		var fighting, shown, scales float64
		runner.OnTick = func(_ []entities.Input, events []entities.Event) {
			for range 3 {
				camera.update(battle, physics.RectAt(0, 0, 1000, 680), nil, 1)
			}
			hits, seen := false, false
			for _, event := range events {
				hits = hits || event.Kind == war.Hit
				seen = seen || event.Kind == war.Hit && camera.Visible().Contains(event.At)
			}
			if hits {
				fighting, scales = fighting+1, scales+camera.Transform().Scale
			}
			if seen {
				shown++
			}
		}
		for !battle.Outcome().Over {
			runner.StepNow(t.Context())
		}
		t.Log(name, shown/fighting, scales/fighting)
		assert.Greater(t, shown/fighting, 0.6, "share of the ticks with a hit that show one, in %s", name)
		assert.Greater(t, scales/fighting, 2*680/battle.Scenario.Height, "it is closer than the whole field, in %s", name)
	}
}

func TestTheCameraFavoursACommandersOwnFights(t *testing.T) {
	hitsShown := func(mine entities.Seats) (shown int) {
		runner, battle := begin(t, "crossroads")
		camera := newCamera(battle.Scenario, &effects.Comfort{})
		camera.director.mine = mine
		runner.OnTick = func(_ []entities.Input, events []entities.Event) {
			for range 3 {
				camera.update(battle, physics.RectAt(0, 0, 1000, 680), nil, 1)
			}
			for _, event := range events {
				if event.Kind == war.Hit && event.Seat == 0 && camera.Visible().Contains(event.At) {
					shown++
				}
			}
		}
		for battle.Tick < 40*war.TicksPerSecond {
			runner.StepNow(t.Context())
		}
		return shown
	}
	assert.Greater(t, hitsShown(entities.SeatsOf(0)), 2*hitsShown(entities.SeatsOf(2)))
}

func TestTheActionCameraStaysWithAnInspectedDrone(t *testing.T) {
	runner, battle := begin(t, "classic")
	camera := newCamera(battle.Scenario, &effects.Comfort{})
	var chosen choice
	chosen.choose(battle, 0)
	for chosen.drone(battle) != nil && runner.StepNow(t.Context()) {
		if drone := chosen.drone(battle); drone != nil {
			for range 3 {
				camera.update(battle, physics.RectAt(0, 0, 1000, 680), drone, 1)
			}
			require.True(t, camera.Visible().Contains(drone.At.Vec()), "at tick %d", battle.Tick)
		}
	}
}

func TestTheChartStaysSmallAndFollowsAReplayBack(t *testing.T) {
	_, battle := begin(t, "classic")
	var h history
	for battle.Tick = 0; battle.Tick < 100_000; battle.Tick++ {
		h.record(battle)
	}
	assert.LessOrEqual(t, len(h.samples), mostSamples)
	assert.Zero(t, h.samples[0].tick)
	battle.Tick = 5000
	h.record(battle)
	assert.InDelta(t, 5000, h.samples[len(h.samples)-1].tick, float64(h.period))
}

func TestTheChosenDroneIsKeptUntilItDies(t *testing.T) {
	runner, battle := begin(t, "classic")
	var chosen choice
	chosen.choose(battle, 0)
	id := battle.Drones[0].ID
	for battle.Find(id) != war.None {
		require.Equal(t, battle.Drones[battle.Find(id)], *chosen.drone(battle))
		require.True(t, runner.StepNow(t.Context()))
	}
	assert.Nil(t, chosen.drone(battle))
}
