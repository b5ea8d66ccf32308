package drones

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/physics"
)

func TestADroneFiresTwoOrbsAndThenWaitsASecond(t *testing.T) {
	b := staged(meadow(standard()), post{Red, 50, 50}, post{Green, 62, 50})
	var shots []int
	for tick := range 47 {
		if count(b.run(1), Shot) > 0 {
			shots = append(shots, tick)
		}
	}
	assert.Equal(t, []int{0, 3, 23, 26, 46}, shots)
	assert.EqualValues(t, 50-4*5, b.drone(1).Health)
}

func TestOrbsPassThroughFriends(t *testing.T) {
	b := staged(meadow(branch(Sequence, leaf(Attacking), leaf(Closest), leaf(Fire))), post{Red, 50, 50}, post{Red, 56, 50}, post{Green, 62, 50})
	b.run(20)
	assert.EqualValues(t, 50, b.drone(1).Health)
	assert.EqualValues(t, 40, b.drone(2).Health)
}

func TestAnOrbEndsAtAnObstacleOrAfterThreeSeconds(t *testing.T) {
	rock := Obstacle{Rock: true, Corners: []physics.Vec{{X: 60, Y: 40}, {X: 60.2, Y: 50}, {X: 60, Y: 60}}}
	b := staged(meadow(leaf(Wait, 1), rock), post{Red, 10, 10}, post{Green, 62, 50})
	b.Orbs = append(b.Orbs,
		Orb{At: physics.SpotOf(physics.V(53, 50)), velocityX: 10 * physics.Unit, Life: 8, Kind: Sniper},
		Orb{At: physics.SpotOf(physics.V(10, 100)), velocityX: physics.Unit, Life: b.builds[Soldier].orbLife})
	b.run(59)
	assert.EqualValues(t, 50, b.drone(1).Health)
	require.Len(t, b.Orbs, 1)
	assert.Equal(t, physics.V(69, 100), b.Orbs[0].At.Vec())
	b.run(1)
	assert.Empty(t, b.Orbs)
}

func TestASniperHitsHardFromAfar(t *testing.T) {
	b := staged(meadow(standard()), post{Red, 50, 50}, post{Green, 97, 53})
	b.drone(0).Kind = Sniper
	assert.Equal(t, 1, count(b.run(8), Shot))
	assert.EqualValues(t, 30, b.drone(1).Health)
	assert.Equal(t, physics.V(50, 50), b.drone(0).At.Vec())
}

func TestAKillEarnsTwentyAndTheLastTeamWinsWhateverTheGold(t *testing.T) {
	b := staged(meadow(standard()), post{Red, 50, 50}, post{Green, 62, 50})
	events := b.run(120)
	assert.Equal(t, 170, b.Sides[Red].Gold)
	assert.Equal(t, 1, count(events, Out))
	b.run(1, Command{Buy: 1}.Input(entities.Seat(Green)))
	assert.Equal(t, 150, b.Sides[Green].Gold)
	assert.Equal(t, entities.Outcome{Over: true, Winners: 1, Winner: "red"}, b.Outcome())
}

func TestASharedKillIsPaidOnceAndToEitherTeam(t *testing.T) {
	var kills [Teams]int
	for seed := range physics.Rand(200) {
		b := staged(shared(meadow(branch(Sequence, leaf(Closest), leaf(Fire))), 0), post{Red, 40, 50}, post{Green, 50, 50}, post{Blue, 60, 50})
		b.luck, b.drone(1).Health = seed, 5
		b.run(11)
		require.Equal(t, 4*150+20, b.Sides[Red].Gold+b.Sides[Green].Gold+b.Sides[Violet].Gold+b.Sides[Blue].Gold)
		kills[Red] += b.Sides[Red].Kills
	}
	assert.InDelta(t, 100, kills[Red], 25)
}

func TestTheLastTwoDyingTogetherIsADraw(t *testing.T) {
	b := staged(shared(meadow(standard()), 0), post{Red, 50, 50}, post{Green, 62, 50})
	b.run(120)
	assert.Empty(t, b.Drones)
	assert.Equal(t, entities.Outcome{Over: true}, b.Outcome())
}

func TestTreesThatNeverFightEndInADraw(t *testing.T) {
	b := staged(meadow(leaf(Wait, 1)), post{Red, 50, 50}, post{Green, 62, 50})
	b.run(100*TicksPerSecond - 1)
	assert.False(t, b.Outcome().Over)
	b.run(1)
	assert.Equal(t, entities.Outcome{Over: true}, b.Outcome())
}

func TestAHundredGoldCallsADroneAtTheCastle(t *testing.T) {
	b := staged(meadow(leaf(Wait, 1)), post{Red, 100, 100}, post{Green, 162, 50})
	events := b.run(1, Command{Buy: 5}.Input(0), Command{Buy: 1}.Input(0))
	assert.Equal(t, 1, count(events, Called))
	assert.Equal(t, Side{Gold: 50, Orders: [Squads]Order{Attack, Defend}, Members: [Squads]int{1, 1}, Focus: None}, b.Sides[Red])
	assert.LessOrEqual(t, b.drone(2).At.Vec().Sub(b.Scenario.Armies[Red].Castle).Len(), float64(courtyard))
}

func TestBoughtDronesFireHoweverFewTheBattleBeganWith(t *testing.T) {
	s := meadow(standard())
	s.Gold, s.Models[Soldier].Health, s.Models[Soldier].Range = 20_000, 10_000, 55
	b := staged(s, post{Red, 10, 10}, post{Green, 60, 60})
	b.run(3*TicksPerSecond, Command{Buy: 200}.Input(0))
	assert.Greater(t, len(b.Orbs), 200)
}

func TestOrdersGivenInTheMusterDecideTheFirstTargets(t *testing.T) {
	s := meadow(standard())
	s.Muster = 1
	b := staged(s, row()...)
	b.run(TicksPerSecond, Command{Squad: 0, Order: Defend}.Input(0))
	assert.Equal(t, physics.V(10, 50), b.drone(0).At.Vec())
	b.run(1)
	assert.EqualValues(t, 2, b.targetOf(0))
}

func TestSenselessCommandsChangeNothing(t *testing.T) {
	b := staged(meadow(leaf(Wait, 1)), post{Red, 100, 100}, post{Green, 162, 50})
	sides := b.Sides
	assert.Empty(t, b.run(1, entities.Input{Command: []byte{0, 9, 0}}, entities.Input{Command: []byte{1}},
		entities.Input{Command: []byte{2, 2}}, Command{Buy: 1}.Input(9)))
	assert.Equal(t, sides, b.Sides)
}

func TestBotsGiveOrdersAndSpendTheirGold(t *testing.T) {
	for strength, orders := range map[entities.Who][Squads]Order{
		entities.Easy: {Attack, Attack}, entities.Medium: {Attack, Defend}, entities.Hard: {Defend, Defend},
	} {
		b := staged(meadow(leaf(Wait, 1)), post{Red, 100, 100}, post{Green, 162, 50})
		bot := b.NewBot(0, strength)
		for range TicksPerSecond {
			var commands []entities.Input
			if bot.Look(b) != entities.Idle {
				commands = append(commands, bot.Think(t.Context()))
			}
			b.run(1, commands...)
		}
		assert.Equal(t, orders, b.Sides[Red].Orders, strength)
		assert.Equal(t, 2, b.Sides[Red].Alive(), strength)
	}
}
