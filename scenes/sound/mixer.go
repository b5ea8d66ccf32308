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
	mu      sync.Mutex
	voices  []voice
	volume  float64
	noise   physics.Rand
	samples []float64
}

// NewMixer returns a mixer at full volume, for Connect or for reading.
func NewMixer() *Mixer { return &Mixer{volume: 1} }

// SetVolume sets the volume of the sounds to come, from 0 to 1.
func (m *Mixer) SetVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = volume
}

// Play starts a sound.
func (m *Mixer) Play(tones ...Tone) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, tone := range tones {
		if len(m.voices) < maxVoices && tone.Length > 0 && tone.Pitch > 0 {
			m.voices = append(m.voices, newVoice(tone, m.volume, physics.Rand(m.noise.Uint64())))
		}
	}
}

// Read gives an endless stream of stereo float32 samples.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / frameBytes * 2
	m.samples = slices.Grow(m.samples[:0], count)[:count]
	clear(m.samples)
	for i := range m.voices {
		m.voices[i].mixInto(m.samples)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.done() })
	for i, sample := range m.samples {
		softened := sample / math.Sqrt(1+sample*sample) // Many loud tones at once must not clip.
		binary.LittleEndian.PutUint32(out[4*i:], math.Float32bits(float32(softened)))
	}
	return 4 * count, nil
}
