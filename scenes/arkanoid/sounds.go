package arkanoid

import (
	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/scenes/sound"
)

// The least seconds between two sounds of one kind. A swarm becomes a soft patter.
const (
	soundGap      = 0.03
	swarmSoundGap = 0.11
	swarmGain     = 0.35
)

func (v *view) sound(s *rules.State, event entities.Event) {
	gap, gain := soundGap, 1.0
	if len(s.Balls) > crowd && event.Kind < rules.Exploded {
		gap, gain = swarmSoundGap, swarmGain
	}
	if int(event.Kind) >= len(v.quietUntil) || v.clock < v.quietUntil[event.Kind] {
		return
	}
	v.quietUntil[event.Kind] = v.clock + gap
	for _, tone := range tonesOf(event, s.Combo(rules.Colour(event.Seat)&1).Hits) {
		tone.Gain *= gain
		tone.Pan = sound.PanAt(event.At.X, 0, rules.FieldSize)
		v.Sound.Play(tone)
	}
}

// tonesOf returns an event's sound. Blue sounds a fifth above red, and a combo climbs a pentatonic scale.
func tonesOf(event entities.Event, combo int) []sound.Tone {
	one := func(wave sound.Wave, pitch, slide, length, gain float64) []sound.Tone {
		return []sound.Tone{{Wave: wave, Pitch: pitch, Slide: slide, Length: length, Gain: gain}}
	}
	bell, voice := sound.Tone{Wave: sound.Triangle, Length: 0.22, Gain: 0.15}, 0
	if event.Seat == rules.Blue.Seat() {
		voice = 7
	}
	switch event.Kind {
	case rules.BallPainted:
		return one(sound.Sine, sound.Note(voice), sound.Note(voice+12), 0.14, 0.13)
	case rules.BouncedX, rules.BouncedY:
		return one(sound.Sine, 260, 200, 0.04, 0.07)
	case rules.BallReturned, rules.BallServed:
		return one(sound.Triangle, sound.Note(voice-12), sound.Note(voice-10), 0.12, 0.3)
	case rules.BallLost:
		return one(sound.Triangle, 300, 70, 0.4, 0.22)
	case rules.BallRecalled, rules.BallEvicted:
		return one(sound.Sine, 1200, 300, 0.25, 0.1)
	case rules.BlockHit:
		step := min(combo, 12)
		note := sound.Note(3 + 12*(step/5) + []int{0, 2, 4, 7, 9}[step%5])
		return append(one(sound.Sine, note, 0, 0.2, 0.2), one(sound.Sine, 2.76*note, 0, 0.08, 0.05)...)
	case rules.BlockWithstood:
		return one(sound.Square, 130, 95, 0.06, 0.13)
	case rules.BlockBroken:
		return append(one(sound.Noise, 7000, 2500, 0.2, 0.1), sound.Arpeggio(sound.Tone{Length: 0.09, Gain: 0.04}, 0.035, 34, 39, 31)...)
	case rules.BlockPainted, rules.BlockHealed, rules.BlockGrown:
		return one(sound.Sine, sound.Note(voice-5), sound.Note(voice+2), 0.16, 0.08)
	case rules.Exploded:
		return append(one(sound.Noise, 500, 70, 0.5, 0.3), one(sound.Sine, 110, 40, 0.3, 0.3)...)
	case rules.SpecialHit:
		return sound.Arpeggio(bell, 0.06, 7, 12, 16, 19)
	case rules.SpecialAppeared:
		return sound.Arpeggio(sound.Tone{Length: 0.4, Attack: 0.05, Gain: 0.09}, 0.1, 19, 24)
	case rules.ExtraDropped:
		return one(sound.Sine, 1500, 1000, 0.1, 0.05)
	case rules.ExtraCaught:
		if (rules.Extra(event.Value) % rules.ExtraCount).Traits().Bad {
			return sound.Arpeggio(sound.Tone{Wave: sound.Saw, Length: 0.16, Gain: 0.13}, 0.08, -9, -15)
		}
		return sound.Arpeggio(bell, 0.05, 10, 15, 22)
	case rules.ExtraEnded:
		return one(sound.Triangle, 520, 330, 0.15, 0.08)
	case rules.ShotFired:
		return one(sound.Saw, 1400, 380, 0.09, 0.07)
	case rules.Counted:
		return one(sound.Sine, sound.Note(10-2*int(event.Value)), 0, 0.14, 0.18)
	case rules.LifeLost:
		return sound.Arpeggio(sound.Tone{Wave: sound.Saw, Length: 0.35, Gain: 0.15}, 0.15, -5, -9, -14, -21)
	case rules.StageBegun:
		return one(sound.Noise, 600, 5000, 0.45, 0.05)
	case rules.StageCleared:
		bell.Length = 0.5
		return sound.Arpeggio(bell, 0.09, 3, 7, 10, 15, 19, 22, 27)
	}
	return nil
}
