//go:build !js

// Package page serves the game to browsers. It knows nothing of rooms: the page
// reads its invitation from its own address.
package page

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/gzhttp"

	"quintet/assets/web"
	"quintet/netplay/invite"
)

// policy adds to the one in the page, which a static site has too.
const policy = "connect-src 'self'; frame-ancestors 'none'"

// Page is an http.Handler for a folder like assets/web.
type Page struct {
	build web.Build
	files map[string]file
}

type file struct {
	data []byte
	tag  string
}

// New reads a folder. If that lacks the game, the page says how to add it.
func New(folder fs.FS) *Page {
	p := &Page{files: map[string]file{}}
	names, _ := fs.Glob(folder, "*") // The pattern is sound.
	for _, name := range names {
		if data, err := fs.ReadFile(folder, name); err == nil {
			p.add("/"+name, data)
		}
	}
	front := "/index.html"
	if json.Unmarshal(p.files["/"+web.Manifest].data, &p.build) != nil {
		front = "/missing.html"
	}
	// An invitation shows this page from a deeper path. The base also tells it that its server has rooms.
	p.add("/", bytes.Replace(p.files[front].data, []byte("<head>"), []byte(`<head><base href="/">`), 1))
	delete(p.files, "/index.html")
	delete(p.files, "/missing.html")
	return p
}

// The tag is weak because it stands for a file both plain and compressed.
func (p *Page) add(name string, data []byte) {
	p.files[name] = file{data: data, tag: fmt.Sprintf(`W/"%x"`, xxhash.Sum64(data))}
}

// HasGame reports whether a browser can play here.
func (p *Page) HasGame() bool { return p.build.Stamp != "" }

// ServeHTTP lets a browser keep for good what it asks for by this build's stamp, and has it check all else.
func (p *Page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	found, ok := p.files[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Type", contentType(r.URL.Path))
	header.Set("ETag", found.tag)
	header.Set("Cache-Control", "no-cache")
	if p.HasGame() && r.URL.RawQuery == p.build.Stamp {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	send := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(found.data))
	})
	if strings.HasPrefix(header.Get("Content-Type"), "text/") {
		send = gzhttp.GzipHandler(send)
	}
	send(w, r)
}

// contentType does not ask the system, because some Windows machines call a script plain text.
func contentType(name string) string {
	switch path.Ext(name) {
	case "":
		return "text/html; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".json":
		return "application/json"
	case ".png":
		return "image/png"
	}
	return "application/octet-stream"
}

// Offered asks a server whether a browser can play there.
func Offered(ctx context.Context, server invite.Address) (bool, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, server.Page()+web.Manifest, nil)
	if err != nil {
		return false, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false, err
	}
	return response.StatusCode == http.StatusOK, response.Body.Close()
}
