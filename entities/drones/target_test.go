package drones

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/physics"
)

func row() []post {
	return []post{{Red, 10, 50}, {Red, 10, 56}, {Green, 40, 50}, {Blue, 70, 50}, {Violet, 100, 50}, {Green, 130, 50}}
}

func TestTargetsAreChosenBetweenTwoRadii(t *testing.T) {
	for want, tree := range map[int32]Node{
		2: leaf(Closest), 3: leaf(Closest, 31, 200), 4: leaf(Furthest, 0, 119), 5: leaf(Furthest), None: leaf(Closest, 31, 59),
	} {
		b := staged(meadow(tree), row()...)
		b.run(1)
		assert.Equal(t, want, b.targetOf(0))
	}
}

func TestAttackersGoForTheFurthestAndDefendersForTheClosest(t *testing.T) {
	b := staged(meadow(standard()), row()...)
	b.run(1)
	assert.Equal(t, []int32{5, 2}, []int32{b.targetOf(0), b.targetOf(1)})
}

func TestANewOrderWaitsUntilTheTargetIsDead(t *testing.T) {
	b := staged(meadow(standard()), row()...)
	b.run(1, Command{Squad: 1, Order: Attack}.Input(0))
	for b.Find(2) != None {
		require.EqualValues(t, 2, b.targetOf(1))
		b.run(1)
	}
	b.run(1)
	assert.EqualValues(t, 5, b.targetOf(1))
}

func TestSquadsLeaveNoDroneOut(t *testing.T) {
	b := New(shared(meadow(standard()), 13), 1)
	var members [Teams][Squads]int
	for _, drone := range b.Drones {
		members[drone.Team][drone.Squad]++
	}
	for team, side := range b.Sides {
		assert.Equal(t, [Squads]int{7, 6}, members[team])
		assert.Equal(t, members[team], side.Members)
	}
}

func TestAfterTheSetTimeATeamTurnsOnOneTargetAndThenTheNext(t *testing.T) {
	s := meadow(standard())
	s.FocusAfter = 1
	b := staged(s, row()...)
	b.run(TicksPerSecond)
	require.NotEqual(t, b.targetOf(0), b.targetOf(1))
	var shared []int32
	for !b.Outcome().Over {
		if target := b.targetOf(0); target != None && target == b.targetOf(1) && (len(shared) == 0 || shared[len(shared)-1] != target) {
			shared = append(shared, target)
		}
		b.run(1)
	}
	assert.ElementsMatch(t, []int32{2, 3, 4, 5}, shared)
}

func TestFocusFireIsLocalInALargeArmy(t *testing.T) {
	s := shared(meadow(standard()), 400)
	s.FocusAfter, s.Sight = 0, 40
	for team, corner := range s.Field().Grow(-50).Corners() {
		s.Armies[team].Camp = physics.RectAround(corner, 90, 90)
	}
	b := New(s, 1)
	b.run(1)
	hunters := map[int32]int{}
	for _, drone := range b.Drones {
		hunters[drone.Target]++
	}
	delete(hunters, None)
	most := 0
	for _, n := range hunters {
		most = max(most, n)
	}
	assert.Greater(t, len(hunters), 30)
	assert.True(t, most >= 10 && most <= 100, "at most %d share a target", most)
}
