package main

import (
	"context"
	"crypto/rand"
	"math"
	"sync"
	"time"

	"github.com/coder/websocket"

	"quintet/netplay/invite"
	"quintet/netplay/wire"
)

// crowd is all the clients of one trial.
type crowd struct {
	server  invite.Address
	people  []*person
	ctx     context.Context
	stop    context.CancelCauseFunc
	running sync.WaitGroup
}

func newCrowd(server invite.Address) *crowd {
	c := &crowd{server: server}
	c.ctx, c.stop = context.WithCancelCause(context.Background())
	return c
}

// enter returns once the room has answered.
func (c *crowd) enter(code string, hello wire.Hello) (*person, error) {
	ctx, cancel := context.WithTimeout(c.ctx, 30*time.Second)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, c.server.WithCode(code).Socket(), nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(wire.MaxFrame)
	p := &person{conn: conn}
	c.people = append(c.people, p)
	hello.Protocol = wire.Protocol
	_, _ = rand.Read(hello.Token[:]) // It never fails.
	p.send(&hello)
	return p, p.hear(ctx)
}

// run sets a person playing against another, or with none watching.
func (c *crowd) run(p, opponent *person) {
	p.opponent = opponent
	c.running.Go(func() { p.act(c.ctx) })
	c.running.Go(func() {
		for {
			if err := p.hear(context.Background()); err != nil {
				c.stop(err)
				return
			}
		}
	})
}

// takeTally returns what has been counted since the last call.
func (c *crowd) takeTally() (fewestTicks int, passed []time.Duration) {
	fewestTicks = math.MaxInt
	for _, p := range c.people {
		p.mu.Lock()
		fewestTicks, passed = min(fewestTicks, p.ticks), append(passed, p.passed...)
		p.ticks, p.passed = 0, nil
		p.mu.Unlock()
	}
	return fewestTicks, passed
}

// failure is why the first client to lose its connection did.
func (c *crowd) failure() error { return context.Cause(c.ctx) }

func (c *crowd) disperse() {
	c.stop(nil)
	for _, p := range c.people {
		_ = p.conn.CloseNow()
	}
	c.running.Wait()
}
