package stage

import (
	"quintet/entities"
	"quintet/internal/store"
	"quintet/netplay"
	"quintet/netplay/replay"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

// View is a game's own scene. It reads state and makes inputs, and never
// changes state. It keeps nothing of a Moment, whose match may be another object
// the next time. A view that holds goroutines or images is also an io.Closer.
type View interface {
	// Control reads the player's input, before time passes. It is called only
	// while no menu covers the view, also when none of the seats is Mine.
	Control(m Moment, submit func(entities.Input))
	// Update follows the passing of time, and turns events into effects and sound.
	Update(m Moment)
	// Draw may come more or less often than Update, but never before the first.
	Draw(m Moment)
	// Hints returns the keys that work now. The stage adds its own.
	Hints(m Moment) []ui.Hint
	// Summary is asked for when the match ends, and when it is left before that.
	Summary(m Moment) Summary
}

// Env is what a View is made with.
type Env struct {
	*ui.Kit
	Game Game
	// Demo says that the view is a small picture in a menu. It should show the
	// field alone, filling its area, and start no heavy work.
	Demo bool
	// Store is nil in a demo. A view only reads it.
	Store *store.Store
	// Best is the player's record in this contest, and BestRun the match that set it, or nil.
	Best    store.Record
	BestRun *replay.Replay
}

// PlayerName returns a seat's player's name, or else the seat's.
func (e Env) PlayerName(match *entities.Match, seat entities.Seat) string {
	if name := match.Setup.Players[seat].Name; name != "" {
		return name
	}
	return e.Game.Label(e.Locale, match.Offer.SeatNames[seat])
}

// SeatColour returns the colour of a seat's team.
func (e Env) SeatColour(seat entities.Seat) gfx.Colour { return e.Team(e.Game.Team(seat)) }

// SeatEmblem draws the emblem of a seat's team, in its colour.
func (e Env) SeatEmblem(seat entities.Seat, at gfx.Vec, radius float64) {
	e.Emblem(e.Game.Team(seat), at, radius, e.SeatColour(seat))
}

// Moment is a frame of the match and where it is shown. Only Update gets its Events.
type Moment struct {
	netplay.Frame
	// Area is the view's part of the screen, in screen units. It may be upright.
	Area gfx.Rect
	// Seconds is the match's time since the last Update: 0 while it is paused,
	// and more than shell.FrameSeconds while it is sped up.
	Seconds float64
}
