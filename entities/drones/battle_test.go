package drones

import (
	"cmp"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

// swarm is large enough for a tick to be shared among cores.
func swarm() *Battle {
	s := shared(meadow(standard(), Obstacle{Centre: physics.V(150, 200), Radius: 12}), 1600)
	s.Width, s.Height, s.Sight, s.FocusAfter = 400, 400, 22, 3
	for team, corner := range s.Field().Grow(-100).Corners() {
		s.Armies[team].Camp = physics.RectAround(corner, 190, 190)
	}
	return New(s, 7)
}

func TestOneCoreAndManyGiveTheSameBattleAndLeaveNoGoroutine(t *testing.T) {
	defer goleak.VerifyNone(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, many := swarm(), swarm()
	one.run(120)
	runtime.GOMAXPROCS(4)
	many.run(120)
	assert.Less(t, len(one.Drones), 6400)
	assert.Equal(t, codec.Save(nil, one), codec.Save(nil, many))
}

func TestASwarmSavedAndLoadedGoesOnTheSame(t *testing.T) {
	straight, loaded := swarm(), swarm()
	for range 12 {
		require.NoError(t, codec.Load(codec.Save(nil, straight), loaded))
		straight.run(10, Command{Buy: 9}.Input(1))
		loaded.run(10, Command{Buy: 9}.Input(1))
		require.True(t, slices.Equal(straight.Drones, loaded.Drones) && slices.Equal(straight.Orbs, loaded.Orbs))
		require.Equal(t, straight.Sides, loaded.Sides)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	b, events := swarm(), make(entities.Events, 0, 4096)
	b.run(40)
	assert.Zero(t, testing.AllocsPerRun(40, func() {
		events = events[:0]
		b.Step(entities.Inputs{}, &events)
	}))
}

func TestTheOrderOfTheDronesChangesNothing(t *testing.T) {
	forwards, backwards := New(shared(meadow(standard()), 15), 3), New(shared(meadow(standard()), 15), 3)
	byID := func(b *Battle) []Drone {
		drones := slices.Clone(b.Drones)
		for i := range drones {
			drones[i].Target = b.targetOf(drones[i].ID)
		}
		slices.SortFunc(drones, func(a, b Drone) int { return cmp.Compare(a.ID, b.ID) })
		return drones
	}
	for !forwards.Outcome().Over {
		slices.Reverse(backwards.Orbs)
		slices.Reverse(backwards.Drones)
		for i := range backwards.Drones {
			if drone := &backwards.Drones[i]; drone.Target != None {
				drone.Target = int32(len(backwards.Drones)) - 1 - drone.Target
			}
		}
		backwards.restore()
		forwards.run(1)
		backwards.run(1)
		require.True(t, slices.Equal(byID(forwards), byID(backwards)), "tick %d", forwards.Tick)
	}
}

func TestABandHoldsEveryDroneBetweenTwoHeights(t *testing.T) {
	b := swarm()
	band := b.Band(101.5, 150)
	for i := range b.Drones {
		y := b.Drones[i].At.Vec().Y
		if inBand := slices.Contains(band, b.Drones[i]); inBand != (y >= 101.5 && y <= 150) {
			require.True(t, inBand && y > 101.5-physics.CellSide && y < 150+physics.CellSide, y)
		}
	}
	assert.Len(t, b.Band(-50, 9000), len(b.Drones))
}
