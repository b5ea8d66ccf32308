package room

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/wire"
)

const (
	// checkEvery is the play between checksums.
	checkEvery = time.Second
	// stepBudget is the longest that a room catches up in one go, and
	// longestLapse the most time that it catches up on at all.
	stepBudget   = 50 * time.Millisecond
	longestLapse = time.Second
)

func (r *Room) playing() bool { return r.play != nil && !r.play.over }

// start begins the chosen match, or tells everyone why it cannot.
func (r *Room) start() {
	match, programs, err := r.begin()
	for _, m := range r.members {
		m.ready = false
	}
	r.changed()
	if err != nil {
		r.failedAt = r.now
		r.notify(netplay.Refuse(netplay.BadChoice, "%v", err))
		return
	}
	if r.play != nil {
		r.play.dismiss()
	}
	r.rounds++
	// The clock starts now, however long the level took to build.
	p := newPlay(r.rounds, match, time.Now())
	if nth := r.config.Shared.Matches.Add(1); p.realTime() {
		p.advancedAt = r.config.Shared.pacer.lastBeat(nth, match.State.Pace().Period)
	}
	r.play, r.setup.Seed = p, 0
	p.runner.OnTick, p.runner.OnThought = r.ticked, r.nudge
	if r.window == nil { // A host's own machine is theirs to fill, and their programs may think for seconds.
		p.runner.Ration = r.rationThought
	}
	p.runner.Quiet = !p.secret && r.window == nil
	for seat, bot := range programs {
		p.runner.SetBot(seat, bot)
	}
	for _, m := range r.members {
		m.follower = follower{played: m.seat}
		if m.away && m.seat != entities.Watcher {
			p.standIn(m.seat, true)
		}
		r.introduce(m)
	}
	r.sendRoster()
	r.config.Log.Info("match started", "game", r.setup.Game, "map", r.setup.Level.Name, "seats", len(match.Setup.Players))
}

func (r *Room) begin() (match *entities.Match, programs map[entities.Seat]entities.Bot, err error) {
	setup := r.setup
	setup.Players = r.players()
	if setup.Seed == 0 {
		var seed [8]byte
		_, _ = rand.Read(seed[:]) // It never fails.
		setup.Seed = binary.LittleEndian.Uint64(seed[:])
	}
	if match, err = entities.Begin(r.game, setup); err != nil {
		return nil, nil, err
	}
	if limit := r.config.Limits.StateSize; len(match.Save(nil)) > limit {
		return nil, nil, netplay.Refuse(netplay.TooLarge, "this match is too large for the server: its state passes %d KiB", limit>>10)
	}
	if r.config.Programs != nil && slices.ContainsFunc(setup.Players, func(p entities.Player) bool { return p.Who == entities.Program }) {
		programs, err = r.config.Programs(match)
	}
	return match, programs, err
}

// stop takes everyone back to the lobby.
func (r *Room) stop() {
	if r.play == nil {
		return
	}
	r.play.dismiss()
	r.play = nil
	for _, m := range r.members {
		m.follower = follower{played: entities.Watcher}
		r.introduce(m)
	}
	r.changed()
}

func (r *Room) notify(refusal *netplay.Refusal) {
	for _, m := range r.members {
		m.send(&wire.Notice{Refusal: *refusal})
	}
	if r.window != nil {
		r.window.notices = append(r.window.notices, refusal)
	}
}

// advance takes the ticks that are due, and returns the time until the next.
func (r *Room) advance() time.Duration {
	p := r.play
	elapsed := min(max(r.now.Sub(p.advancedAt), 0), longestLapse)
	if !p.realTime() || r.meter.slowed(r.now) {
		elapsed = min(elapsed, max(p.runner.Until(), 0)) // Time spent waiting is not owed.
	}
	p.advancedAt = r.now
	r.feed()
	p.runner.Advance(p.thinking, elapsed, stepBudget)
	switch {
	case p.runner.State.Outcome().Over:
		r.finish()
	case p.recorder.Size() > r.config.Limits.InputSize:
		r.notify(netplay.Refuse(netplay.TooLarge, "the match has ended: its inputs passed %d KiB", r.config.Limits.InputSize>>10))
		r.stop()
		r.reseat()
	case p.runner.Until() > 0 || p.runner.Awaited() == 0:
		return p.runner.Until()
	}
	return tidyEvery // A command or a bot's thought wakes the room sooner.
}

func (r *Room) finish() {
	p := r.play
	p.over = true
	p.dismiss()
	r.reseat()
	r.config.Log.Info("match finished", "game", r.setup.Game, "ticks", p.runner.Tick(), "winner", p.runner.State.Outcome().Winner,
		"checksum", fmt.Sprintf("%016x", p.runner.Checksum()))
}

// ticked follows every tick.
func (r *Room) ticked(inputs []entities.Input, events []entities.Event) {
	p := r.play
	p.recorder.Record(inputs, events)
	pace := p.runner.State.Pace()
	if pace.Waiting == 0 {
		r.config.Shared.Ticks.Add(1)
		if late := pace.Period - p.runner.Until() + time.Since(r.now); late > pace.Period {
			r.config.Shared.LateTicks.Add(1)
		}
	}
	if p.secret {
		r.sendViews(events)
	} else {
		r.noteInputs(inputs)
		if p.unchecked += pace.Period; p.unchecked >= checkEvery || p.runner.State.Outcome().Over {
			p.unchecked, p.check = 0, wire.Check{Tick: p.runner.Tick(), Sum: p.runner.Checksum()}
			p.weigh()
		}
	}
	if r.window != nil {
		r.window.ticked(p, events)
	}
	for _, place := range r.places {
		if place.member != nil {
			place.member.applied = place.member.fed
		}
	}
	r.feed()
}
