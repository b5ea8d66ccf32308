package stage

import (
	"cmp"
	"io"
	"time"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

// dozeSeconds is how long after its last tick a finished or unattended match is still drawn.
const dozeSeconds = 5

// Options are what differs between a local match, a room and a replay.
type Options struct {
	// Choices returns the menu's items after "Resume", or those of the results.
	Choices func(over bool) []ui.Item
	// OnEnd is told once how the match ended, or stood when it was left. It may
	// add to the summary.
	OnEnd func(summary *Summary, over bool)
	// OnSuspend, if set, keeps an unfinished match when the window goes out of sight.
	OnSuspend func()
	// Review, if set, opens a replay of the match so far at a tick.
	Review func(tick int)
	// Exit, if set, names the way out that the menu's key takes at once, with no menu.
	Exit locale.Phrase
	// Frozen starts with the clock stopped, and Paused with the menu open.
	Frozen, Paused bool
	Best           store.Record
	BestRun        *replay.Replay
}

// Stage is the scene of a match.
type Stage struct {
	app       *shell.App
	game      Game
	session   netplay.Session
	view      View
	options   Options
	transport transport
	dialog    dialog

	area      gfx.Rect
	hints     []ui.Hint
	barHeight float64 // grows but never shrinks, so the field does not jump with the hints
	barFor    barKey
	inputs    []entities.Input
	now       facts
	waited    float64 // seconds since the last tick
	ended     bool
}

// facts are what the stage remembers of the last frame.
type facts struct {
	tick int
	over bool
	mine entities.Seats
	link netplay.Link
}

// New returns the scene of a session.
func New(app *shell.App, game Game, session netplay.Session, options Options) *Stage {
	s := &Stage{app: app, game: game, session: session, options: options}
	s.view = game.NewView(Env{Kit: app.Kit, Game: game, Store: app.Store, Best: options.Best, BestRun: options.BestRun})
	s.transport = newTransport(session, game, options)
	s.layOut()
	s.follow(0)
	s.layOut()
	if options.Paused {
		s.openDialog()
	}
	return s
}

// Update takes the player's input first, so that it shows in this very frame.
func (s *Stage) Update() {
	s.app.Sound.PlayTune(s.game.Music)
	s.layOut()
	if s.dialog.open {
		s.updateDialog()
	} else {
		s.control()
	}
	if s.dialog.left {
		return
	}
	elapsed := s.transport.pass(shell.FrameTime, s.dialog.open && !s.now.over)
	s.session.Update(elapsed)
	s.transport.step(s.now.tick)
	s.follow(elapsed)
	s.watchForEnd()
}

func (s *Stage) control() {
	if s.app.Input.Pressed(Menu) {
		if s.options.Exit != "" {
			s.app.Pop()
		} else {
			s.openDialog()
		}
		return
	}
	s.transport.control(s.app.Kit)
	s.inputs = s.inputs[:0]
	s.look(func(m Moment) {
		s.view.Control(m, func(input entities.Input) { s.inputs = append(s.inputs, input) })
	})
	for _, input := range s.inputs {
		s.session.Submit(input)
	}
}

func (s *Stage) follow(elapsed time.Duration) {
	s.hints = s.hints[:0]
	s.session.Read(func(frame netplay.Frame) {
		if s.waited += shell.FrameSeconds; frame.Match.Tick() != s.now.tick || frame.Link.Trouble != s.now.link.Trouble {
			s.waited = 0
		}
		s.now = facts{tick: frame.Match.Tick(), over: frame.Match.State.Outcome().Over, mine: frame.Mine, link: frame.Link}
		m := Moment{Frame: frame, Area: s.area, Seconds: elapsed.Seconds()}
		s.view.Update(m)
		s.hints = append(s.hints, s.view.Hints(m)...)
	})
	s.hints = append(s.hints, s.transport.hints()...)
	if s.now.over {
		s.hints = append(s.hints, ui.Press(cmp.Or(s.options.Exit, "Results"), Menu))
	} else {
		s.hints = append(s.hints, ui.Press(cmp.Or(s.options.Exit, "Menu"), Menu))
	}
}

// look shows the present moment without its events.
func (s *Stage) look(see func(Moment)) {
	s.session.Read(func(frame netplay.Frame) {
		frame.Events = nil
		see(Moment{Frame: frame, Area: s.area})
	})
}

type barKey struct {
	screen gfx.Rect
	least  float64
}

func (s *Stage) layOut() {
	width := s.app.Screen.Width()
	if key := (barKey{s.app.Screen, s.app.HintsHeight(nil, width)}); key != s.barFor {
		s.barFor, s.barHeight = key, 0
	}
	s.barHeight = max(s.barHeight, s.app.HintsHeight(s.hints, width))
	s.area = s.app.Screen
	s.area.Max.Y -= s.barHeight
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

	hints := s.hints
	if s.dialog.open {
		hints = s.drawDialog()
	}
	bar := s.app.Screen
	bar = gfx.CutBottom(&bar, s.barHeight)
	gfx.CutTop(&bar, (s.barHeight-s.app.HintsHeight(hints, bar.Width()))/2+ui.Gap/4)
	s.app.Hints(hints, bar)
}

// Still reports whether the match has stood long enough for its picture to rest.
func (s *Stage) Still() bool {
	if s.transport.pass(shell.FrameTime, s.dialog.open) == 0 {
		return s.now.link.Trouble == netplay.NoTrouble
	}
	return s.waited > dozeSeconds && (s.now.over || s.app.Unattended())
}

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
