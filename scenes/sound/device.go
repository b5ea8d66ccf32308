package sound

import (
	"context"
	"time"

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is the sound buffered ahead: short enough for a hit to sound with
// its spark, and long enough to outlast a slow frame. A page on plain HTTP throws
// unless it is a power of two, so latency rounds up for Oto to round it down.
const (
	bufferFrames = 2048
	latency      = bufferFrames*time.Second/sampleRate + 1
)

// Connect plays the mixer on the audio device until ctx ends, and returns at
// once if there is none. It uses Oto, which lies under Ebitengine's audio
// package, because that package ends the game when a device is missing.
func (m *Mixer) Connect(ctx context.Context) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency,
	})
	if err != nil {
		return
	}
	// A browser is ready only after the first key or touch.
	select {
	case <-ready:
	case <-ctx.Done():
		return
	}
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(m)
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
	<-ctx.Done()
	player.Pause()
}
