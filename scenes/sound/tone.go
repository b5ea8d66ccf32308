// Package sound synthesises and plays all that is heard. Without an audio
// device it stays silent, and the game goes on.
package sound

import (
	"math"

	"quintet/physics"
)

const sampleRate = 44100

// Wave is the character of a tone.
type Wave uint8

// Noise is brighter at a higher pitch: a hiss at 6,000 Hz, a rumble at 150.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Noise
)

// Tone is one note, which swells and then dies away. Several make a sound.
type Tone struct {
	Wave   Wave
	Pitch  float64 // Hz
	Slide  float64 // the pitch at the end, or 0 to hold it
	Length float64 // seconds
	Attack float64 // seconds to swell; 0 strikes at once
	Delay  float64 // seconds before it starts
	Gain   float64 // about 0.2 for an everyday sound
	Pan    float64 // -1 left to 1 right
}

// Note returns the pitch that lies some semitones above the A of 440 Hz.
func Note(semitones int) float64 { return 440 * math.Exp2(float64(semitones)/12) }

// PanAt returns the Pan of something at x, in a picture from left to right. Both ears hear even its edges.
func PanAt(x, left, right float64) float64 { return 1.4 * ((x-left)/(right-left) - 0.5) }

// Arpeggio returns tone at each of the notes in turn, gap seconds apart.
func Arpeggio(tone Tone, gap float64, notes ...int) []Tone {
	tones := make([]Tone, len(notes))
	for i, note := range notes {
		tone.Pitch = Note(note)
		tones[i] = tone
		tone.Delay += gap
	}
	return tones
}

// voice is a tone being played. Its times are in samples.
type voice struct {
	wave           Wave
	age            float64 // negative during the delay
	length, attack float64
	phase, step    float64 // in cycles
	glide          float64 // what step is multiplied by at each sample
	left, right    float64
	noise          physics.Rand
	smoothed       float64
}

func newVoice(tone Tone, volume float64, noise physics.Rand) voice {
	const leastAttack = 0.003 // Anything quicker clicks.
	v := voice{
		wave: tone.Wave, noise: noise, glide: 1,
		age:    -tone.Delay * sampleRate,
		length: tone.Length * sampleRate,
		attack: max(tone.Attack, leastAttack) * sampleRate,
		step:   tone.Pitch / sampleRate,
	}
	if tone.Slide > 0 {
		v.glide = math.Pow(tone.Slide/tone.Pitch, 1/v.length)
	}
	pan := physics.Heading((physics.Clamp(tone.Pan, -1, 1) + 1) * math.Pi / 4).Scale(tone.Gain * volume)
	v.left, v.right = pan.X, pan.Y
	return v
}

func (v *voice) done() bool { return v.age >= v.length }

// mixInto adds the voice to interleaved stereo samples.
func (v *voice) mixInto(samples []float64) {
	for i := 0; i < len(samples) && !v.done(); i += 2 {
		if v.age++; v.age < 0 {
			continue
		}
		left := 1 - v.age/v.length
		level := v.sample() * min(v.age/v.attack, 1) * left * left
		samples[i] += level * v.left
		samples[i+1] += level * v.right
	}
}

func (v *voice) sample() float64 {
	v.step *= v.glide
	v.phase += v.step
	v.phase -= math.Floor(v.phase)
	var raw, cutoff float64
	switch v.wave {
	case Sine:
		return math.Sin(2 * math.Pi * v.phase)
	case Triangle:
		return 4*math.Abs(v.phase-0.5) - 1
	case Square:
		raw, cutoff = math.Copysign(0.6, v.phase-0.5), 24*v.step
	case Saw:
		raw, cutoff = 1.6*(v.phase-0.5), 24*v.step
	case Noise:
		cutoff = min(1, 2*math.Pi*v.step)
		raw = v.noise.Between(-1, 1) / math.Sqrt(cutoff)
	}
	// A low-pass filter takes the harshness off sharp edges.
	v.smoothed += (raw - v.smoothed) * min(1, cutoff)
	return v.smoothed
}
