package battleship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/physics"
)

func submarineRow() []string { return []string{"E11", "F11", "G11", "H11", "I11", "J11"} }

func TestMissileStopsAtTheFirstCellNotYetHit(t *testing.T) {
	answers, _ := volley(begun(t, ClassicMode, harbour()), "A1", "A1", "A1", "A1", "N7", "O7")
	assert.Equal(t, []Answer{{HitSurface, false}, {HitShallow, false}, {HitDeep, false}, {Water, false}, {HitDeep, false}, {HitDeep, true}}, answers)
}

func TestBlastHitsItsOwnLayerThreeCellsOut(t *testing.T) {
	fleet := harbour()
	fleet[11] = Vessel{SmallSubmarine, Shallow, column("M8"), false} // M8 is the zone's corner
	fleet[12] = Vessel{SmallSubmarine, Shallow, column("B14"), false}
	fleet[13] = Vessel{SmallSubmarine, Shallow, column("E7"), false}
	fleet[14] = Vessel{SmallSubmarine, Deep, column("E12"), false}
	b := begun(t, ClassicMode, fleet)
	answers, events := volley(b, submarineRow()...)
	sea := b.Sides[1].Sea
	assert.Equal(t, []int{2, 0, 3, 3}, []int{sea.Intact(fleet[11]), sea.Intact(fleet[12]), sea.Intact(fleet[13]), sea.Intact(fleet[14])})
	assert.Equal(t, Answer{HitShallow, true}, answers[5])
	blast := events[len(events)-1]
	assert.Equal(t, fleet[9], SubmarineOf(blast))
	assert.True(t, blast.Private && blast.Seat == 1, "only the owner is told")

	answers, _ = volley(b, "M8", "N8", "O8")
	assert.Equal(t, []Answer{{Water, false}, {HitShallow, false}, {HitShallow, true}}, answers)
}

func TestBlastSetsOffTheOtherSubmarineOnlyBySinkingIt(t *testing.T) {
	for corner, intact := range map[string]int{"E8": 0, "I8": 3} {
		fleet := harbour()
		fleet[10] = Vessel{NuclearSubmarine, Shallow, column(corner), false}
		fleet[11] = Vessel{SmallSubmarine, Shallow, column("G5"), false}
		b := begun(t, ClassicMode, fleet)
		volley(b, submarineRow()...)
		assert.Equal(t, intact, b.Sides[1].Sea.Intact(fleet[11]), corner)
	}
}

func TestBlastsCanBeTurnedOff(t *testing.T) {
	fleet := harbour()
	fleet[11].Corner = column("E12")
	b := begun(t, ClassicMode, fleet)
	b.Blasts = New(entities.Setup{Options: map[string]string{BlastOption: entities.Off}}, nil).Blasts
	volley(b, submarineRow()...)
	assert.Equal(t, 3, b.Sides[1].Sea.Intact(fleet[11]))
}

func TestGameIsDecidedOnlyAfterBothHaveFired(t *testing.T) {
	random := physics.Rand(1)
	g := newGunner(entities.Easy, true)
	shots := sinkAll(&g, harbour(), &random)
	last := shots[len(shots)-1].Column
	for reply, want := range map[Column]entities.Outcome{
		last:          {Over: true},
		column("O15"): {Over: true, Winners: entities.SeatsOf(0), Winner: "North"},
	} {
		b := begun(t, ClassicMode, harbour())
		for _, shot := range shots[:len(shots)-1] {
			give(b, 0, Order{Verb: Fire, Column: shot.Column})
			give(b, 1, Order{Verb: Fire, Column: shot.Column})
		}
		give(b, 0, Order{Verb: Fire, Column: last})
		require.False(t, b.Outcome().Over)
		give(b, 1, Order{Verb: Fire, Column: reply})
		assert.Equal(t, want, b.Outcome())
	}
}

func TestBattleThatNobodyTriesToWinIsDrawn(t *testing.T) {
	b := begun(t, ClassicMode, harbour())
	for range MaxRounds {
		volley(b, "O15")
	}
	assert.Equal(t, entities.Outcome{Over: true}, b.Outcome())
}

func TestOrdersOutOfPlaceChangeNothing(t *testing.T) {
	b := begun(t, ClassicMode, harbour())
	before := saved(b)
	give(b, 1, Order{Verb: Fire})
	for _, order := range []Order{
		{Verb: Fire, Weapon: Lance}, {Verb: Fire, Column: Columns}, {Verb: RaiseShield}, {Verb: Sail, Vessel: 17, Column: column("N8")},
		{Verb: Place, Fleet: harbour()}, {Verb: Ready}, {Verb: Reply}, {Verb: Concede}, {Verb: Stand},
	} {
		assert.Empty(t, give(b, 0, order))
	}
	assert.Equal(t, before, saved(b))
}

func TestUnlawfulFleetIsNotPlaced(t *testing.T) {
	for cause, spoil := range map[string]func(*Fleet){
		"overlaps":          func(f *Fleet) { f[1].Corner = column("E1") },
		"runs off the edge": func(f *Fleet) { f[17].Corner = column("O7") },
		"on the surface":    func(f *Fleet) { f[3].Layer = Deep },
		"too many":          func(f *Fleet) { f[11].Kind = MidgetSubmarine },
	} {
		fleet, b := harbour(), New(setupOf(ClassicMode, 1), nil)
		spoil(&fleet)
		require.ErrorContains(t, fleet.Check(), cause)
		give(b, 0, Order{Verb: Place, Fleet: fleet})
		assert.False(t, b.Sides[0].Placed, cause)
	}
}

func TestBotsFleetsAreLawful(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := physics.Rand(rapid.Uint64().Draw(t, "seed"))
		for _, fleet := range []Fleet{RandomFleet(&random), HiddenFleet(&random)} {
			require.NoError(t, fleet.Check())
			sea, cells := Sea{Fleet: fleet}, 0
			for _, vessel := range fleet {
				cells += sea.Intact(vessel)
			}
			require.Equal(t, FleetCells, cells)
		}
	})
}
