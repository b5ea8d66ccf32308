package network

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/server"
	"quintet/netplay/toy"
	"quintet/tests/network/badline"
)

const roundTrip, jitter = 200 * time.Millisecond, 50 * time.Millisecond

// ownX is where a scene would draw this window's walker.
func (p *person) ownX() int {
	frame := p.shown()
	x := p.walker(frame.Mine.First()).X
	for _, held := range frame.Ahead {
		x += map[entities.Held]int{toy.Left: -1, toy.Right: 1}[held]
	}
	return x
}

func TestOwnInputShowsOnTheNextFrameEvenInAStall(t *testing.T) {
	for name, ballast := range map[string]int{"rolling back": 0, "too large to roll back": 100_000} {
		t.Run(name, func(t *testing.T) {
			simulate(t, server.Config{}, func(w *world) {
				ann, bob := w.pair(drift(12, ballast), roundTrip, jitter)
				bob.hold(toy.Left)
				w.pass(2 * time.Second)
				for press := range 16 {
					if press == 8 {
						ann.line.Stall(2 * time.Second)
					}
					before := ann.ownX()
					ann.hold(toy.Right)
					w.frame()
					if press < 12 { // Inputs that the stall made late are then rightly corrected.
						assert.Greater(w, ann.ownX(), before, "press %d", press)
					}
					assert.Equal(w, ballast > 0, len(ann.shown().Ahead) > 0)
					w.pass(200 * time.Millisecond)
					ann.hold(0)
					w.pass(250 * time.Millisecond)
				}
				w.finish(ann, bob)
				assert.True(w, ann.troubles[netplay.Stalled])
				assert.EqualValues(w, 2, w.server.Stats().Snapshots)
			})
		})
	}
}

func TestOnASteadyLineOwnInputsAreNeverCorrected(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(drift(20, 0), roundTrip, 0)
		w.pass(2 * time.Second)
		for i := range 60 {
			ann.hold(entities.Held(i % 3))
			w.pass(time.Duration(1+i%11) * frameTime)
		}
		w.finish(ann, bob)
		assert.Zero(w, ann.corrected)
		assert.Greater(w, bob.corrected, 20, "the other seat's inputs cannot be foreseen")
		assert.InDelta(w, 200, ann.Lobby().Link.RoundTrip.Milliseconds(), 5)
	})
}

func TestRollbackGivesEachEventOnce(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(drift(10, 0), roundTrip, jitter)
		for i := range 20 {
			ann.command(1)
			bob.command(1)
			bob.hold(entities.Held(i % 3))
			w.pass(300 * time.Millisecond)
		}
		w.finish(ann, bob)
		counts := map[entities.EventKind]int{}
		for _, event := range ann.events {
			counts[event.Kind]++
		}
		assert.Equal(w, map[entities.EventKind]int{toy.Beat: 60, toy.Commanded: 40}, counts)
	})
}

func TestOnlyTheRoomEndsAMatch(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, _ := w.pair(drift(2, 0), 0, 0)
		w.pass(time.Second)
		ann.line.Stall(2 * time.Second)
		w.pass(1900 * time.Millisecond)
		assert.False(w, ann.over())
		assert.Equal(w, 119, ann.shown().Match.Tick())
		w.finish(ann)
	})
}

func TestAWatcherSeesEvenMotionOverAJitteryLine(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, _ := w.pair(drift(40, 0), 0, 0)
		cat := w.arrive(ann.code(), &badline.Line{RoundTrip: roundTrip, Jitter: jitter}, client.Options{Watch: true})
		w.pass(5 * time.Second)
		position := func() float64 { return float64(cat.shown().Match.Tick()) + cat.shown().Fraction }
		uneven := 0
		for range 1200 {
			before := position()
			w.frame()
			if moved := position() - before; moved < 0.85 || moved > 1.15 {
				uneven++
			}
		}
		assert.Less(w, uneven, 12)
		assert.InDelta(w, ann.shown().Match.Tick()-20, position(), 10, "it stays close behind")
	})
}

func TestTurnsAreShownForTheirWholePeriod(t *testing.T) {
	simulate(t, server.Config{Catalog: entities.Catalog{toy.Drift{Unpredicted: true}}}, func(w *world) {
		ann, _ := w.pair(netplay.Choice{Game: "drift", Level: toy.DriftLevel(10, time.Second, 0, 0)}, roundTrip, jitter)
		frames := map[int]int{}
		for !ann.over() {
			w.frame()
			frames[ann.shown().Match.Tick()]++
		}
		for tick := 1; tick < 10; tick++ {
			assert.InDelta(w, 60, frames[tick], 6, "tick %d", tick)
		}
	})
}

func TestCommandsArriveExactlyOnceAcrossCuts(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, bob := w.pair(drift(30, 0), roundTrip, jitter)
		for i := range 100 {
			ann.command(1)
			w.pass(time.Duration(1+i%13) * frameTime)
			if i%9 == 8 {
				ann.line.Cut()
			}
		}
		w.finish(ann, bob)
		assert.Equal(w, 100, bob.walker(0).Commands)
		assert.True(w, ann.troubles[netplay.Reconnecting])
	})
}

func TestASlowClientIsToldSoAndSlowsNobody(t *testing.T) {
	simulate(t, server.Config{}, func(w *world) {
		ann, _ := w.pair(drift(60, 0), 0, 0)
		line := &badline.Line{}
		slow := client.Join(entities.Catalog{sluggish{}}, ann.Invitation(), client.Options{Watch: true, Dial: w.dialer(line)})
		cat := w.add(slow, line)
		w.until("the slow client is told", func() bool { return cat.troubles[netplay.TooSlow] })
		w.until("it skips ahead by snapshot", func() bool { return w.server.Stats().Snapshots == 4 })
		require.NoError(w, cat.Err())
		assert.Zero(w, w.server.Stats().LateTicks)
	})
}

// sluggish is Drift on a machine that takes three ticks' time over each.
type sluggish struct{ toy.Drift }

func (s sluggish) Start(setup entities.Setup) (entities.State, error) {
	setup.Level = toy.DriftLevel(3600, frameTime, 0, 3*frameTime)
	return s.Drift.Start(setup)
}
