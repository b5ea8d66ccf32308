package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listen returns the left channel of the next seconds.
func listen(t *testing.T, m *Mixer, seconds float64) []float64 {
	t.Helper()
	data := make([]byte, int(seconds*sampleRate)*frameBytes)
	_, err := m.Read(data)
	require.NoError(t, err)
	var samples []float64
	for frame := range slices.Chunk(data, frameBytes) {
		samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
	}
	return samples
}

func TestAToneHasItsPitchAndThenEnds(t *testing.T) {
	m := NewMixer()
	m.Play(Tone{Pitch: Note(12), Length: 0.5, Gain: 0.2})
	samples, rises := listen(t, m, 0.5), 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises++
		}
	}
	assert.InDelta(t, 440, rises, 2)
	assert.Zero(t, slices.Max(listen(t, m, 0.1)))
}

func TestADinDoesNotClip(t *testing.T) {
	m := NewMixer()
	for range 1000 {
		m.Play(Tone{Wave: Noise, Pitch: 300, Length: 0.2, Gain: 1})
	}
	loudest := slices.Max(listen(t, m, 0.2))
	assert.Greater(t, loudest, 0.5)
	assert.Less(t, loudest, 1.0)
}

func TestMusicKeepsTimeAndHasItsOwnVolume(t *testing.T) {
	m := NewMixer()
	m.PlayTune(Tune{Name: "beat", Tempo: 60, Chords: []int{0}, Parts: []Part{{Tone: Kick(), Steps: "0 . . ."}}})
	for beat := range 3 {
		assert.Positive(t, slices.Max(listen(t, m, 0.3)), "beat %d", beat)
		assert.Zero(t, slices.Max(listen(t, m, 0.69)), "after beat %d", beat)
	}
	m.SetVolume(1, 0)
	assert.Zero(t, slices.Max(listen(t, m, 2)))
}
