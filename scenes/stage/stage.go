package stage

import (
	"cmp"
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

	area, bar gfx.Rect
	ping      gfx.Rect // without width unless the room is elsewhere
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
