package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"quintet/netplay"
	"quintet/netplay/invite"
)

const (
	maxListed = 200
	// listKept is how long one list of rooms answers all who ask.
	listKept = 500 * time.Millisecond
)

// ServeHTTP answers one request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }

func (s *Server) route() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+invite.RoomPath+"{code}", s.serveRoom)
	mux.HandleFunc("GET "+invite.ListPath, s.serveList)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.Handle("GET /", s.config.Page)
	return mux
}

// serveRoom gives a browser the page, and a WebSocket the room. The page is the
// same for any code, so it tells nobody which rooms there are.
func (s *Server) serveRoom(w http.ResponseWriter, r *http.Request) {
	code, err := invite.ParseCode(r.PathValue("code"))
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusNotFound)
	case r.Header.Get("Upgrade") == "":
		page := r.Clone(r.Context())
		page.URL.Path = "/"
		w.Header().Set("Referrer-Policy", "no-referrer")
		s.config.Page.ServeHTTP(w, page)
	case s.checkOrigin(w, r):
		s.accept(w, r, code)
	}
}

// checkOrigin refuses a request that a page from an unknown site made.
func (s *Server) checkOrigin(w http.ResponseWriter, r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if page, err := url.Parse(origin); origin == "" || err == nil && strings.EqualFold(page.Host, r.Host) {
		return true
	}
	w.Header().Add("Vary", "Origin")
	if slices.ContainsFunc(s.config.Origins, func(allowed string) bool { return sameOrigin(allowed, origin) }) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		return true
	}
	s.refusals.Add(1)
	s.config.Log.Warn("origin refused", "origin", origin)
	http.Error(w, "pages from other sites are refused; the server's --allow-origin lets one in", http.StatusForbidden)
	return false
}

// sameOrigin takes an allowed origin without a scheme to mean either.
func sameOrigin(allowed, origin string) bool {
	if !strings.Contains(allowed, "://") {
		_, origin, _ = strings.Cut(origin, "://")
	}
	return origin != "" && strings.EqualFold(strings.TrimSuffix(allowed, "/"), origin)
}

// list is the public list of rooms as it was last made.
type list struct {
	mu     sync.Mutex
	rooms  []netplay.Listing
	madeAt time.Time
}

// Listed returns the rooms that their hosts have listed, those with free seats first.
func (s *Server) Listed() []netplay.Listing {
	s.list.mu.Lock()
	defer s.list.mu.Unlock()
	if time.Since(s.list.madeAt) < listKept {
		return s.list.rooms
	}
	rooms := []netplay.Listing{}
	for code, room := range s.openRooms() {
		if listing, listed := room.Listing(); listed {
			listing.Code = code
			rooms = append(rooms, listing)
		}
	}
	slices.SortFunc(rooms, func(a, b netplay.Listing) int {
		return cmp.Or(min(b.Free, 1)-min(a.Free, 1), b.People-a.People, strings.Compare(a.Code, b.Code))
	})
	s.list.rooms, s.list.madeAt = rooms[:min(len(rooms), maxListed)], time.Now()
	return s.list.rooms
}

func (s *Server) serveList(w http.ResponseWriter, r *http.Request) {
	if s.checkOrigin(w, r) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(s.Listed()) // It fails only if the asker has gone.
	}
}

func plainPage(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/" {
		http.NotFound(w, r)
		return
	}
	fmt.Fprintln(w, "This is a Quintet server. Give this page's address to: quintet join")
}
