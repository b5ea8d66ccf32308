package room

import (
	"slices"
	"time"

	"quintet/netplay"
)

const (
	tidyEvery = time.Second
	// hostlessAfter is how long a host can be away before another member takes over.
	hostlessAfter = 2 * time.Minute
	// watcherKept is how long a watcher who was cut off stays a member.
	watcherKept = 10 * time.Second
	// hangupAfter closes a silent line. Its client dials again when it wakes.
	hangupAfter = time.Minute
	// intermission is the pause between the matches of a permanent room that only bots play.
	intermission = 10 * time.Second
)

// nudge has the room take a turn soon, on a goroutine of its own.
func (r *Room) nudge() {
	if r.nudged.Swap(true) {
		return
	}
	go func() {
		// Costly rooms queue, which leaves cores for the cheap ones.
		if queue := r.config.Shared.heavy; r.heavy.Load() {
			queue <- struct{}{}
			defer func() { <-queue }()
		}
		r.run()
	}()
}

// run takes a turn and books the next.
func (r *Room) run() {
	open := r.do(func() {
		r.nudged.Store(false)
		before := r.progress()
		due, grid := r.turn(), lobbyGrid
		if r.playing() {
			grid = tickGrid
		}
		r.config.Shared.pacer.book(r, due, grid)
		if r.progress() != before {
			r.meter.weigh(time.Since(r.now))
		}
		r.heavy.Store(r.meter.heavy())
		r.updateListing()
	})
	if !open {
		r.ending.Do(r.end)
	}
}

// progress changes with every start and every tick.
func (r *Room) progress() [2]int {
	if r.play == nil {
		return [2]int{r.rounds}
	}
	return [2]int{r.rounds, r.play.runner.Tick()}
}

func (r *Room) end() {
	r.mu.Lock()
	if r.play != nil {
		r.play.dismiss()
	}
	r.mu.Unlock()
	r.config.Log.Info("room closed", "reason", r.closed.Text)
	if r.config.OnClose != nil {
		r.config.OnClose()
	}
	close(r.done)
}

// turn does all that is due, and returns when to come back.
func (r *Room) turn() time.Time {
	if r.now.Sub(r.tidiedAt) >= tidyEvery {
		r.tidiedAt = r.now
		r.tidy()
	}
	wait := tidyEvery - r.now.Sub(r.tidiedAt)
	rest := r.meter.rest(r.now, r.config.Limits.Share)
	switch {
	case rest > 0:
		wait = min(wait, rest)
	case r.playing() && !slices.ContainsFunc(r.members, (*member).there):
		r.play.advancedAt = r.now // With nobody there, the match waits.
	case r.playing():
		wait = min(r.advance(), tidyEvery) // Tidying waits for a tick.
	case r.allReady() && r.now.Sub(r.failedAt) > intermission:
		r.start()
	}
	if r.play != nil {
		r.broadcast()
	}
	if r.rosterStale {
		wait = min(wait, r.publishRoster())
	}
	return r.now.Add(wait)
}

// tidy deals with whatever time alone changes.
func (r *Room) tidy() {
	for _, m := range slices.Backward(r.members) { // Backward, since a member may be removed.
		r.checkOn(m)
	}
	if r.host != nil && r.host.away && r.now.Sub(r.host.heard) > hostlessAfter {
		r.passHost()
	}
	if r.roster.Slowed != r.meter.slowed(r.now) {
		r.changed()
	}
	switch {
	case r.config.Permanent:
		r.renew()
	case r.window != nil:
	case r.now.Sub(r.lastActivity) > r.config.Limits.Idle:
		r.shut(netplay.Refuse(netplay.Expired, "the room was idle for %v and has closed", r.config.Limits.Idle))
	}
}

// renew clears a permanent room of a match that nobody is left to play or watch.
func (r *Room) renew() {
	p := r.play
	if p == nil {
		return
	}
	played := false
	for _, place := range r.places {
		m := place.member
		played = played || m != nil && (!m.away || r.now.Sub(m.heard) < r.config.Limits.TurnSilence)
	}
	if p.runner.Setup.Humans() == 0 {
		played = r.present() > 0 && (!p.over || r.now.Sub(p.advancedAt) < intermission)
	}
	if !played {
		r.stop()
		r.reseat()
	}
}
