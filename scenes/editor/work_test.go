package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

func editable() stage.Games {
	return slices.DeleteFunc(games.All(), func(game stage.Game) bool { return game.Editor == nil })
}

func workOn(t require.TestingT, game stage.Game, data []byte) *work {
	env := board.Env{
		Kit: &ui.Kit{Locale: &locale.Locale{}}, Choose: func(int) {},
		Ask: func(_, _ string, _ int, done func(string)) { done("7") },
	}
	w, err := newWork(game.Editor.New(env), entities.Level{Name: "level", Data: data})
	require.NoError(t, err)
	return w
}

func gameNamed(t *testing.T, name string) stage.Game {
	t.Helper()
	game, err := games.All().Find(name)
	require.NoError(t, err)
	return game
}

func TestEveryBuiltInLevelOpensWholeAndIsFoundSound(t *testing.T) {
	for _, game := range editable() {
		for i, level := range game.Rules.Levels() {
			data := workOn(t, game, level.Data).data()
			if level.Name != "endless" {
				assert.Empty(t, firstLost(level.Data, data), "%s %s", game.Name(), level.Name)
			}
			if i < 2 {
				verdict := game.Editor.Check(t.Context(), &locale.Locale{}, entities.Level{Data: data}, 0)
				assert.True(t, verdict.Sound, "%s %s: %s", game.Name(), level.Name, verdict.Text)
			}
		}
	}
}

func TestWhatSavingWouldDropIsNoticed(t *testing.T) {
	grid := strings.Repeat("dddddddddddddd\n", 18)
	scenario := string(gameNamed(t, "drones").Editor.Blank())
	for _, c := range []struct{ game, file, lost string }{
		{"arkanoid", "Level:\nAnn\nOne\nBricks:\n" + grid + "Bonus:\n" + strings.ReplaceAll(grid, "d", "."), "dddddddddddddd"},
		{"arkanoid", "\ufeff//my note\r\nSTAGE: One\r\nspeed: 7.50\r\nblocks:\r\nr1   b2\r\n", ""},
		{"race", "generate: 1\n", "generate"},
		{"race", "Dim: 1 4\nP--F\n", "Dim"},
		{"race", "-- One --\nP--F\n-- Two --\nF-P\n", ""},
		{"drones", scenario + "wood 90 90 5 #an oak\n# the end\n", ""},
		{"regatta", strings.Replace(string(gameNamed(t, "regatta").Editor.Blank()), `"radius"`, `"x":0,"radius"`, 1), "x"},
	} {
		assert.Equal(t, c.lost, firstLost([]byte(c.file), workOn(t, gameNamed(t, c.game), []byte(c.file)).data()), c.file)
	}
}

func TestAChangeThatTheFormatCannotHoldIsTakenBack(t *testing.T) {
	game := gameNamed(t, "arkanoid")
	w := workOn(t, game, game.Editor.Blank())
	rows := w.doc.Settings()
	rows[slices.IndexFunc(rows, func(row ui.Item) bool { return row.Label == "Regrowth (s)" })].Change(1)
	require.ErrorContains(t, w.commit(), "needs a time")
	written, err := w.doc.Write()
	require.NoError(t, err)
	assert.Equal(t, game.Editor.Blank(), written)
	assert.False(t, w.history.can(-1))
}

func TestAnyEditsReopenAsTheyWereLeftAndUndoToTheStart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := editable()
		game := all[rapid.IntRange(0, len(all)-1).Draw(t, "game")]
		w := workOn(t, game, game.Editor.Blank())
		first := w.data()
		for range 25 {
			editAtRandom(t, w.doc)
			_ = w.commit() // A refusal is a fair answer.
		}
		last := w.data()
		require.Equal(t, string(last), string(workOn(t, game, last).data()))
		for _, way := range []struct {
			step int
			end  []byte
		}{{-1, first}, {1, last}} {
			for w.history.can(way.step) {
				w.step(way.step)
			}
			written, err := w.doc.Write()
			require.NoError(t, err)
			require.Equal(t, string(way.end), string(written))
		}
	})
}

func editAtRandom(t *rapid.T, doc board.Document) {
	world := doc.Extent().World
	at := physics.V(rapid.Float64Range(world.Min.X, world.Max.X).Draw(t, "x"), rapid.Float64Range(world.Min.Y, world.Max.Y).Draw(t, "y"))
	var edits []func()
	add := func(possible bool, edit func()) {
		if possible {
			edits = append(edits, edit)
		}
	}
	rows := doc.Settings()
	for _, tool := range doc.Tools() {
		rows = append(rows, tool.Options...)
		add(tool.Place != nil, func() { tool.Place(at) })
		add(tool.Paint != nil, func() { tool.Paint(rapid.IntRange(-2, 45).Draw(t, "column"), rapid.IntRange(-2, 30).Draw(t, "row")) })
	}
	if table, ok := doc.(board.Table); ok {
		thing := table.Thing(rapid.IntRange(0, table.Things()-1).Draw(t, "thing"))
		rows = append(rows, thing.Settings...)
		add(true, func() { thing.Move(at) })
		add(thing.Resize != nil, func() { thing.Resize(at.X) })
		add(thing.Turn != nil, func() { thing.Turn(at.Y) })
		add(len(thing.Corners) > 0, func() { thing.MoveCorner(0, at) })
		add(thing.Remove != nil, thing.Remove)
	}
	row := rows[rapid.IntRange(0, len(rows)-1).Draw(t, "setting")]
	add(row.Do != nil, row.Do)
	add(row.Change != nil, func() { row.Change(1) })
	add(row.Change != nil, func() { row.Change(-1) })
	edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
}

func TestALineOfCellsHasNoDiagonalGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		to := physics.V(float64(rapid.IntRange(-9, 9).Draw(t, "x")), float64(rapid.IntRange(-9, 9).Draw(t, "y")))
		var cells []gfx.Vec
		alongCells(gfx.Vec{}, to, func(cell gfx.Vec) { cells = append(cells, cell) })
		require.Equal(t, to, cells[len(cells)-1])
		for i := 1; i < len(cells); i++ {
			require.InDelta(t, 1, cells[i].Sub(cells[i-1]).Len(), 0, fmt.Sprint(cells))
		}
	})
}

func TestHistoryDropsItsOldestVersionsWhenItGrowsTooLarge(t *testing.T) {
	h, large := history{versions: []version{{}}}, make([]byte, historyBytes/4)
	for page := range 10 {
		h.add(version{large, page})
	}
	assert.Len(t, h.versions, 4)
	assert.Equal(t, 9, h.now().page)
}
