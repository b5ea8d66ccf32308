package window_test

import (
	"image"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/invite"
	"quintet/tests/window/driver"
)

func openSmall(t *testing.T, args ...string) *driver.Window {
	t.Helper()
	return host.OpenWith(t, driver.Options{Args: args, Size: image.Pt(640, 360)})
}

func (p party) click(w *driver.Window, words string) { w.Click(p.untilSays(w, words).Find(words)) }

// copyInvitation returns the link that the lobby puts on the clipboard.
func copyInvitation(t *testing.T, w *driver.Window) string {
	t.Helper()
	party{w}.click(w, "Copy the invitation link")
	frame := party{w}.untilSays(w, "Copied")
	link, err := w.Clipboard().Paste()
	require.NoError(t, err)
	require.True(t, frame.Says(link), frame.Texts())
	return link
}

func TestLobbyTakesFriendsFromAnInvitationThroughARematchToAnotherGame(t *testing.T) {
	own := openSmall(t, "play", "arkanoid", "--host", "--mode", "versus", "--level", briefArkanoid(t, 1))
	link := copyInvitation(t, own)

	guest := openSmall(t)
	both := party{own, guest}
	both.click(guest, "Play online")
	require.NoError(t, guest.Clipboard().Copy(" "+link+"\r\n"))
	guest.Hold(1, ebiten.KeyControlLeft, ebiten.KeyV)
	both.untilSays(guest, link)
	guest.Tap(ebiten.KeyEnter)
	first := both.until(guest, "the match", driver.MatchIsOn)

	for _, w := range both {
		both.untilSays(w, "Rematch")
		both.play(30) // The results are deaf at first.
		both.click(w, "Rematch")
	}
	second := both.until(guest, "the rematch", driver.MatchIsOn)
	assert.NotEqual(t, first.Setup.Seed, second.Setup.Seed)

	both.until(own, "the rematch", driver.MatchIsOn)
	own.Tap(ebiten.KeyEscape)
	both.click(own, "End the match for everyone")
	both.untilSays(own, "I am ready")
	both.click(own, "Game")
	assert.Empty(t, both.untilSays(guest, "Drone war").Overflows())

	frame := both.untilSays(own, "Violet")
	own.Click(frame.Find("Violet").Add(frame.Find("Drone war").Sub(frame.Find("Game"))))
	both.untilSays(guest, "Easy")
	both.click(guest, "I am ready")
	both.click(own, "Start now")
	war := both.until(guest, "the war", driver.MatchIsOn)
	assert.Equal(t, "drones", war.Setup.Game)
	assert.Equal(t, entities.SeatsOf(0, 1), war.Setup.Humans())
	assert.Equal(t, entities.Easy, war.Setup.Players[2].Who)

	own.Quit()
	party{guest}.untilSays(guest, "The host has closed the room.")
}

func TestLobbySaysTrulyWhetherABrowserCanJoin(t *testing.T) {
	w := openSmall(t)
	party{w}.click(w, "Play online")
	party{w}.click(w, "Host a room")
	response, err := http.Get(copyInvitation(t, w))
	require.NoError(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(t, err)

	promise := "A guest needs Quintet"
	if !strings.Contains(string(page), "go generate") {
		assert.Contains(t, string(page), "load.js")
		promise = "A browser is all"
	}
	frame := party{w}.until(w, promise, func(frame driver.Frame) bool { return strings.Contains(strings.Join(frame.Texts(), " "), promise) })
	assert.Empty(t, frame.Overflows())
}

func TestJoiningAWrongCodeSaysWhyAndLeadsBackToTheMenu(t *testing.T) {
	w := openSmall(t, "join", serve(t, "127.0.0.1:0").WithCode(invite.NewCode()).Link())
	assert.True(t, party{w}.untilSays(w, "Could not join").Says("There is no room with this code."))
	w.Tap(ebiten.KeyEnter)
	assert.True(t, w.Look().Says("Play online"))
}
