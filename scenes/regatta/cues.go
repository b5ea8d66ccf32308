package regatta

import (
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/sound"
)

// cue is an event that waits for its fraction of the round. The referee tells
// of a whole round at once, before any of it has been shown.
type cue struct {
	entities.Event
	due float64
}

// queueCues makes one cue of a ship's like events, so that a broadside is one bang and one figure.
func (v *view) queueCues(m moment) {
	for _, event := range m.Events {
		if !m.Match.HasSeat(event.Seat) {
			continue
		}
		if i := slices.IndexFunc(v.cues, func(c cue) bool { return c.Kind == event.Kind && c.Seat == event.Seat }); i >= 0 {
			v.cues[i].Value += event.Value
			continue
		}
		due := 0.0
		switch event.Kind {
		case regatta.Struck:
			due = flightTime * (1 - float64(event.Value)/regatta.CannonRange)
		case regatta.Grounded, regatta.Rammed:
			due = min(roundEnd, float64(m.Vessels[event.Seat].Last.Made)/regatta.Substeps)
		case regatta.Passed, regatta.Ended:
			due = roundEnd
		}
		v.cues = append(v.cues, cue{event, due})
	}
}

// playCues plays those that are due at a fraction of the round.
func (v *view) playCues(m moment, fraction float64) {
	v.cues = slices.DeleteFunc(v.cues, func(c cue) bool {
		if c.due <= fraction && !v.hidden(m, c.Seat) {
			v.play(m, c.Event, charted(v.ships[c.Seat].at(fraction).Point()))
		}
		return c.due <= fraction
	})
}

// spot is where an effect happens. unit is one screen unit on the chart.
type spot struct {
	at        gfx.Vec
	unit      float64
	gain, pan float64
}

func (v *view) play(m moment, event entities.Event, at gfx.Vec) {
	l, field := v.lens(), v.layout.field
	s := spot{at: at, unit: 1 / l.Scale, gain: 0.3, pan: physics.Clamp((l.Point(at).X-field.Centre().X)/field.Width(), -1, 1)}
	if l.visible.Contains(at) {
		s.gain = 1
	}
	switch event.Kind {
	case regatta.Fired:
		v.boom(m, event.Seat, s)
	case regatta.Struck, regatta.Grounded, regatta.Rammed:
		v.crash(m, event, s)
	case regatta.Passed:
		v.effects.Ring(at, 70*s.unit, 0.7, v.SeatColour(event.Seat))
		if event.Seat == v.focus {
			v.burst(s, 36, 260, gfx.Gold)
			v.Sound.Play(sound.Arpeggio(sound.Tone{Wave: sound.Sine, Length: 0.6, Gain: 0.18}, 0.09, 10, 15)...)
		}
	case regatta.Ended:
		v.bowOut(m, event.Seat, s)
	}
}

func (v *view) burst(s spot, count int, speed float64, colour gfx.Colour) {
	v.effects.Burst(effects.Burst{At: s.at, Count: count, Speed: speed * s.unit, Size: 2.6 * s.unit, Life: 0.8, Colour: colour})
}

func (v *view) boom(m moment, seat entities.Seat, s spot) {
	for _, shot := range m.Shots {
		if shot.Seat == seat {
			out := charted(shot.To.Sub(shot.From)).Unit().Scale(s.unit)
			v.effects.Burst(effects.Burst{
				At: charted(shot.From).Add(out.Scale(12)), Drift: out.Scale(170),
				Count: 9, Speed: 90 * s.unit, Size: 3.5 * s.unit, Life: 0.5, Colour: flame,
			})
		}
	}
	if seat == v.focus {
		v.effects.Shake(3)
	}
	v.Sound.Play(
		sound.Tone{Wave: sound.Noise, Pitch: 900, Slide: 120, Length: 0.5, Gain: 0.3 * s.gain, Pan: s.pan},
		sound.Tone{Pitch: 95, Slide: 40, Length: 0.4, Gain: 0.35 * s.gain, Pan: s.pan})
}

func (v *view) crash(m moment, event entities.Event, s spot) {
	if event.Value == 0 {
		return
	}
	v.burst(s, 26, 220, timber)
	v.effects.Ring(s.at, 46*s.unit, 0.45, flame)
	v.effects.Words(s.at.Sub(gfx.Vec{Y: 30 * s.unit}), "−"+strconv.Itoa(int(event.Value)), gfx.Body*s.unit, gfx.Danger)
	if m.Mine.Has(event.Seat) {
		v.effects.Shake(8)
		v.effects.Flash(gfx.Danger.Fade(0.09))
	}
	v.Sound.Play(
		sound.Tone{Wave: sound.Noise, Pitch: 2200, Slide: 300, Length: 0.25, Gain: 0.25 * s.gain, Pan: s.pan},
		sound.Tone{Wave: sound.Square, Pitch: 130, Slide: 60, Length: 0.16, Gain: 0.14 * s.gain, Pan: s.pan})
}

func (v *view) bowOut(m moment, seat entities.Seat, s spot) {
	outcome := m.Vessels[seat].Outcome
	words, colour := outcomePhrase(outcome), gfx.Danger
	switch outcome {
	case regatta.Finished:
		if colour = gfx.Gold; m.isBattle() {
			words = "Afloat"
		}
		v.burst(s, 70, 380, v.SeatColour(seat))
		v.Sound.Play(sound.Arpeggio(sound.Tone{Wave: sound.Triangle, Length: 0.4, Gain: 0.16 * s.gain}, 0.11, 3, 7, 10, 15)...)
	case regatta.Sunk:
		v.burst(s, 80, 300, flame)
		v.effects.Ring(s.at, 70*s.unit, 1.4, foam.Fade(0.6))
		v.Sound.Play(sound.Tone{Wave: sound.Noise, Pitch: 500, Slide: 60, Length: 1.3, Gain: 0.35 * s.gain, Pan: s.pan})
	default:
		v.Buzz()
	}
	if !v.Demo {
		v.effects.Words(s.at.Add(gfx.Vec{Y: 100 * s.unit}), v.T(words), gfx.Body*s.unit, colour)
	}
}
