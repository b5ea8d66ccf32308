package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"quintet/netplay/invite"
)

// relayEnv makes this program the relay.
const relayEnv = "QUINTET_LOAD_RELAY"

// relayRoom is the least that a room can be: it steps nothing, and on every
// tick sends both players the last thing that either said.
type relayRoom struct {
	mu      sync.Mutex
	players []*websocket.Conn
	latest  []byte
}

func serveRelay() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	var rooms sync.Map
	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.Handler())
	mux.HandleFunc(invite.RoomPath, func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		room, old := rooms.LoadOrStore(r.URL.Path, &relayRoom{})
		go room.(*relayRoom).listen(conn)
		if !old {
			go room.(*relayRoom).run()
		}
	})
	fmt.Printf("serving at http://%s/\nmetrics at http://%[1]s/metrics\n", listener.Addr())
	return http.Serve(listener, mux)
}

func (r *relayRoom) listen(conn *websocket.Conn) {
	r.mu.Lock()
	r.players = append(r.players, conn)
	r.mu.Unlock()
	for {
		_, message, err := conn.Read(context.Background())
		if err != nil {
			return
		}
		r.mu.Lock()
		r.latest = message
		r.mu.Unlock()
	}
}

func (r *relayRoom) run() {
	for range time.Tick(tick) {
		r.mu.Lock()
		players, latest := r.players, r.latest
		r.mu.Unlock()
		for _, conn := range players {
			if conn.Write(context.Background(), websocket.MessageBinary, latest) != nil {
				return
			}
		}
	}
}
