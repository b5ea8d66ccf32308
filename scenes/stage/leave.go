package stage

import (
	"io"

	"quintet/entities"
	"quintet/netplay/replay"
)

// Suspend keeps a match that only this window has, and pauses it.
func (s *Stage) Suspend() {
	if s.options.OnSuspend == nil {
		return
	}
	if !s.dialog.open {
		s.openDialog() // It also ends a match that is over.
	}
	if !s.now.over {
		s.options.OnSuspend()
	}
}

// Snapshot returns the match on show.
func (s *Stage) Snapshot() (setup entities.Setup, snapshot []byte) {
	s.look(func(m Moment) { setup, snapshot = m.Match.Setup, m.Match.Save(nil) })
	return setup, snapshot
}

// Evidence returns the replay that leads to the present moment, if the session keeps one.
func (s *Stage) Evidence() []byte {
	if session, ok := s.session.(interface{ Replay() *replay.Replay }); ok {
		if recorded := session.Replay(); recorded != nil {
			return replay.File(recorded)
		}
	}
	return nil
}

// Close ends the match.
func (s *Stage) Close() {
	s.dialog.left = true
	defer s.session.Close() // Bots' processes must end even if the view has crashed.
	s.end()
	closeView(s.view)
}

// end sums the match up, and tells its owner the first time.
func (s *Stage) end() {
	if s.ended {
		return
	}
	s.ended = true
	s.look(func(m Moment) { s.dialog.summary = s.view.Summary(m) })
	if s.options.OnEnd != nil {
		s.options.OnEnd(&s.dialog.summary, s.now.over)
	}
}

func closeView(view View) {
	if closer, ok := view.(io.Closer); ok {
		_ = closer.Close() // A view holds nothing that could be lost.
	}
}
