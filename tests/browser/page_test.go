//go:build !js

package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/assets/web"
	"quintet/netplay/invite"
	"quintet/tests/window/driver"
)

func TestPhoneCreatesARoomFromTheFrontPageAndCopiesItsLink(t *testing.T) {
	server := serve(t)
	link := onLAN(server)
	noFullscreen := chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: "delete Document.prototype.fullscreenEnabled",
		})
		return err
	})
	b := open(launch(t), t, chromedp.Steps(phone(), noFullscreen), link[:len(link)-len(invite.RoomPath+invite.Open)])
	assert.False(t, b.untilSays("Play online").Says("Fullscreen"))
	b.picture("menu")
	b.tapOn("Play online")
	b.untilSays("Create a room")
	b.picture("online")
	b.tapOn("Create a room")
	frame := b.untilSays("needs.")
	b.picture("lobby")
	assert.Empty(t, frame.Overflows())
	link = run(b, chromedp.Location())
	assert.Regexp(t, `/room/\w{8}$`, link)
	assert.True(t, frame.Says(link), frame.Texts())

	b.tapOn("Copy the invitation link")
	b.untilSays("Copied")
	b.tapOn("Leave")
	b.tapOn("Join by link")
	b.untilSays("Paste")
	assert.Equal(t, "/", evaluate[string](b, "location.pathname"))
	b.do(chromedp.KeyEvent("v", chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.untilSays(link)
	b.picture("prompt")
}

func TestStaticSiteKeepsAClosedTabsMatchAndJoinsAServer(t *testing.T) {
	static := httptest.NewServer(http.StripPrefix("/games/quintet", http.FileServer(http.Dir(theProduct(t).site))))
	t.Cleanup(static.Close)
	site, browser := static.URL+"/games/quintet/", launch(t)
	b := open(browser, t, laptop(), site)
	b.untilSays("Play online")
	b.press(kb.Enter)
	b.untilSays("Invite a friend")
	b.press(kb.Enter)
	played := b.until("some play", func(frame driver.Frame) bool { return frame.Snapshot != nil && frame.Match().Tick() > 20 })
	b.closeAsUser()

	room := newRoom(t, serve(t, "--allow-origin", static.URL))
	b = open(browser, t, laptop(), site+"#"+room.invitation.Link())
	room.untilSeated()
	b.untilSays("People here: 2")
	b.press(kb.Escape)
	b.untilSays("Leave the room?")
	b.press(kb.ArrowDown)
	b.press(kb.Enter)

	b.untilSays("Play online")
	b.press(kb.Enter)
	b.tapOn("Continue")
	continued := b.until("the saved match", shows("arkanoid"))
	require.Equal(t, played.Setup.Seed, continued.Setup.Seed)
	assert.GreaterOrEqual(t, continued.Match().Tick(), played.Match().Tick())
}

func TestPageShowsProgressAndOffersToTryAgain(t *testing.T) {
	site := theProduct(t).site
	game, err := os.ReadFile(filepath.Join(site, web.Game))
	require.NoError(t, err)
	rest := make(chan struct{})
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.HandleFunc("/"+web.Game, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(game[:len(game)*505/1000])
		select {
		case <-rest:
		case <-r.Context().Done():
		}
	})
	static := httptest.NewServer(routes)
	t.Cleanup(static.Close)

	b := open(launch(t), t, phone(), static.URL)
	untilPageSays := func(words string) { run(b, chromedp.Poll[bool](`document.body.innerText.includes("`+words+`")`)) }
	untilPageSays("Loading… 50%")
	b.picture("loading")
	close(rest)
	untilPageSays("could not be loaded")
	untilPageSays("Try again")
	b.picture("failed")
}
