package race

import (
	"errors"
	"slices"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// lessonTrack is the built-in track on which every move is explained.
const lessonTrack = "inertia"

const coachWidth = 720.0

// drawCoach says a line at the top of the field, when there is something to say.
func (v *view) drawCoach(m moment) {
	text := v.coaching(m)
	if text == "" {
		return
	}
	width, height := v.NoteSize(text, min(coachWidth, m.field.Width()-4*ui.Margin))
	area := physics.RectAt(m.field.Centre().X-width/2, m.field.Min.Y+ui.Margin, width, height)
	if v.lens.large || v.lens.Transform().Rect(v.action(m).Grow(-3)).Overlaps(area) {
		area = area.Move(physics.V(0, m.field.Height()-height-2*ui.Margin))
		if v.lens.Transform().Rect(v.action(m).Grow(-3)).Overlaps(area) {
			area = area.Move(physics.V(0, m.field.Min.Y+minimapHeight+2*ui.Margin-area.Min.Y))
		}
	}
	v.Layer()
	v.Note(text, area)
}

func (v *view) coaching(m moment) string {
	seat, driving := m.driver()
	_, solved := v.advice.optimum.Answer()
	switch {
	case errors.Is(v.advice.optimum.Failure(), solver.ErrUnsolvable):
		return v.T("This track cannot be finished.")
	case !driving && solved && m.race.Outcome().Over:
		return v.T("The gold line is the best possible race.")
	case !driving:
		return ""
	case v.advice.wanted.Has(seat) && v.advice.line == nil && v.advice.hint.Failure() != nil:
		return v.T("The solver has no hint from here.")
	case m.Match.Setup.Level.Name == lessonTrack && m.race.Countdown == 0:
		return v.lesson(m, seat)
	}
	return ""
}

func (v *view) lesson(m moment, seat entities.Seat) string {
	car, choices := &m.race.Cars[seat], v.choices(m, seat)
	some := func(d verdict) bool {
		return slices.ContainsFunc(choices[:], func(c choice) bool { return c.verdict == d })
	}
	crashed := len(car.Trail) > 0 && car.Trail[len(car.Trail)-1].Result == circuit.Crashed
	switch {
	case car.OnGrid():
		return v.firstLesson(m)
	case crashed:
		return v.Tf("A crash costs %d, and stops the car. Brake earlier.", circuit.CrashCost)
	case some(finishes):
		return v.T("Cross the line at any speed.")
	case !some(safe):
		return v.T("Too fast: no braking can save the car now.")
	case some(doomed) && car.Velocity.Speed() > 2:
		return v.T("A triangle means too fast to stop in time. Brake by picking a dot.")
	case car.Moves == 1:
		return v.T("The car keeps its velocity. The middle cell coasts, and the others change it by one.")
	case car.Velocity.Speed() == 0, car.Velocity.Speed() < 3 && car.Moves < 4:
		return v.T("Every move costs 1, so speed pays. Accelerate again.")
	}
	return v.T("Slowing down takes as many moves as speeding up. Look ahead.")
}

func (v *view) firstLesson(m moment) string {
	switch {
	case m.race.RealTime():
		return v.T("Hold a direction when the ring closes to accelerate that way.")
	case v.Input.Device == input.Touch:
		return v.T("Press an arrow on the pad to accelerate that way.")
	case v.Input.Device == input.Gamepad:
		return v.Tf("Choose a cell and press %s to accelerate that way.", v.Input.Label(input.Confirm))
	}
	return v.Tf("Press %s to accelerate to the right, or click a cell.", v.Input.Label(moveActions()[slot(circuit.Pt(1, 0))]))
}

// drawCountdown draws the start lights of a race in real time.
func (v *view) drawCountdown(m moment) {
	const lights, radius = 3, 22.0
	going := m.race.Countdown == 0
	if !m.race.RealTime() || going && m.Match.Tick() > lights+1 {
		return
	}
	centre := physics.V(m.field.Centre().X, m.field.Min.Y+m.field.Height()/4)
	v.Layer()
	v.Panel(physics.RectAround(centre, lights*3*radius+ui.Gap, 3*radius))
	for i := range lights {
		at, colour := centre.Add(physics.V(float64(i-1)*3*radius, 0)), gfx.Edge
		if going {
			colour = gfx.Good
		} else if lights-i >= m.race.Countdown {
			colour = gfx.Danger
		}
		v.Glow(at, 3*radius, colour.Fade(0.6))
		v.Circle(at, radius, colour)
	}
}
