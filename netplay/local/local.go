// Package local plays a match on this machine alone, and records it.
package local

import (
	"context"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
)

// Options are the choices beside the match itself.
type Options struct {
	// Bots play the entities.Program seats. The session closes those that are io.Closers.
	Bots map[entities.Seat]entities.Bot
	// Unrecorded saves the cost of a replay that nobody will ask for.
	Unrecorded bool
}

// Session is a match that the window steps itself. It is a netplay.Stepper.
type Session struct {
	runner   *entities.Runner
	recorder *replay.Recorder
	mine     entities.Seats
	news     netplay.News

	thinking context.Context
	stop     context.CancelFunc
}

// New plays a match from its present tick. Every entities.Human seat is this window's.
func New(match *entities.Match, options Options) *Session {
	if options.Unrecorded {
		return start(match, nil, options)
	}
	return start(match, replay.NewRecorder(match), options)
}

// Resume carries on from the end of a replay of the given game. Our best bot
// takes over from a program that is not in the options.
func Resume(game entities.Game, saved *replay.Replay, options Options) (*Session, error) {
	match, recorder, err := replay.Resume(game, saved)
	if err != nil {
		return nil, err
	}
	if options.Unrecorded {
		recorder = nil
	}
	s := start(match, recorder, options)
	for i, player := range match.Setup.Players {
		if seat := entities.Seat(i); player.Who == entities.Program && options.Bots[seat] == nil {
			s.runner.SetBot(seat, match.State.NewBot(seat, entities.Hard))
		}
	}
	return s, nil
}

func start(match *entities.Match, recorder *replay.Recorder, options Options) *Session {
	s := &Session{runner: entities.NewRunner(match), recorder: recorder, mine: match.Setup.Humans()}
	s.thinking, s.stop = context.WithCancel(context.Background())
	for seat, bot := range options.Bots {
		s.runner.SetBot(seat, bot)
		s.mine &^= entities.SeatsOf(seat)
	}
	s.runner.OnTick = func(inputs []entities.Input, events []entities.Event) {
		s.news.Events = append(s.news.Events, events...)
		if recorder != nil {
			recorder.Record(inputs, events)
		}
	}
	return s
}

// Update takes the ticks that fall due.
func (s *Session) Update(elapsed time.Duration) {
	s.runner.Advance(s.thinking, elapsed, netplay.FrameBudget)
	if s.runner.State.Outcome().Over {
		s.runner.Close() // A bot's process must not wait for the results to be read.
	}
	s.news.Publish()
}

// StepOnce takes one tick, if the match is not waiting for anyone.
func (s *Session) StepOnce() { s.runner.TryStep(s.thinking) }

// Read shows the present frame. A secret game's state is whole, and its
// private events are all there: the scene knows who is at the screen.
func (s *Session) Read(read func(netplay.Frame)) {
	frame := s.news.Frame(s.runner.Match)
	frame.Fraction, frame.Mine, frame.Awaited = s.runner.Fraction(), s.mine, s.runner.Awaited()
	read(frame)
}

// Submit queues an input for the next tick.
func (s *Session) Submit(input entities.Input) {
	if s.mine.Has(input.Seat) {
		_ = s.runner.Submit(input) // No person outruns the queue.
	}
}

// Replay returns the match so far, or nil if it is unrecorded. After a panic
// in a tick, it ends with the inputs that make it happen again.
func (s *Session) Replay() *replay.Replay {
	if s.recorder == nil {
		return nil
	}
	return s.recorder.Of(s.runner)
}

// Err is always nil: there is no connection to lose.
func (s *Session) Err() error { return nil }

// Close dismisses the bots. Replay still works afterwards.
func (s *Session) Close() {
	s.stop()
	s.runner.Close()
}
