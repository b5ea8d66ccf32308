package duel

import (
	"context"
	"io"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/entities/codec"
	"quintet/levels/fleet"
)

// harbour has a vessel in every layer of A1. The blast of the submarine at E11
// sinks the midget at E12, and the other's hits nothing.
const harbour = `
container ship A1 across
aircraft carrier F1 across
aircraft carrier F2 across
destroyer A3 across
destroyer E3 across
destroyer I3 across
torpedo boat A4 across
torpedo boat D4 across
torpedo boat G4 across
small submarine A1 across shallow
small submarine D1 across shallow
small submarine G1 across shallow
small submarine J1 across shallow
small submarine M6 across surface
midget submarine A1 across deep
nuclear submarine E14 across deep
nuclear submarine E11 across shallow
midget submarine E12 across shallow`

func harbourLevel() entities.Level { return entities.Level{Name: "harbour", Data: []byte(harbour)} }

func harbourFleet(t testing.TB) battleship.Fleet {
	t.Helper()
	file, err := fleet.Read(harbourLevel())
	require.NoError(t, err)
	return *file.Fleet
}

func config(host bool) Config {
	return Config{
		Game: fleet.Game{}, Level: harbourLevel(), Player: entities.Player{Who: entities.Easy, Name: "Zoé"},
		Host: host, Timeout: time.Minute,
	}
}

// gunner is a bot that places the harbour and fires at a list of columns.
type gunner struct {
	fleet   *battleship.Fleet
	targets []battleship.Column
}

func (*gunner) Look(entities.State) entities.Effort { return entities.Quick }

func (g *gunner) Think(context.Context) entities.Input {
	order := battleship.Order{Verb: battleship.Fire, Column: battleship.Columns - 1}
	switch {
	case g.fleet != nil:
		order, g.fleet = battleship.Order{Verb: battleship.Place, Fleet: *g.fleet}, nil
	case len(g.targets) > 0:
		order.Column, g.targets = g.targets[0], g.targets[1:]
	}
	return entities.Input{Command: codec.Save(nil, &order)}
}

func scripted(t testing.TB, c Config, targets ...battleship.Column) *Duel {
	t.Helper()
	d, err := New(c)
	require.NoError(t, err)
	d.bot = &gunner{new(harbourFleet(t)), targets}
	return d
}

// tape is a peer that delivers its bytes in the given pieces, whatever we say,
// and then closes. It keeps each of our writes apart.
type tape struct {
	net.Conn
	pieces [][]byte
	// open makes it fall silent at the end instead.
	open chan struct{}

	mutex  sync.Mutex
	writes [][]byte
	times  []time.Time
}

func (p *tape) Read(into []byte) (int, error) {
	for len(p.pieces) > 0 && len(p.pieces[0]) == 0 {
		p.pieces = p.pieces[1:]
	}
	if len(p.pieces) == 0 {
		if p.open != nil {
			<-p.open
		}
		return 0, io.EOF
	}
	n := copy(into, p.pieces[0])
	p.pieces[0] = p.pieces[0][n:]
	return n, nil
}

func (p *tape) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.writes, p.times = append(p.writes, slices.Clone(data)), append(p.times, time.Now())
	return len(data), nil
}

func (*tape) SetWriteDeadline(time.Time) error { return nil }

func (p *tape) Close() error {
	if p.open != nil {
		close(p.open)
	}
	return nil
}

func (p *tape) meet(context.Context) (net.Conn, error) { return p, nil }

func says(messages ...[]byte) *tape { return &tape{pieces: slices.Clone(messages)} }

func saysAndStays(messages ...[]byte) *tape {
	return &tape{pieces: messages, open: make(chan struct{})}
}

// exchange is a shot and its answer, as they are on the wire.
type exchange struct {
	column       battleship.Column
	shot, answer []byte
}

// sinking returns the exchanges that sink the harbour's first vessels, cell by
// cell. They are worked out from the rules' page, and not by the code under test.
func sinking(t testing.TB, vessels int) (all []exchange) {
	t.Helper()
	ships := harbourFleet(t)
	for _, vessel := range ships[:vessels] {
		for column := range vessel.Area().Grid().All() {
			all = append(all, exchange{column, []byte{2, byte(column.X() + 1), byte(column.Y() + 1)}, []byte{3, byte(vessel.Layer + 1), 0}})
		}
		all[len(all)-1].answer[2] = 1
	}
	return all
}

func misses(n int) []exchange {
	return slices.Repeat([]exchange{{battleship.Columns - 1, []byte{2, 15, 15}, []byte{3, 0, 0}}}, n)
}
