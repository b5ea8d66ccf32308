//go:build !js

// Package cockpit seats another program in the regatta. It passes the
// referee's messages to a process as lines of JSON, and turns whatever comes
// back, or fails to, into the seat's command. It decides no rule, and the
// browser build does not link it. docs/bots.md has the protocol.
package cockpit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"quintet/entities"
	"quintet/entities/regatta"
)

const (
	// RoundTime is how long the official referee waits for one reply.
	RoundTime = 10 * time.Second
	// roundsOfTime are what all the replies of a match may take together.
	roundsOfTime = 6
)

// Options are how a cockpit is run.
type Options struct {
	// RoundTime is the wait for one reply; zero is the official one.
	RoundTime time.Duration
	// Log, if set, is told what the program prints, each action of its that is
	// ignored, and why it is put out. Several goroutines may call it at once.
	Log func(line string)
}

// Bot is a program in its seat: an entities.Bot and an io.Closer.
type Bot struct {
	seat    entities.Seat
	options Options

	// These belong to the goroutine that steps the match.
	state    *regatta.State
	reported int // the last round whose rulings were logged
	messages []message

	process *process
	unborn  *failure // why there is no process
	spent   time.Duration
	leaving sync.WaitGroup
}

// message is one line to a cockpit.
type message struct {
	InitGame  *regatta.InitGame  `json:"initGame,omitzero"`
	NextRound *regatta.NextRound `json:"nextRound,omitzero"`
}

// failure is why a cockpit is put out.
type failure struct {
	outcome regatta.Outcome
	reason  string
}

func fail(outcome regatta.Outcome, format string, args ...any) *failure {
	return &failure{outcome, fmt.Sprintf(format, args...)}
}

// Start runs a command line, or the cockpit in a .jar, for a seat. One that
// cannot start is put out in the first round, like any other that fails.
func Start(command string, seat entities.Seat, options Options) *Bot {
	options.RoundTime = cmp.Or(options.RoundTime, RoundTime)
	if options.Log == nil {
		options.Log = func(string) {}
	}
	b := &Bot{seat: seat, options: options}
	var err error
	if b.process, err = startProcess(command, options.Log); err != nil {
		b.unborn = fail(regatta.NoCockpit, "%v", err)
	}
	return b
}

// Look takes the round's messages. Once the ship has left the sea, it ends the program.
func (b *Bot) Look(state entities.State) entities.Effort {
	s, ok := state.(*regatta.State)
	if !ok {
		return entities.Idle
	}
	b.messages = b.messages[:0]
	if b.state == nil {
		briefing := s.InitGame(b.seat)
		b.messages, b.reported = append(b.messages, message{InitGame: &briefing}), s.Round
	}
	b.state = s
	b.reportRulings()
	if !s.Sailing().Has(b.seat) {
		if b.process != nil && !b.process.stopping() {
			b.leaving.Go(b.process.stop)
		}
		return entities.Idle
	}
	view := s.NextRound(b.seat)
	b.messages = append(b.messages, message{NextRound: &view})
	return entities.Slow
}

// Think returns the program's orders, or the command that puts it out.
func (b *Bot) Think(ctx context.Context) entities.Input {
	actions, failed := b.ask(ctx)
	switch {
	case failed == nil:
		return entities.Input{Command: regatta.Orders(actions)}
	case ctx.Err() != nil:
		return entities.Input{} // The match was left, which is no fault of the program's.
	case failed.outcome == regatta.OutOfTime:
		b.process.kill()
	}
	return entities.Input{Command: regatta.Retire(failed.outcome, failed.reason)}
}

func (b *Bot) ask(ctx context.Context) ([]regatta.Action, *failure) {
	if b.unborn != nil {
		return nil, b.unborn
	}
	var lines []byte
	for _, m := range b.messages {
		line, err := json.Marshal(m)
		if err != nil {
			return nil, fail(regatta.ClientError, "its message could not be written: %v", err)
		}
		lines = append(append(lines, line...), '\n')
	}

	// The first reply also has the time of initGame, which a program spends on starting.
	wait, whole := b.options.RoundTime*time.Duration(len(b.messages)), b.options.RoundTime*roundsOfTime
	late := fail(regatta.OutOfTime, "no reply within %v (is its output flushed after each line?)", wait)
	if left := whole - b.spent; left < wait {
		wait, late = left, fail(regatta.OutOfTime, "its replies took more than %v in all", whole)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	start := time.Now()
	reply := b.process.exchange(ctx, lines, late)
	b.spent += time.Since(start)
	if reply.failure != nil {
		return nil, reply.failure
	}
	actions, err := regatta.ParseReply(reply.line)
	if err != nil {
		return nil, fail(regatta.InvalidJSON, "%v", err)
	}
	return actions, nil
}

// reportRulings logs what the referee made of the ship's last round, once.
func (b *Bot) reportRulings() {
	if b.state == nil || b.state.Vessels[b.seat].Rounds <= b.reported {
		return
	}
	vessel := &b.state.Vessels[b.seat]
	b.reported = vessel.Rounds
	for _, ruling := range vessel.Last.Rulings {
		if ruling.Cause != regatta.Done {
			action, _ := json.Marshal(ruling.Action) // Its angle was made finite when it was read.
			b.options.Log(fmt.Sprintf("round %d: ignored %s: %s", vessel.Rounds, action, ruling.Cause))
		}
	}
	if vessel.Reason != "" {
		b.options.Log(fmt.Sprintf("round %d: put out, %s: %s", vessel.Rounds, vessel.Outcome, vessel.Reason))
	}
}

// Close returns once the program, and all that it started, have ended.
func (b *Bot) Close() error {
	b.reportRulings()
	if b.process != nil {
		b.process.stop()
	}
	b.leaving.Wait()
	return nil
}
