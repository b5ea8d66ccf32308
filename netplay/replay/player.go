package replay

import (
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/physics"
)

// Player plays a replay back. It is a netplay.Seeker.
type Player struct {
	reel  *reel
	cache shelf
	clock physics.Timestep
	news  netplay.News
	err   error

	goal  int           // of the last seek
	spent time.Duration // on seeking, in this frame
}

// NewPlayer returns a player at the start of a replay of the given game.
func NewPlayer(game entities.Game, replay *Replay) (*Player, error) {
	reel, err := newReel(game, replay)
	if err != nil {
		return nil, err
	}
	return &Player{reel: reel, cache: shelf{budget: cacheBudget, focused: true}}, nil
}

// Replay returns what is being played.
func (p *Player) Replay() *Replay { return p.reel.replay }

// Length returns the last tick. That of a crash is left out, as taking it would crash again.
func (p *Player) Length() int {
	if p.reel.replay.Crashed {
		return p.reel.replay.Ticks - 1
	}
	return p.reel.replay.Ticks
}

// Update carries a seek on, or else plays on at the game's own pace, without
// the waits for its players.
func (p *Player) Update(elapsed time.Duration) {
	defer p.news.Publish()
	if p.spent = 0; p.seeking() {
		p.catchUp(time.Now())
		return
	}
	p.clock.Add(elapsed)
	start := time.Now()
	for p.clock.Until(p.period()) <= 0 && elapsed > 0 {
		if !p.playable() || time.Since(start) > netplay.FrameBudget {
			p.clock.Forgive(p.period())
			break
		}
		p.clock.Take(p.period())
		p.advance(&p.news.Events)
	}
}

// StepOnce takes one tick.
func (p *Player) StepOnce() {
	switch {
	case p.seeking():
		p.Seek(p.goal + 1)
	case p.playable():
		p.advance(&p.news.Events)
		p.showEndOfTick()
	}
}

// Read shows the present frame.
func (p *Player) Read(read func(netplay.Frame)) {
	frame := p.news.Frame(p.reel.match)
	frame.Fraction = p.clock.Fraction(p.period())
	frame.Awaited = p.reel.match.State.Pace().Waiting
	if p.seeking() {
		frame.Link.Trouble = netplay.CatchingUp
	}
	read(frame)
}

// Submit does nothing: the past takes no input.
func (p *Player) Submit(entities.Input) {}

// Err reports a snapshot that would not load.
func (p *Player) Err() error { return p.err }

// Close does nothing: a player holds only memory.
func (p *Player) Close() {}

func (p *Player) playable() bool { return p.err == nil && p.reel.tick < p.Length() }

func (p *Player) period() time.Duration { return p.reel.match.State.Pace().Period }

func (p *Player) showEndOfTick() { p.clock.Add(p.clock.Until(p.period()) - time.Nanosecond) }

func (p *Player) advance(events *entities.Events) {
	jumped, err := p.reel.advance(events)
	p.news.Jumped = p.news.Jumped || jumped
	p.stopOn(err)
	if err == nil && !p.reel.replay.Views && p.worthCaching() {
		p.reel.scratch = p.reel.match.Save(p.reel.scratch[:0])
		p.cache.put(p.reel.tick, p.reel.scratch)
	}
}

// stopOn ends the playing at a snapshot that would not load. The first one has
// loaded before, so it leaves a state that is safe to draw.
func (p *Player) stopOn(err error) {
	if err != nil {
		p.err, _ = err, p.reel.load(p.reel.replay.snapshots[0], p.reel.replay.Rules)
	}
}
