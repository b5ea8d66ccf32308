package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/toy"
)

func toySeries(t *testing.T, game string, runs int, hooks ...hook) *series {
	t.Helper()
	request, err := (&matchFlags{Game: game}).request(toy.Catalog(), 1)
	require.NoError(t, err)
	require.NoError(t, request.complete(request.offer.SimSeats))
	return &series{request: request, runs: runs, tickLimit: 50, hooks: hooks}
}

// outsider stands for a bot in another process.
type outsider struct {
	think  func(ctx context.Context) entities.Input
	closed *atomic.Int32
}

func (outsider) Look(entities.State) entities.Effort        { return entities.Slow }
func (o outsider) Think(ctx context.Context) entities.Input { return o.think(ctx) }
func (o outsider) Close() error                             { o.closed.Add(1); return nil }

func TestEachLineOfASeriesIsThatOfItsSeedAlone(t *testing.T) {
	var want string
	for seed := 5; seed < 45; seed++ {
		want += runToy(t, "sim", "drift", "--level=short", "--json", fmt.Sprint("--seed=", seed)).stdout
	}
	assert.Regexp(t, `^{"seed":5,"ticks":30,"over":true,"winner":"south","checksum":"[0-9a-f]{16}"}\n`, want)
	assert.Equal(t, printed{stdout: want}, runToy(t, "sim", "drift", "--level=short", "--json", "--seed=5", "--runs=40"))
}

func TestAMatchStoppedEarlyHasNoWinner(t *testing.T) {
	assert.Contains(t, runToy(t, "sim", "drift", "--ticks=7", "--json").stdout, `"ticks":7,"over":false,"winner":null`)
	assert.Contains(t, runToy(t, "sim", "drift", "--ticks=0").stdout, "unfinished after 0 ticks")
}

type reporting struct{ entities.State }

func (reporting) Report() (json.RawMessage, error) {
	return json.RawMessage("{\n \"alive\": [1, 2],\n \"ticks\": 99\n}"), nil
}

func TestAGamesFiguresJoinTheLineOnce(t *testing.T) {
	match, err := entities.Begin(toy.Guess{}, entities.Setup{})
	require.NoError(t, err)
	match.State = reporting{match.State}
	line, err := resultJSON(match)
	require.NoError(t, err)
	assert.Regexp(t, `^{"seed":0,"ticks":0,.*"checksum":"\w+","alive":\[1,2\]}$`, string(line))
}

func TestSummaryGivesRatesWithIntervals(t *testing.T) {
	got := runToy(t, "sim", "drift", "--level=short", "--runs=10", "--seat=hard")
	assert.Contains(t, got.stdout, "drift, short, far: north (hard), south (medium)\n10 runs from seed 1, 30 ticks on average\n")
	assert.Regexp(t, `won by south +10 +100.0% +72.2% to 100.0%`, got.stdout)
	assert.Empty(t, got.stderr, "no progress bar without a terminal")
}

func TestASlowRunHoldsBackOnlyAFewOthers(t *testing.T) {
	var started atomic.Int32
	var seeds []uint64
	ahead := runtime.GOMAXPROCS(0)*runsAheadPerCore + 1
	s := toySeries(t, "drift", 3*ahead, hook{
		start: func(_ context.Context, r *run) error {
			if started.Add(1); r.Setup.Seed == 1 {
				time.Sleep(50 * time.Millisecond)
				assert.LessOrEqual(t, int(started.Load()), ahead)
			}
			return nil
		},
		collect: func(r *run) error { seeds = append(seeds, r.Setup.Seed); return nil },
	})
	require.NoError(t, s.play(t.Context()))
	assert.Len(t, seeds, 3*ahead)
	assert.IsIncreasing(t, seeds)
}

func TestAnInterruptClosesEveryBotAndKeepsTheFinishedRuns(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var seated, closed atomic.Int32
	var out strings.Builder
	s := toySeries(t, "drift", 1000, hook{
		start: func(_ context.Context, r *run) error {
			seated.Add(1)
			r.SetBot(0, outsider{closed: &closed, think: func(ctx context.Context) entities.Input {
				if r.Setup.Seed > 3 {
					<-ctx.Done()
				}
				return entities.Input{}
			}})
			return nil
		},
		collect: func(r *run) error {
			if r.Setup.Seed == 3 {
				interrupt()
			}
			return nil
		},
	})
	s.hooks = append(s.hooks, summaryHook(&out, s))
	require.ErrorIs(t, s.play(ctx), context.Canceled)
	assert.Equal(t, seated.Load(), closed.Load())
	assert.Contains(t, out.String(), "3 runs from seed 1")
}

func TestAFaultInARunEndsTheSeriesAndNamesItsCause(t *testing.T) {
	seating := func(input entities.Input) hook {
		return hook{start: func(_ context.Context, r *run) error {
			r.SetBot(0, outsider{closed: new(atomic.Int32), think: func(context.Context) entities.Input { return input }})
			return nil
		}}
	}
	refusing := hook{start: func(context.Context, *run) error { return errors.New("no such bot") }}

	require.EqualError(t, toySeries(t, "drift", 99, refusing).play(t.Context()), "no such bot")
	require.EqualError(t, toySeries(t, "guess", 99, seating(entities.Input{})).play(t.Context()), "seed 1, tick 0: first makes no move")
	require.ErrorContains(t, toySeries(t, "drift", 99, seating(entities.Input{Command: []byte(toy.Panic)})).play(t.Context()), "seed 1 crashed the game")
}
