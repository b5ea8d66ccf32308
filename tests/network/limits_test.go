package network

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/netplay/wire"
	"quintet/tests/network/badline"
)

func limited(change func(*server.Limits)) server.Config {
	config := server.Config{Limits: server.DefaultLimits()}
	change(&config.Limits)
	return config
}

func TestLimitsOnRoomsWatchersAndConnections(t *testing.T) {
	simulate(t, limited(func(l *server.Limits) { l.Rooms, l.Watchers, l.Connections = 1, 1, 3 }), func(w *world) {
		ann := w.create()
		requireRefusal(w, w.create().Err(), netplay.ServerFull, "1 rooms")
		require.NoError(w, w.watch(ann).Err())
		requireRefusal(w, w.watch(ann).Err(), netplay.RoomFull, "1 watchers")
		require.NoError(w, w.join(ann).Err(), "a player still fits")
		requireRefusal(w, w.join(ann).Err(), netplay.TooManyConnections, "3 connections")
	})
}

func TestRoomsLeftBehindCountAgainstTheirAddressUntilTheyExpire(t *testing.T) {
	simulate(t, limited(func(l *server.Limits) { l.Connections, l.Idle = 2, time.Minute }), func(w *world) {
		for range 2 {
			gone := w.create()
			gone.frozen = true
			gone.line.Cut()
		}
		w.pass(time.Second)
		requireRefusal(w, w.create().Err(), netplay.TooManyConnections, "2 rooms")
		w.pass(time.Minute + time.Second)
		idle := w.create()
		require.NoError(w, idle.Err())
		w.pass(time.Minute + 2*time.Second)
		requireRefusal(w, idle.Err(), netplay.Expired, "idle for 1m0s")
	})
}

func TestLimitsOnSizes(t *testing.T) {
	simulate(t, limited(func(l *server.Limits) { l.LevelSize, l.StateSize, l.InputSize = 32<<10, 8<<10, 20<<10 }), func(w *world) {
		ann := w.create()
		for _, size := range []int{33 << 10, 1 << 20} {
			w.refused(ann, netplay.Choose(netplay.Choice{Game: "guess", Level: entities.Level{Data: make([]byte, size)}}), netplay.TooLarge, "32 KiB")
		}
		ann.Ask(netplay.Choose(drift(60, 9<<10)))
		w.refused(ann, netplay.Start(), netplay.BadChoice, "too large for the server")

		wordy := w.enterRaw(ann.code(), 1)
		wordy.write(append(wire.Encode(&wire.Ping{}), make([]byte, wire.MaxFromClient)...))
		requireRefusal(w, w.goodbye(wordy), netplay.TooLarge, "at most 16448 bytes")

		ann.Ask(netplay.Choose(drift(60, 0)))
		ann.Ask(netplay.Start())
		w.pass(time.Second)
		ann.command(make([]byte, 16<<10)...)
		ann.command(make([]byte, 16<<10)...)
		w.refused(ann, netplay.Ready(false), netplay.TooLarge, "inputs passed 20 KiB")
	})
}

func TestGuessingCodesIsRationedAndThenTellsNothing(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann := w.create()
		guess := func() error { return w.arrive(invite.NewCode(), &badline.Line{}, client.Options{}).Err() }
		for range 19 {
			requireRefusal(w, guess(), netplay.NoSuchRoom, "no room")
		}
		requireRefusal(w, guess(), netplay.TooFast, "wrong codes")
		requireRefusal(w, w.join(ann).Err(), netplay.TooFast, "wrong codes")
		ann.line.Cut()
		w.pass(time.Second)
		require.NoError(w, ann.Err(), "a member can still come back")
		require.NoError(w, w.join(ann).Err())
	})
}

func TestAnotherVersionIsToldWhichToInstall(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		future := w.dialRaw(invite.Open).listen()
		future.send(&wire.Hello{Protocol: wire.Protocol + 1})
		requireRefusal(w, w.goodbye(future), netplay.WrongVersion, "install Quintet 1.2.3")
		w.catalog = entities.Catalog{toy.Drift{Revision: 1}}
		requireRefusal(w, w.create().Err(), netplay.WrongVersion, "version 1 of the drift rules and you have 2: install Quintet 1.2.3")
	})
}

func TestPagesFromOtherOriginsAreRefusedUnlessNamed(t *testing.T) {
	simulate(t, server.Config{Origins: []string{"https://friend.test/"}}, func(w *world) {
		for origin, status := range map[string]int{
			"http://quintet.test": 101, "https://friend.test": 101,
			"http://friend.test": 403, "https://friend.test.other.test": 403, "null": 403,
		} {
			options := &websocket.DialOptions{HTTPClient: w.browser(&badline.Line{}), HTTPHeader: http.Header{"Origin": {origin}}}
			conn, response, err := websocket.Dial(w.Context(), at(invite.Open).Socket(), options) //nolint:bodyclose // Dial closes it.
			if err == nil {
				_ = conn.CloseNow()
			}
			assert.Equal(w, status, response.StatusCode, origin)
		}
	})
}

func TestAnInvitationLinkOpensThePage(t *testing.T) {
	web := server.New(server.Config{Page: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "page ", r.URL.Path) })})
	for path, want := range map[string]string{"/room/ABCDEFGH": "page /", "/game.wasm": "page /game.wasm", "/healthz": "ok\n", "/rooms": "[]\n"} {
		answer := httptest.NewRecorder()
		web.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		body, _ := io.ReadAll(answer.Body)
		assert.Equal(t, want, string(body))
	}
}

func TestOnlyTheProxysOwnWordNamesAnAddress(t *testing.T) {
	for behindProxy, refusals := range map[bool]int64{true: 1, false: 3} {
		config := limited(func(l *server.Limits) { l.Connections = 1 })
		config.BehindProxy = behindProxy
		simulate(t, config, func(w *world) {
			for _, forwarded := range []string{"192.0.2.1", "192.0.2.1, 192.0.2.2", "2001:db8::1", "2001:db8::2"} {
				options := &websocket.DialOptions{HTTPClient: w.browser(&badline.Line{}), HTTPHeader: http.Header{"X-Forwarded-For": {forwarded}}}
				conn, _, err := websocket.Dial(w.Context(), at(invite.Open).Socket(), options) //nolint:bodyclose // Dial closes it.
				require.NoError(w, err)
				w.Cleanup(func() { _ = conn.CloseNow() })
				w.frame()
			}
			assert.Equal(w, refusals, w.server.Stats().Refusals)
		})
	}
}

// This one runs on the real clock, since a room's cost is time spent.
func TestACostlyRoomIsSlowedAndToldSo(t *testing.T) {
	t.Parallel()
	const cost = 40 * time.Millisecond
	w := newWorld(t, limited(func(l *server.Limits) { l.Share = 0.1 }))
	defer w.close()
	ann := w.create()
	ann.Ask(netplay.Choose(netplay.Choice{Game: "drift", Level: toy.DriftLevel(3600, 50*time.Millisecond, 0, cost)}))
	ann.Ask(netplay.Sit(entities.Watcher))
	ann.Ask(netplay.Start())
	w.until("the host is told", func() bool { return ann.Lobby().Slowed })
	start, before := time.Now(), w.server.Stats().Ticks
	w.pass(time.Second)
	taken := w.server.Stats().Ticks - before
	assert.LessOrEqual(t, time.Duration(taken-2)*cost, time.Since(start)/10)
}

func TestTenThousandJoinsAndLeavesLeaveNothingBehind(t *testing.T) {
	simulate(t, limited(func(l *server.Limits) { l.Tries, l.Connections, l.Idle = 10_000, 10_000, time.Minute }), func(w *world) {
		ann, _ := w.pair(netplay.Choice{Game: "drift", Level: toy.DriftLevel(1e6, time.Second, 0, 0)}, 0, 0)
		line := &badline.Line{}
		dial := w.dialer(line)
		churn := func(visits int) (goroutines int, heap uint64) {
			for range visits / 100 {
				var visitors []*client.Client
				for range 50 {
					visitors = append(visitors, client.Join(w.catalog, ann.Invitation(), client.Options{Dial: dial}), client.Create(w.catalog, at(""), client.Options{Dial: dial}))
				}
				w.frame()
				for i, visitor := range visitors {
					visitor.Update(frameTime)
					require.NotZero(w, visitor.Lobby().Me, "%v", visitor.Err())
					if i == len(visitors)*9/10 {
						line.Cut() // The rest leave without a word.
					}
					visitor.Close()
					synctest.Wait()
				}
			}
			w.pass(70 * time.Second)
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC()
			runtime.ReadMemStats(&memory)
			return runtime.NumGoroutine(), memory.HeapAlloc
		}
		goroutines, heap := churn(200)
		goroutinesAfter, heapAfter := churn(10_000)
		w.Logf("goroutines %d, then %d; heap %d KiB, then %d KiB", goroutines, goroutinesAfter, heap>>10, heapAfter>>10)
		assert.LessOrEqual(w, goroutinesAfter, goroutines)
		assert.Less(w, heapAfter, heap+1<<20)
		assert.Equal(w, server.Stats{Rooms: 1, Connections: 2}, server.Stats{Rooms: w.server.Stats().Rooms, Connections: w.server.Stats().Connections})
	})
}
