package room

import (
	"bytes"
	"context"
	"slices"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/netplay/wire"
)

const (
	// snapshotShared is how long one snapshot serves all who need one.
	snapshotShared = time.Second
	// replayBudget is the bytes of snapshots in a room's replay.
	replayBudget = 2 << 20
)

// play is one match of a room.
type play struct {
	round    int
	runner   *entities.Runner
	recorder *replay.Recorder
	secret   bool
	over     bool
	// rolledBack says that the players predict the whole state.
	rolledBack bool

	thinking   context.Context
	cancel     context.CancelFunc
	advancedAt time.Time
	unchecked  time.Duration // play since the last checksum
	check      wire.Check
	shownTick  int // the last that anyone was there to see

	start, choosersStart wire.Parcel // these differ only in a secret game
	shared               sharedSnapshot
	replay               wire.Parcel
}

// sharedSnapshot is a recent state with the inputs since.
type sharedSnapshot struct {
	parcel  wire.Parcel
	tick    int
	takenAt time.Time
	since   []wire.Stamped
}

func newPlay(round int, match *entities.Match, now time.Time) *play {
	p := &play{round: round, runner: entities.NewRunner(match), recorder: replay.NewRecorder(match), advancedAt: now}
	p.thinking, p.cancel = context.WithCancel(context.Background())
	p.recorder.SetBudget(replayBudget)
	p.weigh()
	_, p.secret = match.State.(entities.Secret)
	p.start = wire.Wrap(&wire.Start{Round: round, Setup: p.setupFor(false)})
	if p.choosersStart = p.start; p.secret {
		p.choosersStart = wire.Wrap(&wire.Start{Round: round, Setup: p.setupFor(true)})
	}
	return p
}

// weigh notes whether the state is, for now, small enough to roll back.
func (p *play) weigh() {
	p.rolledBack = p.runner.Game.Info().Predicted && p.recorder.StateSize() <= netplay.RollbackSize/2
}

// setupFor keeps a secret game's seed from everyone, and a level that is not
// built in from all but whoever brought it: it may hold their fleet.
func (p *play) setupFor(broughtLevel bool) entities.Setup {
	setup := p.runner.Setup
	if !p.secret {
		return setup
	}
	setup.Seed = 0
	levels := p.runner.Game.Levels()
	known := func(level entities.Level) bool { return bytes.Equal(level.Data, setup.Level.Data) }
	if !broughtLevel && !slices.ContainsFunc(levels, known) {
		setup.Level.Data = levels[0].Data
	}
	return setup
}

func (p *play) realTime() bool { return p.runner.State.Pace().Waiting == 0 }

// position returns the tick with its fraction.
func (p *play) position(now time.Time) float64 {
	period := p.runner.State.Pace().Period
	if period <= 0 {
		return float64(p.runner.Tick() + 1)
	}
	return float64(p.runner.Tick()) + float64(period-p.runner.Until()+now.Sub(p.advancedAt))/float64(period)
}

// standIn gives a person's seat to a bot, or back.
func (p *play) standIn(seat entities.Seat, away bool) {
	if away {
		p.runner.SetBot(seat, p.runner.State.NewBot(seat, entities.Medium))
	} else {
		p.runner.SetBot(seat, nil)
	}
}

// nextTurnOf returns the earliest tick that a seat's command can still be meant for.
func (p *play) nextTurnOf(seat entities.Seat) int {
	if moved := p.runner.State.Pace().Waiting &^ p.runner.Awaited(); moved.Has(seat) {
		return p.runner.Tick() + 1
	}
	return p.runner.Tick()
}

// snapshot returns a recent state of an open game. Saving is all that it costs
// the room; whoever sends it first compresses it.
func (p *play) snapshot(now time.Time) *sharedSnapshot {
	if p.shared.parcel.Size() == 0 || p.shared.tick != p.runner.Tick() && (p.over || now.Sub(p.shared.takenAt) > snapshotShared) {
		p.shared = sharedSnapshot{parcel: wire.Wrap(&wire.Snapshot{State: p.runner.Save(nil)}), tick: p.runner.Tick(), takenAt: now}
	}
	return &p.shared
}

func (p *play) replayParcel() wire.Parcel {
	if p.replay.Size() == 0 {
		p.replay = wire.Wrap(&wire.Replay{File: replay.File(p.recorder.Replay())})
	}
	return p.replay
}

// dismiss ends the bots. It can be called again.
func (p *play) dismiss() {
	p.cancel()
	p.runner.Close()
}
