package battleship

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/physics"
)

func meanShots(strength entities.Who, place func(*physics.Rand) Fleet) float64 {
	const fleets = 25
	g, total := newGunner(strength, true), 0
	for seed := range fleets {
		random := physics.Rand(seed)
		total += len(sinkAll(&g, place(&random), &random))
	}
	return float64(total) / fleets
}

func TestDensityBeatsHuntingAndHiddenFleetsOutlastRandomOnes(t *testing.T) {
	easy, medium, hard := meanShots(entities.Easy, RandomFleet), meanShots(entities.Medium, RandomFleet), meanShots(entities.Hard, RandomFleet)
	assert.Less(t, max(medium, hard), easy-25)
	assert.Greater(t, meanShots(entities.Medium, HiddenFleet), medium+10)
}

// sweep counts the misses that leave a midget no place in the sea.
func sweep(strength entities.Who) int {
	g, random := newGunner(strength, true), physics.Rand(1)
	var shots []Shot
	for {
		chart := NewChart(shots, nil)
		if g.analyst.Survey(chart, true).lurking[MidgetSubmarine] == 0 {
			return len(shots)
		}
		shots = append(shots, Shot{Column: g.worth(chart, &random).Best()})
	}
}

func TestPlannedSearchLeavesFewerGapsThanDensity(t *testing.T) {
	assert.Less(t, sweep(entities.Hard), sweep(entities.Medium)-5)
}

func TestSurveyDeducesAChainReactionWhenTheOtherSubmarineFitsNowhereElse(t *testing.T) {
	var shots []Shot
	for i, name := range submarineRow() {
		shots = append(shots, Shot{column(name), Answer{HitShallow, i == 5}})
	}
	for c := range Column(Columns) {
		if (c.X()+c.Y())%6 == 0 {
			shots = append(shots, Shot{Column: c})
		}
	}
	survey := NewAnalyst().Survey(NewChart(shots, nil), true)
	assert.Equal(t, []Vessel{harbour()[9]}, survey.Blasts)
	pastTheFirstZone, midgets := column("H15"), &survey.hidden[MidgetSubmarine]
	assert.Less(t, midgets[Shallow][pastTheFirstZone], 0.85*midgets[Deep][pastTheFirstZone])
}

func TestSurveyDeducesABlastAndLooksNoMoreInItsZone(t *testing.T) {
	b := begun(t, ClassicMode, harbour())
	volley(b, submarineRow()...)
	survey := NewAnalyst().Survey(b.Chart(0), true)
	assert.Equal(t, []Vessel{harbour()[9]}, survey.Blasts)
	assert.Greater(t, survey.Certainty, 0.85)
	inside, outside := survey.hidden[MidgetSubmarine][Shallow][column("H9")], survey.hidden[MidgetSubmarine][Deep][column("H9")]
	assert.Less(t, inside, outside/5)
	assert.Empty(t, NewAnalyst().Survey(b.Chart(0), false).Blasts)
}

func TestSurveyKnowsWhereACorneredVesselGoesOn(t *testing.T) {
	b := begun(t, ClassicMode, harbour())
	volley(b, "O6", "O8", "O7")
	survey := NewAnalyst().Survey(b.Chart(0), true)
	assert.InDelta(t, 1, survey.Chance(column("N7")), 1e-6)
	volley(b, "N7")
	assert.Equal(t, []Vessel{harbour()[17]}, NewAnalyst().Survey(b.Chart(0), true).Wrecks)
}

func TestImpossibleAnswersStillLeaveAnOpenColumnToShoot(t *testing.T) {
	gunners := []gunner{newGunner(entities.Easy, true), newGunner(entities.Medium, true), newGunner(entities.Hard, true)}
	rapid.Check(t, func(t *rapid.T) {
		random := physics.Rand(rapid.Uint64().Draw(t, "seed"))
		hits, sinkings := rapid.Float64Range(0, 1).Draw(t, "hits"), rapid.Float64Range(0, 1).Draw(t, "sinkings")
		shots := make([]Shot, random.IntN(MaxRounds))
		for i := range shots {
			if shots[i].Column = Column(random.IntN(Columns)); random.Chance(hits) {
				shots[i].Answer = Answer{HitIn(Layer(random.IntN(Layers))), random.Chance(sinkings)}
			}
		}
		chart := NewChart(shots, nil)
		open := chart.Open()
		for _, g := range gunners {
			worth := g.worth(chart, &random)
			require.False(t, math.IsNaN(worth[worth.Best()]))
			require.True(t, open.Has(worth.Best()) || open.Count() == 0)
		}
	})
}
