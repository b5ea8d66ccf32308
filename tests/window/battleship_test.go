package window_test

import (
	"image"
	"io"
	"net"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/battleship"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/tests/window/driver"
)

// convoyFile has its container ship first, from F7, and a midget submarine last, deep at N15.
const convoyFile = "../../levels/fleet/testdata/convoy.txt"

const battleshipRound = 160 // frames, enough for both shots

func seaBattleIn(frame driver.Frame) *battleship.Battle {
	return frame.Match().State.(*battleship.Battle)
}

// seaColumn finds a column of the table, from labels that no key shares.
func seaColumn(frame driver.Frame, letter rune, row int) physics.Vec {
	corner := physics.Vec{X: frame.Find("O").X, Y: frame.Find("15").Y}
	side := corner.X - frame.Find("N").X
	return corner.Add(physics.Vec{X: float64(letter - 'O'), Y: float64(row - 15)}.Scale(side))
}

func shotColumns(side battleship.Side) (names []string) {
	for _, shot := range side.Shots {
		names = append(names, shot.Column.String())
	}
	return names
}

func TestBattleshipFleetIsPlacedAndFiredByKeysMouseAndTouch(t *testing.T) {
	w := host.Open(t, "play", "battleship", "--seed", "1", "--level", convoyFile)
	w.Tap(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter)
	frame := w.Look()
	require.True(t, frame.Says("may not overlap"), "the container ship is on a carrier")
	w.Tap(ebiten.KeyArrowDown, ebiten.KeyR)

	from, to := seaColumn(frame, 'N', 15), seaColumn(frame, 'B', 11)
	w.MoveCursor(from.X, from.Y)
	w.Wait(1)
	w.PressMouseButton(ebiten.MouseButtonLeft)
	w.Wait(1)
	w.MoveCursor(to.X, to.Y)
	w.Wait(1)
	w.ReleaseMouseButton(ebiten.MouseButtonLeft)
	w.Wait(1)
	w.Tap(ebiten.KeyD)
	w.ClickOn("Ready")
	w.Wait(2)
	sea := seaBattleIn(w.Look()).Sides[0].Sea
	require.NotNil(t, sea)
	assert.Equal(t, battleship.Vessel{Corner: battleship.ColumnAt(5, 4), Down: true}, sea.Fleet[0])
	assert.Equal(t, battleship.Vessel{Kind: battleship.MidgetSubmarine, Corner: battleship.ColumnAt(1, 10)}, sea.Fleet[17])

	w.Tap(ebiten.KeyArrowRight, ebiten.KeyEnter)
	w.Wait(battleshipRound)
	w.Click(seaColumn(frame, 'C', 12))
	w.Wait(battleshipRound)
	w.Touch(physics.Vec{X: 1, Y: 1}) // The hints become buttons, which moves the table.
	w.Wait(2)
	w.Touch(seaColumn(w.Look(), 'M', 2))
	require.Len(t, seaBattleIn(w.Look()).Sides[0].Shots, 2, "a first tap only aims")
	w.Touch(seaColumn(w.Look(), 'M', 2))
	w.Wait(battleshipRound)
	w.Tap(ebiten.KeyH)
	frame = w.Look()
	assert.Equal(t, []string{"I8", "C12", "M2"}, shotColumns(seaBattleIn(frame).Sides[0]))
	assert.Len(t, seaBattleIn(frame).Sides[1].Shots, 3)
	assert.True(t, frame.Says("Try "), "the bot's advice is shown")
	assert.Empty(t, frame.Overflows())
}

func TestBattleshipCurtainHidesEachFleetFromTheOtherPerson(t *testing.T) {
	w := host.Open(t, "play", "battleship", "--seat", "human", "--seat", "human")
	shallowHulls := func(frame driver.Frame, area image.Rectangle) int {
		count, _ := frame.Patch(area, gfx.StandardPalette()[gfx.Green])
		return count
	}
	for _, name := range []string{"South", "North"} {
		w.Tap(ebiten.KeyEnter)
		w.Wait(5)
		frame := w.Look()
		require.True(t, frame.Says("Over to "+name), frame.Texts())
		assert.Zero(t, shallowHulls(frame, frame.Picture.Bounds()))
		// The left of the button is over the table, which is there by the time that the click ends.
		at := frame.Find("Over to").Add(physics.Vec{X: -100, Y: 125})
		w.MoveCursor(at.X, at.Y)
		w.PressMouseButton(ebiten.MouseButtonLeft)
		w.Wait(2)
		require.False(t, w.Look().Says("Over to"))
		w.ReleaseMouseButton(ebiten.MouseButtonLeft)
		w.Wait(2)
	}
	frame := w.Look()
	assert.Empty(t, seaBattleIn(frame).Sides[0].Shots, "lifting the curtain fires nothing")
	corner := seaColumn(frame, 'O', 15)
	assert.Zero(t, shallowHulls(frame, image.Rect(0, 0, int(corner.X), int(corner.Y))), "the table shows no enemy vessel")

	w.Tap(ebiten.KeyEnter)
	w.Wait(45)
	assert.False(t, w.Look().Says("Over to"), "the shooter sees the result first")
	w.Wait(battleshipRound)
	assert.True(t, w.Look().Says("Over to South"))
}

func TestBattleshipArsenalShieldsSailsAndLances(t *testing.T) {
	w := host.Open(t, "play", "battleship", "--seed", "1", "--mode", "arsenal", "--level", convoyFile, "--seat", "human", "--seat", "easy")
	w.Tap(ebiten.KeyEnter)
	w.Wait(2)
	w.Tap(ebiten.KeyDigit4, ebiten.KeyEnter)
	w.Wait(2)
	frame := w.Look()
	assert.Equal(t, battleship.Shield{Middle: battleship.ColumnAt(7, 7), Charges: 3}, seaBattleIn(frame).Sides[0].Sea.Shield)
	w.Tap(ebiten.KeyArrowRight)
	for shot := range battleship.SailCost + 2 { // Each turn brings one fuel.
		w.Tap(ebiten.KeyEnter, []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowUp}[shot%2])
		w.Wait(battleshipRound + 50) // The bot may raise a shield too.
	}
	w.ClickOn("Sail")
	w.Click(seaColumn(frame, 'O', 15))
	w.Click(seaColumn(frame, 'M', 13))
	w.Wait(battleshipRound)
	w.ClickOn("Lance")
	w.Click(seaColumn(frame, 'O', 1))
	w.Wait(2)
	side := seaBattleIn(w.Look()).Sides[0]
	assert.Equal(t, "M13", side.Sea.Fleet[17].Corner.String())
	assert.Contains(t, shotColumns(side), "O1")
}

func TestDuelIsPlayedInTheWindow(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	w := host.Open(t, "duel", "--connect", listener.Addr().String(), "--name", "Ann", "--pause", "0s", "--level", convoyFile)
	w.Tap(ebiten.KeyEnter)
	peer, err := listener.Accept()
	require.NoError(t, err)
	defer peer.Close()
	require.NoError(t, peer.SetDeadline(time.Now().Add(time.Minute)))
	trade := func(want, reply []byte) {
		got := make([]byte, len(want))
		_, err := io.ReadFull(peer, got)
		require.NoError(t, err)
		require.Equal(t, want, got)
		_, err = peer.Write(reply)
		require.NoError(t, err)
	}
	trade([]byte("\x01\x03Ann"), []byte("\x01\x03Bob"))
	frame := w.WaitUntil("it is our shot", 10, driver.Saying("Your shot"))
	assert.True(t, frame.Says("Bob"))
	w.Tap(ebiten.KeyEnter)
	trade([]byte{2, 8, 8}, []byte{3, 2, 1, 2, 15, 1})
	trade([]byte{3, 0, 0}, []byte{4})
	w.WaitUntil("the result is shown", 10, driver.Saying("You win"))
}
