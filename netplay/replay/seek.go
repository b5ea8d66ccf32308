package replay

import (
	"math/bits"
	"time"

	"quintet/netplay"
)

// A Player keeps snapshots of its own, closer than the file's, to step back quickly.
const (
	cacheSpacing = 16 // ticks
	cacheBudget  = 64 << 20
)

// Seek heads for a tick, or as near as the replay reaches. It starts from the
// nearest snapshot, and leaves to later Updates what this frame has no time for.
func (p *Player) Seek(tick int) {
	replay, start := p.reel.replay, time.Now()
	tick = max(min(tick, p.Length()), replay.First())
	if p.err != nil || tick == p.Goal() {
		return
	}
	from, _ := latest(replay.snapshots, tick)
	rules := replay.Rules
	if cached, ok := latest(p.cache.snapshots, tick); ok && cached.tick > from.tick {
		from, rules = cached, p.reel.match.Game.Info().Rules
	}
	if tick < p.reel.tick || from.tick > p.reel.tick {
		p.stopOn(p.reel.load(from, rules))
	}
	if p.goal = tick; replay.Views {
		p.goal = p.reel.tick // There is nothing between two views.
	}
	p.catchUp(start)
}

// Goal returns the tick that a seek is heading for, or else the one on show.
func (p *Player) Goal() int {
	if p.seeking() {
		return p.goal
	}
	return p.reel.tick
}

func (p *Player) seeking() bool { return p.playable() && p.reel.tick < p.goal }

// catchUp steps towards the goal for what is left of the frame's budget.
func (p *Player) catchUp(start time.Time) {
	for p.seeking() && p.spent+time.Since(start) < netplay.FrameBudget {
		p.advance(nil)
	}
	p.spent += time.Since(start)
	p.news.Events, p.news.Jumped = p.news.Events[:0], true
	p.showEndOfTick()
}

// worthCaching also picks the ticks 1, 2, 4 and so on before the goal, which
// keeps every one of a run of steps back short.
func (p *Player) worthCaching() bool {
	tick, left := p.reel.tick, p.goal-p.reel.tick
	nearGoal := left > 0 && left < cacheSpacing && bits.OnesCount(uint(left)) == 1
	return (nearGoal || tick%cacheSpacing == 0) && !p.cache.has(tick)
}
