package network

import (
	"context"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/tests/network/badline"
)

const frameTime = time.Second / 60

// world is a server and its clients, joined by pipes.
type world struct {
	*testing.T
	catalog entities.Catalog
	server  *server.Server
	stop    context.CancelFunc
	pipes   pipes
	people  []*person
	lines   []*badline.Line
}

// simulate runs a test on a clock that jumps ahead whenever everyone waits.
func simulate(t *testing.T, config server.Config, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, config)
		t.Cleanup(func() {
			w.close()
			time.Sleep(time.Minute) // A goroutine that outlives this fails the test.
		})
		test(w)
	})
}

func newWorld(t *testing.T, config server.Config) *world {
	if config.Catalog == nil {
		config.Catalog = toy.Catalog()
	}
	config.Version = "1.2.3"
	ctx, stop := context.WithCancel(context.Background())
	w := &world{T: t, catalog: config.Catalog, server: server.New(config), stop: stop}
	w.pipes = pipes{accepted: make(chan net.Conn), closed: make(chan struct{})}
	go func() { _ = w.server.Serve(ctx, w.pipes) }()
	return w
}

func (w *world) close() {
	for _, p := range w.people {
		p.Close()
	}
	w.stop()
	for _, line := range w.lines {
		line.Cut()
	}
}

func at(code string) invite.Address { return invite.Address{Host: "quintet.test", Code: code} }

// person is a window on a room.
type person struct {
	netplay.Room
	line   *badline.Line
	frozen bool
	// onFrame, if set, is called before each Update.
	onFrame func()

	events    []entities.Event
	troubles  map[netplay.Trouble]bool
	corrected int
}

func (w *world) add(room netplay.Room, line *badline.Line) *person {
	p := &person{Room: room, line: line, troubles: map[netplay.Trouble]bool{}}
	w.people = append(w.people, p)
	return p
}

func (w *world) arrive(code string, line *badline.Line, options client.Options) *person {
	options.Dial = w.dialer(line)
	var p *person
	if code == "" {
		p = w.add(client.Create(w.catalog, at(""), options), line)
	} else {
		p = w.add(client.Join(w.catalog, at(code), options), line)
	}
	w.until("the server answers", func() bool { return len(p.Lobby().Members) > 0 || p.Err() != nil })
	return p
}

func (w *world) create() *person { return w.arrive("", &badline.Line{}, client.Options{Name: "Ann"}) }

func (w *world) join(host *person) *person {
	return w.arrive(host.code(), &badline.Line{}, client.Options{Name: "Bob"})
}

func (w *world) watch(host *person) *person {
	return w.arrive(host.code(), &badline.Line{}, client.Options{Name: "Cat", Watch: true})
}

// pair starts a match between two people, each on a line with the given delay.
func (w *world) pair(choice netplay.Choice, roundTrip, jitter time.Duration) (ann, bob *person) {
	ann = w.arrive("", &badline.Line{RoundTrip: roundTrip, Jitter: jitter}, client.Options{Name: "Ann"})
	ann.Ask(netplay.Choose(choice))
	bob = w.arrive(ann.code(), &badline.Line{RoundTrip: roundTrip, Jitter: jitter}, client.Options{Name: "Bob"})
	ann.Ask(netplay.Start())
	w.until("the match starts", func() bool { return ann.Round() == 1 && bob.Round() == 1 })
	return ann, bob
}

func drift(seconds, ballast int) netplay.Choice {
	return netplay.Choice{Game: "drift", Level: toy.DriftLevel(60*seconds, frameTime, ballast, 0)}
}

// frame lets one frame pass in every window.
func (w *world) frame() {
	time.Sleep(frameTime)
	for _, p := range w.people {
		if p.frozen {
			continue
		}
		if p.onFrame != nil {
			p.onFrame()
		}
		p.Update(frameTime)
		p.troubles[p.Lobby().Link.Trouble] = true
		p.Read(func(frame netplay.Frame) {
			p.events = append(p.events, frame.Events...)
			if frame.Corrected {
				p.corrected++
			}
		})
	}
}

func (w *world) pass(d time.Duration) {
	for range d / frameTime {
		w.frame()
	}
}

func (w *world) until(what string, done func() bool) {
	w.Helper()
	for range 10 * time.Minute / frameTime {
		if done() {
			return
		}
		w.frame()
	}
	require.FailNow(w, "it never happened that "+what)
}

// finish waits for the end of the match, and requires that everyone has the same state.
func (w *world) finish(people ...*person) {
	w.Helper()
	for _, p := range people {
		w.until("the match ends", func() bool { return p.over() || p.Err() != nil })
		require.NoError(w, p.Err())
		require.Equal(w, people[0].shown().Match.Checksum(), p.shown().Match.Checksum())
	}
}

func (p *person) code() string { return p.Invitation().Code }

// shown outlives Read, which is safe for a client since only Update changes its match.
func (p *person) shown() (frame netplay.Frame) {
	p.Read(func(f netplay.Frame) { frame = f })
	return frame
}

func (p *person) over() bool { return p.Round() > 0 && p.shown().Match.State.Outcome().Over }

func (p *person) walker(seat entities.Seat) toy.Walker {
	return p.shown().Match.State.(*toy.DriftState).Walkers[seat]
}

func (p *person) hold(held entities.Held) {
	p.Submit(entities.Input{Seat: p.shown().Mine.First(), Held: held})
}

func (p *person) command(command ...byte) {
	p.Submit(entities.Input{Seat: p.shown().Mine.First(), Command: command})
}

func requireRefusal(t testing.TB, err error, reason netplay.Reason, text string) {
	t.Helper()
	var refusal *netplay.Refusal
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, reason, refusal.Reason, refusal.Text)
	require.Contains(t, refusal.Text, text)
}

// refused asks for something, and requires a notice that it cannot be had.
func (w *world) refused(p *person, request netplay.Request, reason netplay.Reason, text string) {
	w.Helper()
	p.Ask(request)
	w.pass(100 * time.Millisecond)
	notices := p.Notices()
	require.Len(w, notices, 1)
	requireRefusal(w, notices[0], reason, text)
}
