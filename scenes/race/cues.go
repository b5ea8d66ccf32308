package race

import (
	"fmt"
	"slices"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/sound"
)

// cue is an event that waits until the gliding car gets there.
type cue struct {
	entities.Event
	due float64
}

func (v *view) cueEvents(m moment) {
	glide, _ := glideSeconds(m.race)
	for _, event := range m.Events {
		if event.Kind != rules.CountedDown && !m.Match.HasSeat(event.Seat) {
			continue
		}
		delay := map[entities.EventKind]float64{rules.CarCrashed: impact, rules.CheckpointTaken: 0.5, rules.CarFinished: 0.7}[event.Kind]
		v.cues = append(v.cues, cue{event, v.clock + delay*glide})
	}
	v.cues = slices.DeleteFunc(v.cues, func(c cue) bool {
		if c.due <= v.clock {
			v.show(m, c.Event)
		}
		return c.due <= v.clock
	})
}

func (v *view) show(m moment, event entities.Event) {
	if event.Kind == rules.CountedDown {
		v.soundCountdown(event.Value == 0)
		return
	}
	mine := m.Mine.Has(event.Seat)
	gain := 0.35
	if mine || m.race.Alone() {
		gain = 1
	}
	g, colour := &v.gliders[event.Seat], v.SeatColour(event.Seat)
	switch event.Kind {
	case rules.CarMoved:
		v.showMove(m, event, gain)
	case rules.CarCrashed:
		v.effects.Burst(effects.Burst{At: g.at(), Count: 30, Speed: 7, Size: 0.14, Life: 0.6, Colour: doomColour})
		v.effects.Ring(g.at(), 2, 0.4, gfx.Danger)
		v.effects.Words(g.at().Sub(physics.V(0, 1)), fmt.Sprintf("+%d", circuit.CrashCost), 1.1, gfx.Danger)
		if mine {
			v.effects.Shake(5 + min(float64(event.Value), 7))
		}
		v.Sound.Play(
			sound.Tone{Wave: sound.Noise, Pitch: 1800, Slide: 120, Length: 0.4, Gain: 0.3 * gain},
			sound.Tone{Wave: sound.Sine, Pitch: 110, Slide: 40, Length: 0.3, Gain: 0.35 * gain})
	case rules.CheckpointTaken:
		v.effects.Ring(g.at(), 2.2, 0.5, colour)
		v.Sound.Play(sound.Arpeggio(sound.Tone{Wave: sound.Triangle, Length: 0.2, Gain: 0.16 * gain}, 0.07, 3+int(event.Value), 10+int(event.Value))...)
	case rules.CarFinished:
		for _, confetti := range []gfx.Colour{colour, gfx.Gold, gfx.White} {
			v.effects.Burst(effects.Burst{At: event.At, Count: 22, Speed: 8, Size: 0.15, Life: 1.1, Colour: confetti})
		}
		v.effects.Ring(event.At, 4, 0.7, colour)
		v.Sound.Play(sound.Arpeggio(sound.Tone{Wave: sound.Triangle, Length: 0.35, Gain: 0.2 * gain}, 0.09, 3, 7, 10, 15)...)
	case rules.MoveUndone:
		v.Sound.Play(sound.Tone{Wave: sound.Triangle, Pitch: 520, Slide: 260, Length: 0.1, Gain: 0.12})
	case rules.CarRetired:
		v.effects.Words(event.At, v.T("Retired"), 0.9, gfx.Muted)
	}
}

// showMove revs the engine from the old speed to the new, and squeals the tyres under hard braking.
func (v *view) showMove(m moment, event entities.Event, gain float64) {
	trail := m.race.Cars[event.Seat].Trail
	if len(trail) == 0 {
		return
	}
	move := trail[len(trail)-1]
	before, after := move.From.Velocity.Vec().Len(), move.To.Velocity.Vec().Len()
	pitch := func(speed float64) float64 { return 62 + 17*min(speed, 14) }
	glide, _ := glideSeconds(m.race)
	v.Sound.Play(sound.Tone{Wave: sound.Saw, Pitch: pitch(before), Slide: pitch(after), Length: min(glide*1.3, 0.7), Attack: 0.03, Gain: 0.09 * gain * gain})
	if before >= 3 && after < before-0.5 {
		v.Sound.Play(sound.Tone{Wave: sound.Triangle, Pitch: 1500, Slide: 1250, Length: 0.16, Attack: 0.02, Gain: 0.03 * gain * gain})
	}
	if move.Acceleration != (circuit.Point{}) {
		v.effects.Burst(effects.Burst{
			At: move.From.At.Vec(), Drift: move.Acceleration.Vec().Scale(-3),
			Count: 7, Speed: 1.3, Size: 0.1, Life: 0.35, Colour: v.SeatColour(event.Seat),
		})
	}
}

func (v *view) soundCountdown(last bool) {
	beep := sound.Tone{Wave: sound.Square, Pitch: sound.Note(0), Length: 0.18, Gain: 0.1}
	if last {
		beep.Pitch, beep.Length = sound.Note(12), 0.45
	}
	v.Sound.Play(beep)
}
