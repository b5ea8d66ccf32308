package network

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/tests/fixture"
)

// startNginx runs the configuration in the hosting manual, with only its addresses and
// its certificate changed. It returns its address and a client that trusts it.
func startNginx(t *testing.T, program, first, second string) (string, *http.Client) {
	t.Helper()
	folder := t.TempDir()
	write := func(name string, data []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	// A test server lends its certificate, and then its port.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	write("privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	write("fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	address := lender.Listener.Addr().String()

	manual, err := os.ReadFile("../../docs/hosting.md")
	require.NoError(t, err)
	site := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(string(manual))[1]
	site = strings.NewReplacer("127.0.0.1:7451", first, "127.0.0.1:7452", second, "listen 443", "listen "+address, "/etc/letsencrypt/live/play.example.org", folder).Replace(site)
	require.Len(t, regexp.MustCompile(`listen `).FindAllString(site, -1), 1)
	require.Contains(t, site, "listen "+address)
	scratch := "client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;"
	write("nginx.conf", []byte("daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "+scratch+"\n"+site+"}"))

	nginx := exec.CommandContext(t.Context(), program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = os.Stderr
	require.NoError(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	await(t, "nginx listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return address, lender.Client()
}

func TestPlayersWithOneCodeMeetBehindNginx(t *testing.T) {
	t.Parallel()
	program := fixture.Program(t, "nginx", "/usr/sbin/nginx")
	first, second := serve(t, "--behind-proxy", "--max-tries", "100"), serve(t, "--behind-proxy", "--max-tries", "100")
	address, browser := startNginx(t, program, first.Address.Host, second.Address.Host)
	front := invite.Address{Host: address, Secure: true}
	options := client.Options{Dial: func(ctx context.Context, url string) (*websocket.Conn, error) {
		header := http.Header{"Origin": {"https://" + address}}                                                   // As the server's own page would send.
		conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: browser, HTTPHeader: header}) //nolint:bodyclose // Dial closes it.
		return conn, err
	}}

	const rooms = 30
	for range rooms {
		ann := client.Create(games.Catalog(), front, options)
		t.Cleanup(ann.Close)
		await(t, "the room is made", func() bool { return ann.Lobby().Me != 0 || ann.Err() != nil }, ann)
		require.NoError(t, ann.Err())
		link, err := invite.Parse(ann.Invitation().Link())
		require.NoError(t, err)
		bob := client.Join(games.Catalog(), link, options)
		t.Cleanup(bob.Close)
		await(t, "they meet", func() bool { return len(ann.Lobby().Members) == 2 || bob.Err() != nil }, ann, bob)
		require.NoError(t, bob.Err())
	}
	a, err := first.Metrics()
	require.NoError(t, err)
	b, err := second.Metrics()
	require.NoError(t, err)
	t.Logf("%d pairs met: %.0f on one server and %.0f on the other", rooms, a["quintet_rooms"], b["quintet_rooms"])
	assert.InDelta(t, rooms, a["quintet_rooms"]+b["quintet_rooms"], 0)
	assert.Positive(t, min(a["quintet_rooms"], b["quintet_rooms"]))

	page, err := browser.Get(front.WithCode(invite.NewCode()).Link())
	require.NoError(t, err)
	defer page.Body.Close()
	text, err := io.ReadAll(page.Body)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, page.StatusCode)
	assert.Contains(t, string(text), "Quintet")
}
