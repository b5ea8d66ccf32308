package battleship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

// armed returns an Arsenal battle with full tanks and no crates.
func armed(t *testing.T) *Battle {
	t.Helper()
	b := begun(t, ArsenalMode, harbour())
	for i := range b.Sides {
		b.Sides[i].Stores.Fuel, b.Sides[i].Crates = MaxFuel, Grid{}
	}
	return b
}

func results(shots []Shot) (all []Result) {
	for _, shot := range shots {
		all = append(all, shot.Result)
	}
	return all
}

func TestLanceHitsEveryLayerAndClusterFiveColumns(t *testing.T) {
	b := armed(t)
	give(b, 0, Order{Verb: Fire, Weapon: Lance, Column: column("A1")})
	give(b, 1, Order{Verb: Fire, Weapon: Cluster, Column: column("N7")})
	assert.Equal(t, []Result{HitSurface, HitShallow, HitDeep}, results(b.Sides[0].Shots))
	assert.Equal(t, []Result{Water, Water, HitDeep, HitDeep, Water}, results(b.Sides[1].Shots))
	assert.Equal(t, MaxFuel-lanceCost+fuelPerTurn, b.Sides[0].Stores.Fuel)
	assert.Equal(t, MaxFuel-clusterCost+fuelPerSinking+fuelPerTurn, b.Sides[1].Stores.Fuel)
}

func TestWeaponNeedsFuelOrACrate(t *testing.T) {
	b := armed(t)
	b.Sides[0].Stores.Fuel = 0
	b.Sides[1].Crates.add(column("H8"))
	assert.Empty(t, give(b, 0, Order{Verb: Fire, Weapon: Lance}))
	_, events := volley(b, "H8")
	require.Equal(t, Salvaged, events[0].Kind)
	assert.Zero(t, b.Sides[1].Crates)
	found, _ := ShotOf(events[0])
	assert.NotEmpty(t, give(b, 0, Order{Verb: Fire, Weapon: found, Column: column("H7")}))
	assert.Equal(t, Stores{Fuel: 2 * fuelPerTurn}, b.Sides[0].Stores)
}

func TestShieldStopsThreeMissilesButNoLance(t *testing.T) {
	b := armed(t)
	give(b, 0, Order{Verb: RaiseShield, Column: column("B2")})
	assert.Empty(t, give(b, 0, Order{Verb: Sail, Vessel: 17, Column: column("N8")}), "one manoeuvre a turn")
	for _, order := range []Order{{Column: column("C3")}, {Column: column("D3")}, {Column: column("B3"), Weapon: Lance}, {}, {}, {}} {
		order.Verb = Fire
		give(b, 0, Order{Verb: Fire, Column: column("O15")})
		give(b, 1, order)
	}
	assert.Equal(t, []Result{Shielded, HitSurface, HitSurface, Water, Shielded, Shielded, HitSurface}, results(b.Sides[1].Shots))
}

func TestSailingReopensTheColumnsOfItsWake(t *testing.T) {
	b := armed(t)
	give(b, 0, Order{Verb: Fire, Column: column("N9")})
	require.NotEmpty(t, give(b, 1, Order{Verb: Sail, Vessel: 17, Column: column("N9")}))
	open := b.Chart(0).Open()
	assert.True(t, open.Has(column("N9")))
	give(b, 1, Order{Verb: Fire})
	answers, _ := volley(b, "N7", "N9")
	assert.Equal(t, []Answer{{Water, false}, {HitDeep, false}}, answers)
}

func TestOnlyAnUnhurtVesselSailsOnceToFreeWaterNearby(t *testing.T) {
	b := armed(t)
	sea := b.Sides[0].Sea
	sea.Struck[Shallow].add(column("E11"))
	sea.Struck[Deep].add(column("M6"))
	sea.Sailed[16] = true
	for why, order := range map[string]Order{
		"hurt": {Vessel: 9, Column: column("E10")}, "has sailed": {Vessel: 16, Column: column("A2")},
		"too far": {Vessel: 17, Column: column("N10")}, "off the edge": {Vessel: 17, Column: column("O7")},
		"taken": {Vessel: 11, Column: column("B1")}, "fallout": {Vessel: 17, Column: column("M6")},
	} {
		order.Verb = Sail
		assert.False(t, b.Allows(0, order), why)
	}
}

func TestSaucerFiresForTheSideThatIsBehind(t *testing.T) {
	b := armed(t)
	for range SaucerPeriod {
		volley(b, "A1")
	}
	assert.Len(t, b.Sides[0].Shots, SaucerPeriod)
	assert.GreaterOrEqual(t, len(b.Sides[1].Shots), SaucerPeriod+4)
}

func TestBotsUseTheWholeArsenal(t *testing.T) {
	kinds, weapons := map[entities.EventKind]bool{}, map[Weapon]bool{}
	for seed := range uint64(6) {
		b := New(setupOf(ArsenalMode, seed), nil)
		bots := [2]entities.Bot{b.NewBot(0, entities.Hard), b.NewBot(1, entities.Medium)}
		for b.Phase != Over {
			var events entities.Events
			turn(b, bots, &events)
			require.NotEmpty(t, events, "a bot gave an order that was refused")
			for _, event := range events {
				if kinds[event.Kind] = true; event.Kind == Fired {
					weapons[Weapon(event.ID)] = true
				}
			}
		}
		require.Less(t, b.Round, MaxRounds)
	}
	assert.Len(t, kinds, int(SaucerCame)+1)
	assert.Len(t, weapons, int(Ray)+1)
}
