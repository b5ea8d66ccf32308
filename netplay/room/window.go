package room

import (
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/replay"
)

// maxUnseen is the most events kept for a window that is not being updated.
const maxUnseen = 1 << 17

// Window is a member in the room's own process. It reads the room's match
// rather than stepping a copy. With an invitation, it is a netplay.Room.
type Window struct {
	room   *Room
	member *member

	// These are behind the room's lock.
	notices []*netplay.Refusal
	news    netplay.News
	play    *play
	seat    entities.Seat
	view    *entities.Match // what is shown of a secret game

	lobby netplay.Lobby
	err   error
	file  []byte
}

// OpenWindow adds this process's one member, who is the host if they are the first.
func (r *Room) OpenWindow(name string, watch bool) *Window {
	w := &Window{room: r}
	r.do(func() {
		w.member, r.window = r.admit(name, !watch), w
		w.member.local, r.chooser = true, w.member
	})
	w.Update(0)
	return w
}

// Update takes note of what the room has done. The room keeps its own time.
func (w *Window) Update(time.Duration) {
	r := w.room
	if !r.do(w.look) {
		w.err, w.news = r.closed, netplay.News{}
	}
}

func (w *Window) look() {
	r := w.room
	w.lobby = r.lobbyOf(w.member)
	if w.play != r.play {
		w.play, w.seat, w.view, w.file = r.play, w.member.played, nil, nil
		w.news.Events = nil
	}
	w.news.Publish()
	if w.play == nil || !w.play.secret {
		return
	}
	var err error
	if w.view == nil {
		w.view, err = entities.Begin(r.game, w.play.setupFor(w.member == r.chooser))
	} else if w.view.Tick() == w.play.runner.Tick() {
		return
	}
	if err == nil {
		err = w.view.Load(w.play.runner.SaveView(nil, w.seat), r.game.Info().Rules)
	}
	if err != nil {
		panic(err) // The room's own match cannot fail to load.
	}
}

func (w *Window) ticked(p *play, events entities.Events) {
	switch {
	case p != w.play || len(w.news.Events) > maxUnseen:
	case p.secret:
		w.news.Events = events.AppendSeenBy(w.news.Events, w.seat)
	default:
		w.news.Events = append(w.news.Events, events...)
	}
}

// Read shows the room's match, which waits meanwhile.
func (w *Window) Read(read func(netplay.Frame)) {
	w.room.mu.Lock()
	defer w.room.mu.Unlock()
	p := w.play
	if p == nil {
		return
	}
	frame := w.news.Frame(p.runner.Match)
	frame.Fraction = min(max(p.position(time.Now())-float64(p.runner.Tick()), 0), 1)
	frame.Mine, frame.Awaited = entities.SeatsOf(w.seat), p.runner.Awaited()
	if p.secret {
		frame.Match = w.view
		if w.view.Tick() != p.runner.Tick() {
			frame.Fraction, frame.Awaited = 1, 0
		}
	}
	read(frame)
}

// Submit queues an input for the room's next tick.
func (w *Window) Submit(input entities.Input) {
	r := w.room
	r.do(func() {
		if r.playing() && w.play == r.play && input.Seat == w.seat && r.play.runner.Submit(input) == nil && input.IsCommand() {
			r.nudge()
		}
	})
}

// Round numbers the match that Read shows.
func (w *Window) Round() int {
	if w.play == nil {
		return 0
	}
	return w.play.round
}

// Lobby returns the room as of the last Update.
func (w *Window) Lobby() netplay.Lobby { return w.lobby }

// Ask carries out a request at once.
func (w *Window) Ask(request netplay.Request) {
	w.room.do(func() {
		if refusal := w.room.ask(w.member, request); refusal != nil {
			w.notices = append(w.notices, refusal)
		}
	})
}

// Notices returns each refusal once.
func (w *Window) Notices() (notices []*netplay.Refusal) {
	w.room.do(func() { notices, w.notices = w.notices, nil })
	return notices
}

// ReplayFile returns the replay of the finished match.
func (w *Window) ReplayFile() []byte {
	w.room.do(func() {
		if w.file == nil && w.play != nil && w.play.over {
			w.file = replay.File(w.play.recorder.Replay())
		}
	})
	return w.file
}

// Err says why the room has closed.
func (w *Window) Err() error { return w.err }
