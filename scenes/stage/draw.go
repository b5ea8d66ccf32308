package stage

import (
	"quintet/netplay"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const pingWidth, pingHeight = 84.0, 22.0

type barKey struct {
	screen gfx.Rect
	least  float64
}

func (s *Stage) layOut() {
	// The ping takes what the screen can spare: a line if it is upright, and otherwise a corner of the bar.
	var pingLine, pingCorner float64
	switch {
	case s.now.link.RoundTrip == 0:
	case s.app.Screen.Height() > s.app.Screen.Width():
		pingLine = pingHeight
	default:
		pingCorner = pingWidth
	}
	width := s.app.Screen.Width() - pingCorner
	if key := (barKey{s.app.Screen, s.app.HintsHeight(nil, width)}); key != s.barFor {
		s.barFor, s.barHeight = key, 0
	}
	s.barHeight = max(s.barHeight, s.app.HintsHeight(s.hints, width))
	s.area = s.app.Screen
	s.bar = gfx.CutBottom(&s.area, s.barHeight)
	if s.ping = gfx.CutRight(&s.bar, pingCorner); pingLine > 0 {
		s.ping = gfx.CutBottom(&s.area, pingLine)
	}
	s.transport.layOut(&s.area)
}

// Draw draws the view and what is round it.
func (s *Stage) Draw() {
	ahead := s.transport.pass(s.app.Lag(), s.dialog.open)
	s.look(func(m Moment) {
		// A display may be quicker than Update, so the picture moves on by the time since.
		if period := m.Match.State.Pace().Period; period > 0 {
			m.Fraction = min(1, m.Fraction+float64(ahead)/float64(period))
		}
		s.app.Clip(s.area, func() { s.view.Draw(m) })
	})
	s.transport.draw(s.app.Kit, s.area, s.now.link)
	drawLink(s.app.Kit, s.area, s.now.link)
	if s.ping.Width() > 0 {
		drawPing(s.app.Kit, s.ping, s.now.link)
	}

	hints := s.hints
	if s.dialog.open {
		hints = s.drawDialog()
	}
	bar := s.bar
	gfx.CutTop(&bar, (s.barHeight-s.app.HintsHeight(hints, bar.Width()))/2+ui.Gap/4)
	s.app.Hints(hints, bar)
}

// dozeSeconds is how long after its last tick a finished or unattended match is still drawn.
const dozeSeconds = 5

// Still reports whether the match has stood long enough for its picture to rest.
func (s *Stage) Still() bool {
	if s.transport.pass(shell.FrameTime, s.dialog.open) == 0 {
		return s.now.link.Trouble == netplay.NoTrouble
	}
	return s.waited > dozeSeconds && (s.now.over || s.app.Unattended())
}
