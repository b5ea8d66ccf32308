package network

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels/fleet"
	"quintet/netplay"
	"quintet/netplay/server"
	"quintet/netplay/wire"
	"quintet/physics"
)

// fleetAround returns a random fleet with a nuclear submarine on the surface from A1 to F1.
func fleetAround(seed physics.Rand) battleship.Fleet {
	submarine := battleship.Vessel{Kind: battleship.NuclearSubmarine}
	for {
		ships := battleship.RandomFleet(&seed)
		if ships[9] = submarine; ships.Check() == nil {
			return ships
		}
	}
}

// shelled returns every byte that the second player and a watcher get while the
// first brings a fleet file, places it, and loses the submarine and all in its blast.
func shelled(t *testing.T, hidden battleship.Fleet) (frames [2][][]byte, afloat int) {
	t.Helper()
	simulate(t, server.Config{Catalog: entities.Catalog{fleet.Game{}}}, func(w *world) {
		ann := w.create()
		level := entities.Level{Name: "mine.txt", Data: fleet.Write(fleet.File{Fleet: &hidden})}
		ann.Ask(netplay.Choose(netplay.Choice{Game: battleship.Name, Level: level}))
		var others [2]*raw
		for i := range others {
			w.pass(time.Second)
			others[i] = w.enterRaw(ann.code(), byte(i+1))
		}
		w.pass(time.Second)
		ann.Ask(netplay.Start())
		w.pass(time.Second)
		rounds := [][2]battleship.Order{{{Verb: battleship.Place, Fleet: hidden}, {Verb: battleship.Place, Fleet: fleetAround(99)}}}
		for column := range battleship.Column(6) {
			rounds = append(rounds, [2]battleship.Order{{Verb: battleship.Fire, Column: column + 100}, {Verb: battleship.Fire, Column: column}})
		}
		for i, orders := range rounds {
			ann.Submit(orders[0].Input(0))
			w.pass(1500 * time.Millisecond)
			others[0].send(&wire.Input{Round: 1, Serial: i + 1, Command: orders[1].Input(1).Command})
			w.pass(1500 * time.Millisecond)
		}
		for _, what := range []wire.Want{wire.WantSnapshot, wire.WantReplay} {
			others[0].send(&wire.Need{What: what})
			w.pass(time.Second)
		}
		battle := ann.shown().Match.State.(*battleship.Battle)
		require.Equal(w, 6, battle.Round)
		assert.Nil(w, battle.Sides[1].Sea)
		afloat = battle.Sides[0].Sea.Afloat()
		for i, other := range others {
			require.GreaterOrEqual(w, len(heard[*wire.View](other)), 13)
			other.mu.Lock()
			frames[i] = other.frames
			other.mu.Unlock()
		}
	})
	return frames, afloat
}

func TestBattleshipBytesDoNotDependOnCellsThatWereNotHit(t *testing.T) {
	want, afloat := shelled(t, fleetAround(1))
	blastsDiffered := false
	for seed := physics.Rand(2); seed < 6; seed++ {
		got, afloatToo := shelled(t, fleetAround(seed))
		assert.Equal(t, want, got)
		blastsDiffered = blastsDiffered || afloatToo != afloat
	}
	assert.True(t, blastsDiffered, "the blasts sank different numbers of vessels")

	moved := fleetAround(1)
	moved[9].Layer = battleship.Deep
	require.NoError(t, moved.Check())
	got, _ := shelled(t, moved)
	assert.NotEqual(t, want, got, "a cell that was hit does show")
}
