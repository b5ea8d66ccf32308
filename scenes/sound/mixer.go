package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"quintet/physics"
)

const (
	// A battle asks for more sounds than an ear can tell apart. The rest are dropped.
	maxVoices  = 32
	frameBytes = 8 // two channels of float32
)

// Mixer plays tones. A nil Mixer is silent. It is safe for concurrent use.
type Mixer struct {
	mu             sync.Mutex
	effects, music bus
	tune           sequencer
	noise          physics.Rand
	samples        []float64
}

// bus is voices that share a volume, so that a din of effects cannot crowd out the music.
type bus struct {
	voices []voice
	volume float64
}

// NewMixer returns a mixer at full volume, for Connect or for reading.
func NewMixer() *Mixer { return &Mixer{effects: bus{volume: 1}, music: bus{volume: 1}} }

// SetVolume sets the volumes of the tones to come, from 0 to 1.
func (m *Mixer) SetVolume(effects, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.volume, m.music.volume = effects, music
}

// Play starts a sound.
func (m *Mixer) Play(tones ...Tone) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, tone := range tones {
		m.start(&m.effects, tone)
	}
}

// PlayTune changes the music, unless that tune is playing already.
func (m *Mixer) PlayTune(tune Tune) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if tune.Name != m.tune.tune.Name {
		m.tune = newSequencer(tune)
	}
}

func (m *Mixer) start(b *bus, tone Tone) {
	if len(b.voices) < maxVoices && b.volume > 0 && tone.Length > 0 && tone.Pitch > 0 {
		b.voices = append(b.voices, newVoice(tone, b.volume, physics.Rand(m.noise.Uint64())))
	}
}

func (b *bus) mixInto(samples []float64) {
	for i := range b.voices {
		b.voices[i].mixInto(samples)
	}
	b.voices = slices.DeleteFunc(b.voices, func(v voice) bool { return v.done() })
}

// Read gives an endless stream of stereo float32 samples.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / frameBytes * 2
	m.samples = slices.Grow(m.samples[:0], count)[:count]
	clear(m.samples)
	m.tune.advance(float64(count/2)/sampleRate, func(tone Tone) { m.start(&m.music, tone) })
	m.effects.mixInto(m.samples)
	m.music.mixInto(m.samples)
	for i, sample := range m.samples {
		softened := sample / math.Sqrt(1+sample*sample) // Many loud tones at once must not clip.
		binary.LittleEndian.PutUint32(out[4*i:], math.Float32bits(float32(softened)))
	}
	return 4 * count, nil
}
