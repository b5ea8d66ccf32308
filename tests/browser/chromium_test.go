//go:build !js

package browser

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"quintet/netplay/invite"
	"quintet/tests/fixture"
)

// lanName is loopback to Chromium, which yet trusts it as little as a machine on a local network.
const lanName = "quintet.test"

func onLAN(address invite.Address) string {
	return strings.Replace(address.Link(), "127.0.0.1", lanName, 1)
}

func chromium(t testing.TB) string {
	t.Helper()
	return fixture.Program(t, "chromium", "chromium-browser", "google-chrome")
}

// launch starts a browser with an empty profile, which can reach nothing but loopback.
func launch(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(t)),
		chromedp.Flag("host-resolver-rules", "MAP "+lanName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-GB"))
	for _, flag := range []string{
		"disable-gpu", "enable-unsafe-swiftshader", "mute-audio", "no-proxy-server",
		"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // As root, it does not start otherwise.
	}
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	require.NoError(t, chromedp.Do(browser))
	return browser
}
