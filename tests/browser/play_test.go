//go:build !js

package browser

import (
	"image"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/entities/drones"
	"quintet/netplay"
	"quintet/physics"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

func timedArkanoid(seconds int) netplay.Choice {
	text := fixture.BriefArkanoid(seconds)
	return netplay.Choice{Game: "arkanoid", Mode: "versus", Level: entities.Level{Name: "timed", Data: []byte(text)}}
}

func paddle(match *entities.Match, seat entities.Seat) float64 {
	return match.State.(*arkanoid.State).Paddles[seat].X
}

func shows(game string) func(driver.Frame) bool {
	return func(frame driver.Frame) bool { return frame.Setup.Game == game }
}

func TestInvitedBrowserAndDesktopPlayArkanoidToOneChecksum(t *testing.T) {
	room := newRoom(t, serve(t))
	b := open(launch(t), t, laptop(), onLAN(room.invitation))
	room.untilSeated()
	b.untilSays("needs.")
	window := desktop.OpenWith(t, driver.Options{Args: []string{"join", room.invitation.Link()}, Size: image.Pt(640, 360)})
	window.WaitUntil("the lobby", 1, driver.Saying("People here: 3"))

	room.start(timedArkanoid(10))
	b.until("the match", shows("arkanoid"))
	defer b.hold(kb.ArrowLeft)()
	window.PressKey(ebiten.KeyArrowRight)
	for deadline, over := time.Now().Add(patience), false; !over && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		window.Wait(3)
		room.untilMatch("a frame", func(match *entities.Match) bool { over = match.State.Outcome().Over; return true })
	}

	inBrowser, onDesktop := b.until("the end", driver.MatchIsOver).Match(), window.WaitUntil("the end", 3, driver.MatchIsOver).Match()
	t.Logf("after %d ticks, browser %016x, desktop %016x", inBrowser.Tick(), inBrowser.Checksum(), onDesktop.Checksum())
	assert.Equal(t, onDesktop.Checksum(), inBrowser.Checksum())
	assert.Less(t, paddle(onDesktop, 0), 100.0, "the browser's key, as the desktop saw it")
	assert.Greater(t, paddle(inBrowser, 1), 600.0, "the desktop's key, as the browser saw it")
	b.untilSays("Rematch")
	b.picture("results")
	assert.Empty(t, evaluate[[]string](b,
		`performance.getEntriesByType("resource").map((r) => r.name).filter((name) => new URL(name).origin !== location.origin)`))
}

func TestEveryGameTakesKeysAndTouch(t *testing.T) {
	room := newRoom(t, serve(t))
	b := open(launch(t), t, phone(), room.invitation.Link())
	room.untilSeated()
	assert.False(t, b.untilSays("I am ready").Says("Esc"), "a phone is shown no keys")
	b.picture("lobby")
	start := func(game string) {
		room.start(netplay.Choice{Game: game})
		b.until(game, shows(game))
		room.untilSeated()
	}
	// Only this player's command ends a tick that waits for them.
	takesTurn := func(what string, act func()) {
		tick := 0
		room.untilMatch("the turn", func(match *entities.Match) bool {
			tick = match.Tick()
			return match.State.Pace().Waiting.Has(0)
		})
		b.until("the turn", func(frame driver.Frame) bool { return frame.Match().Tick() == tick })
		act()
		room.untilMatch(what, func(match *entities.Match) bool {
			member, _ := occupant(room.room.Lobby())
			return match.Tick() > tick && !member.Away
		})
		t.Log(what)
	}

	start("arkanoid")
	lift := b.rest(physics.V(355, 400))
	room.untilMatch("a finger to move the paddle", func(match *entities.Match) bool { return paddle(match, 0) > 600 })
	lift()
	b.picture("arkanoid")
	release := b.hold(kb.ArrowLeft)
	room.untilMatch("a key to move the paddle", func(match *entities.Match) bool { return paddle(match, 0) < 100 })
	release()
	t.Log("arkanoid by touch and by key")

	start("drones")
	orders := func(match *entities.Match) [drones.Squads]drones.Order {
		return match.State.(*drones.Battle).Sides[0].Orders
	}
	before := orders(b.look().Match())
	b.press("1")
	room.untilMatch("a key to change an order", func(match *entities.Match) bool { return orders(match)[0] != before[0] })
	b.tapOn(map[drones.Order]string{drones.Attack: "Attack", drones.Attack.Other(): "Defend"}[before[1]])
	room.untilMatch("a finger to change an order", func(match *entities.Match) bool { return orders(match)[1] != before[1] })
	b.picture("drones")
	t.Log("drones by key and by touch")

	start("race")
	var coast physics.Vec
	takesTurn("race by key", func() {
		b.press("s")
		coast = b.look().Find("S")
	})
	takesTurn("race by touch", func() { b.rest(coast.Add(physics.V(0, 8)))() })
	b.picture("race")

	start("regatta")
	takesTurn("regatta by touch", func() { b.tapOn("Sail a round") })
	b.picture("regatta")
	takesTurn("regatta by key", func() { b.press(" ") })

	start("battleship")
	takesTurn("battleship by key", func() { b.press(kb.Enter) })
	takesTurn("battleship by touch", func() { b.tapOn("Fire") })
	b.picture("battleship")
}

func TestSeatOutlastsAHiddenTabAReloadAndAClosedTab(t *testing.T) {
	room, browser := newRoom(t, serve(t)), launch(t)
	b := open(browser, t, laptop(), room.invitation.Link())
	member := room.untilSeated()
	room.start(timedArkanoid(300))
	b.until("the match", shows("arkanoid"))
	playsOn := func() {
		t.Helper()
		require.Equal(t, member, room.untilSeated())
		tick := 0
		room.untilMatch("a frame", func(match *entities.Match) bool { tick = match.Tick(); return true })
		b.until("it to catch up", func(frame driver.Frame) bool { return frame.Snapshot != nil && frame.Match().Tick() >= tick })
		defer b.hold(kb.ArrowLeft)()
		room.untilMatch("its key", func(match *entities.Match) bool { return paddle(match, 0) < 100 && match.Held(0) != 0 })
	}

	other := open(browser, t, laptop(), "about:blank")
	require.True(t, evaluate[bool](b, "document.hidden"))
	room.untilLobby("a bot to stand in", func(lobby netplay.Lobby) bool { away, _ := occupant(lobby); return away.Away })
	tick := 0
	room.untilMatch("a frame", func(match *entities.Match) bool { tick = match.Tick(); return true })
	room.untilMatch("the match to go on", func(match *entities.Match) bool { return match.Tick() > tick+60 })
	other.close()
	b.show()
	playsOn()

	b.do(chromedp.Reload())
	b.until("the match", shows("arkanoid"))
	playsOn()
	assert.Zero(t, evaluate[int](b, `performance.getEntriesByType("resource").find((r) => r.name.includes(".wasmz")).transferSize`),
		"bytes of the game that were sent again")

	b.closeAsUser()
	b = open(browser, t, laptop(), room.invitation.Link())
	b.until("the match", shows("arkanoid"))
	playsOn()
}
