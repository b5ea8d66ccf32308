package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"quintet/entities"
)

// runsAheadPerCore bounds the finished matches that wait for a slower one with an earlier seed.
const runsAheadPerCore = 8

// series is one setup, played with seeds that count up from its own.
type series struct {
	request
	runs      int
	tickLimit int
	hooks     []hook
	inputs    []namedFile // that no output may overwrite
}

// hook takes part in a series. Any of its functions may be nil.
type hook struct {
	// start prepares a run, for instance by seating an outside bot, which the
	// runner will close. Runs start side by side, on many goroutines.
	start func(ctx context.Context, r *run) error
	// collect is given each run that has ended, one at a time and in seed order.
	collect func(r *run) error
	// finish follows the last run collected, also in a series that was cut short.
	finish func() error
}

// run is one match of a series. Its runner is Quiet unless a hook wants events.
type run struct {
	*entities.Runner
	// ended holds what hooks want done on the run's own goroutine, after its last tick.
	ended []func() error

	done chan struct{}
	err  error
}

// follow calls onTick after every tick, beside whatever follows the run already.
func (r *run) follow(onTick func(inputs []entities.Input, events []entities.Event)) {
	earlier := r.OnTick
	r.OnTick = func(inputs []entities.Input, events []entities.Event) {
		if earlier != nil {
			earlier(inputs, events)
		}
		onTick(inputs, events)
	}
}

func (s *series) play(ctx context.Context) error {
	collected, err := s.playAndCollect(ctx)
	if collected == 0 {
		return err
	}
	for _, h := range s.hooks {
		if h.finish != nil {
			err = errors.Join(err, h.finish())
		}
	}
	return err
}

// playAndCollect returns once every run has stopped and closed its bots.
func (s *series) playAndCollect(ctx context.Context) (collected int, err error) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	cores := runtime.GOMAXPROCS(0)
	inOrder := make(chan *run, cores*runsAheadPerCore)
	busy := make(chan struct{}, cores)
	running.Go(func() {
		defer close(inOrder)
		for i := range uint64(s.runs) {
			r := &run{done: make(chan struct{})}
			select {
			case inOrder <- r:
			case <-ctx.Done():
				return
			}
			busy <- struct{}{}
			running.Go(func() {
				r.err = s.playOne(ctx, r, s.setup.Seed+i)
				close(r.done)
				<-busy
			})
		}
	})
	for r := range inOrder {
		if err := s.collect(r); err != nil {
			return collected, err
		}
		collected++
	}
	if collected < s.runs {
		return collected, ctx.Err()
	}
	return collected, nil
}

func (s *series) collect(r *run) error {
	<-r.done
	err := r.err
	for _, h := range s.hooks {
		if err == nil && h.collect != nil {
			err = h.collect(r)
		}
	}
	return err
}

func (s *series) playOne(ctx context.Context, r *run, seed uint64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("seed %d crashed the game: %v\n%s", seed, cause, debug.Stack())
		}
	}()
	if err := ctx.Err(); err != nil {
		return err
	}
	setup := s.setup
	setup.Seed = seed
	match, err := s.offer.Begin(s.game, setup)
	if err != nil {
		return err
	}
	r.Runner = entities.NewRunner(match)
	r.Quiet = true
	defer r.Close()
	for _, h := range s.hooks {
		if err == nil && h.start != nil {
			err = h.start(ctx, r)
		}
	}
	if err != nil {
		return err
	}
	return r.playOut(ctx, s.tickLimit)
}

func (r *run) playOut(ctx context.Context, tickLimit int) error {
	for r.Tick() < tickLimit && !r.State.Outcome().Over {
		stepped := r.StepNow(ctx)
		if err := ctx.Err(); err != nil {
			return err
		}
		if !stepped {
			return fmt.Errorf("seed %d, tick %d: %s makes no move", r.Setup.Seed, r.Tick(), r.Offer.SeatNames[r.Awaited().First()])
		}
	}
	for _, ended := range r.ended {
		if err := ended(); err != nil {
			return err
		}
	}
	return nil
}
