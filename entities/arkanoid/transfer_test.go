package arkanoid

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/codec"
)

func TestLoadedStateStepsLikeTheOneThatWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var twin *State
		var saved, twinSaved []byte
		playAtRandom(t, anyStage(t), 600, func(w *world) {
			saved = codec.Save(saved[:0], w)
			if twin == nil {
				twin = New(w.Set, 0, w.Versus, 99)
			} else {
				twin.Step(entities.Inputs{Held: w.held[:]}, nil)
				if twinSaved = codec.Save(twinSaved[:0], twin); !bytes.Equal(saved, twinSaved) {
					t.Fatalf("the states part at %d", w.Clock)
				}
			}
			require.NoError(t, codec.Load(saved, twin))
		})
	})
}

func TestCountsThatWouldOverflowAreRefused(t *testing.T) {
	w := startedWorld(false, pair())
	w.Combos[0].Hits = math.MaxInt
	require.ErrorIs(t, codec.Load(codec.Save(nil, w), w), codec.ErrCorrupt)
}

func FuzzLoadedStatePlaysOn(f *testing.F) {
	busy := stageOf(3, Cell{Kind: Bomb, Lives: 1, Extra: Laser}, Cell{Kind: Sprout, Lives: 1}, wall(Stone), plain(Blue, 4), Cell{}, Cell{})
	busy.Regrow, busy.Help, busy.Drops = 1, true, 50
	w := startedWorld(false, busy, pair())
	for range 8 {
		f.Add(codec.Save(nil, w))
		w.catch(Red, Laser)
		w.run(90)
	}
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		w := startedWorld(len(snapshot)%2 == 0, busy, pair())
		if codec.Load(snapshot, w) != nil {
			return
		}
		bot := w.NewBot(0, entities.Hard)
		for range 200 {
			bot.Look(w.State)
			w.held[0] = bot.Think(t.Context()).Held
			w.run(1)
		}
	})
}
