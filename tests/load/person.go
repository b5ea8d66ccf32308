package main

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	tick = time.Second / 60
	// A player presses or lets go of a key this long after the last time: four times a second on average.
	quickestChange, slowestChange = 100 * time.Millisecond, 400 * time.Millisecond
)

// person sends what a real client sends, but steps no match, so that thousands fit beside the server.
type person struct {
	conn      *websocket.Conn
	opponent  *person
	changedAt atomic.Int64

	mu          sync.Mutex
	id          int
	round       int
	seat        entities.Seat
	serial      int
	confirmed   int
	confirmedAt time.Time
	ticks       int
	passed      []time.Duration
}

func (p *person) send(message wire.Message) {
	_ = p.conn.Write(context.Background(), websocket.MessageBinary, wire.Encode(message)) // hear reports a lost connection.
}

func (p *person) act(ctx context.Context) {
	var held entities.Held
	var pingAt time.Time
	for ctx.Err() == nil {
		time.Sleep(quickestChange + rand.N(slowestChange-quickestChange))
		if now := time.Now(); now.After(pingAt) {
			pingAt = now.Add(time.Second - (quickestChange+slowestChange)/4)
			p.send(&wire.Ping{})
		}
		if p.opponent == nil {
			continue
		}
		if held == 0 {
			held = arkanoid.Left<<rand.N(2) | arkanoid.Launch
		} else {
			held = 0
		}
		p.mu.Lock()
		p.serial++
		input := wire.Input{Round: p.round, Serial: p.serial, Tick: p.confirmed + int(time.Since(p.confirmedAt)/tick) + 1, Held: held}
		p.mu.Unlock()
		p.changedAt.Store(time.Now().UnixNano())
		p.send(&input)
	}
}

// hear acts on the next message.
func (p *person) hear(ctx context.Context) error {
	_, frame, err := p.conn.Read(ctx)
	if err != nil {
		return err
	}
	// Each frame is read by itself, which passes over the parts of a snapshot.
	message, _ := new(wire.Unwrapper).Add(frame)
	p.mu.Lock()
	defer p.mu.Unlock()
	switch message := message.(type) {
	case *wire.Goodbye:
		return &message.Refusal
	case *wire.Notice:
		return &message.Refusal
	case *wire.Welcome:
		p.id = message.Member
	case *wire.Seating:
		p.seat = message.Seat
	case *wire.Start:
		p.round, p.confirmed, p.confirmedAt = message.Round, 0, time.Now()
	case *wire.Roster:
		if self, _ := message.Member(p.id); message.Phase != netplay.Playing && !self.Ready && p.opponent != nil {
			p.send(&wire.Ask{Request: netplay.Ready(true)})
		}
	case *wire.Ticks:
		p.ticks += max(message.Upto-p.confirmed, 0)
		p.confirmed, p.confirmedAt = message.Upto, time.Now()
		for _, input := range message.Inputs {
			if p.opponent != nil && input.Seat != p.seat {
				p.passed = append(p.passed, time.Since(time.Unix(0, p.opponent.changedAt.Load())))
			}
		}
	}
	return nil
}
