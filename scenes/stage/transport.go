package stage

import (
	"fmt"
	"math"
	"time"

	"quintet/netplay"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

const (
	// Speeds are powers of two, from a quarter to sixteen times.
	slowest, fastest = -2, 4
	seekParts        = 20 // one press seeks this fraction of a replay
	timelineHeight   = 28.0

	scrub input.Action = "scrub"
)

// transport is the clock of a match that the window steps: pause, speed, step and seek.
type transport struct {
	stepper netplay.Stepper // nil in a room
	seeker  netplay.Seeker  // nil unless it is a replay
	review  func(tick int)
	offered bool

	frozen   bool
	speed    int
	steps    int // asked for in this frame
	seekBy   int
	seekTo   float64 // a fraction, or negative for none
	timeline gfx.Rect
}

func newTransport(session netplay.Session, game Game, options Options) transport {
	t := transport{review: options.Review, frozen: options.Frozen, seekTo: -1}
	t.stepper, _ = session.(netplay.Stepper)
	t.seeker, _ = session.(netplay.Seeker)
	t.offered = t.seeker != nil || t.stepper != nil && game.Transport
	return t
}

// pass returns the match's time that passes in a stretch of real time.
func (t *transport) pass(elapsed time.Duration, inMenu bool) time.Duration {
	if t.stepper != nil && (inMenu || t.frozen) {
		return 0
	}
	return time.Duration(math.Ldexp(float64(elapsed), t.speed))
}

func (t *transport) control(k *ui.Kit) {
	if !t.offered {
		return
	}
	if k.Input.Pressed(Freeze) {
		t.frozen = !t.frozen
	}
	t.speed = physics.Clamp(t.speed+k.Input.Steps(Slower, Faster), slowest, fastest)
	t.steps = k.Input.Steps(StepBack, StepOn)
	t.seekBy = k.Input.Steps(SeekBack, SeekOn)
	t.frozen = t.frozen || t.steps != 0
	if at, held := k.Input.HotspotPress(scrub); held {
		t.seekTo = physics.Clamp((at.X-t.timeline.Min.X)/t.timeline.Width(), 0, 1)
	}
}

// step does what control was asked for. It follows the session's Update, which
// would otherwise drop its events.
func (t *transport) step(tick int) {
	switch {
	case t.steps > 0:
		t.stepper.StepOnce()
	case t.seeker == nil:
		if t.steps < 0 && t.review != nil {
			t.review(tick - 1)
		}
	case t.steps < 0:
		t.seeker.Seek(t.seeker.Goal() - 1)
	case t.seekBy != 0:
		t.seeker.Seek(t.seeker.Goal() + t.seekBy*max(1, t.seeker.Length()/seekParts))
	case t.seekTo >= 0:
		t.seeker.Seek(int(math.Round(t.seekTo * float64(t.seeker.Length()))))
	}
	t.steps, t.seekBy, t.seekTo = 0, 0, -1
}

func (t *transport) hints() []ui.Hint {
	if !t.offered {
		return nil
	}
	hints := []ui.Hint{ui.Press("Pause", Freeze), ui.Press("Speed", Slower, Faster)}
	if t.frozen {
		hints = []ui.Hint{ui.Press("Resume", Freeze), ui.Press("Step", StepBack, StepOn)}
	}
	if t.seeker != nil {
		hints = append(hints, ui.Keys("Seek", SeekBack, SeekOn))
	}
	return hints
}

func (t *transport) layOut(area *gfx.Rect) {
	if t.seeker != nil {
		t.timeline = gfx.CutBottom(area, timelineHeight)
		gfx.CutLeft(&t.timeline, ui.Margin)
		gfx.CutRight(&t.timeline, ui.Margin)
	}
}

func (t *transport) draw(k *ui.Kit, area gfx.Rect, link netplay.Link) {
	switch {
	case link.Trouble != netplay.NoTrouble: // Its badge takes the place.
	case t.frozen:
		drawBadge(k, area, k.T("Paused"), gfx.Gold)
	case t.speed != 0:
		drawBadge(k, area, fmt.Sprintf("× %g", math.Ldexp(1, t.speed)), gfx.Accent)
	}
	if t.seeker == nil {
		return
	}
	played := float64(t.seeker.Goal()) / float64(max(1, t.seeker.Length()))
	track := physics.RectAround(t.timeline.Centre(), t.timeline.Width(), 6)
	k.Hotspot(t.timeline, scrub)
	k.Meter(track, played, gfx.Accent)
	k.Circle(gfx.Vec{X: physics.Lerp(track.Min.X, track.Max.X, played), Y: track.Centre().Y}, 8, gfx.Ink)
}
