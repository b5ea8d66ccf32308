//go:build !js

package page_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/assets/web"
	"quintet/netplay/invite"
	"quintet/netplay/page"
)

// site is the real page with a stand-in for the game, or with none if the stamp is empty.
func site(t *testing.T, stamp string) *page.Page {
	t.Helper()
	folder := fstest.MapFS{}
	for _, name := range []string{"index.html", "missing.html", "load.js"} {
		data, err := fs.ReadFile(web.Files(), name)
		require.NoError(t, err)
		folder[name] = &fstest.MapFile{Data: data}
	}
	if stamp != "" {
		folder[web.Manifest] = &fstest.MapFile{Data: []byte(`{"stamp":"` + stamp + `"}`)}
		folder[web.Game] = &fstest.MapFile{Data: []byte("game " + stamp)}
	}
	return page.New(folder)
}

func get(p *page.Page, path string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	p.ServeHTTP(response, request)
	return response
}

func TestWithoutTheGameThePageSaysHowToAddIt(t *testing.T) {
	assert.Contains(t, get(site(t, ""), "/").Body.String(), "go generate")
	assert.NotContains(t, get(site(t, "one"), "/").Body.String(), "go generate")
	for stamp, want := range map[string]bool{"": false, "one": true} {
		server := httptest.NewServer(site(t, stamp))
		address, err := invite.Parse(server.URL)
		require.NoError(t, err)
		offered, err := page.Offered(t.Context(), address)
		require.NoError(t, err)
		assert.Equal(t, want, offered)
		server.Close()
	}
}

func TestOnlyThisBuildsFilesAreKeptForGood(t *testing.T) {
	p := site(t, "new")
	assert.Contains(t, get(p, "/quintet.wasmz?new").Header().Get("Cache-Control"), "immutable")
	for _, path := range []string{"/", "/load.js", "/quintet.json", "/quintet.wasmz", "/quintet.wasmz?old"} {
		assert.Equal(t, "no-cache", get(p, path).Header().Get("Cache-Control"), path)
	}
}

func TestAKeptManifestIsFreshUntilAnUpgrade(t *testing.T) {
	tag := get(site(t, "old"), "/quintet.json").Header().Get("ETag")
	assert.Equal(t, http.StatusNotModified, get(site(t, "old"), "/quintet.json", "If-None-Match", tag).Code)
	assert.Contains(t, get(site(t, "new"), "/quintet.json", "If-None-Match", tag).Body.String(), "new")
}

func TestTextIsCompressedAndThePageIsConfined(t *testing.T) {
	p := site(t, "one")
	assert.Equal(t, "gzip", get(p, "/load.js", "Accept-Encoding", "gzip").Header().Get("Content-Encoding"))
	front := get(p, "/")
	assert.Contains(t, front.Header().Get("Content-Security-Policy"), "connect-src 'self';")
	assert.Contains(t, front.Body.String(), `<base href="/">`)
	assert.Contains(t, front.Body.String(), "default-src 'none'")
	assert.Equal(t, http.StatusNotFound, get(p, "/../go.mod").Code)
}
