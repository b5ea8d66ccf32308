package effects

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

func TestComfortSparesShakeAndFlash(t *testing.T) {
	for _, spared := range []bool{false, true} {
		e := New(&Comfort{ReducedMotion: spared, ReducedFlashing: spared})
		e.Shake(10)
		e.Flash(gfx.White)
		e.Update(0.01)
		assert.Equal(t, spared, e.Shaken(gfx.Transform{}) == gfx.Transform{})
		assert.Equal(t, spared, e.flash == 0)
	}
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	camera := Camera{World: physics.RectAt(0, 0, 1000, 1000), MaxScale: 50}
	camera.Update(0, physics.RectAt(0, 0, 500, 500))
	pointer := input.Pointer{At: physics.V(100, 400), Zoom: 4}
	before := camera.Transform().Inverse().Point(pointer.At)

	assert.True(t, camera.Steer(pointer))
	assert.Equal(t, before, camera.Transform().Inverse().Point(pointer.At))
	assert.InDelta(t, 250, camera.Visible().Width(), 1e-9)
}

func TestWordsInOnePlaceDoNotCoverEachOther(t *testing.T) {
	e := New(&Comfort{})
	for range 3 {
		e.Words(physics.V(100, 100), "−250", 20, gfx.White)
	}
	e.Words(physics.V(300, 100), "−250", 20, gfx.White)
	var heights []float64
	for _, words := range e.marks {
		heights = append(heights, words.at.Y)
	}
	assert.InDeltaSlice(t, []float64{100, 122, 144, 100}, heights, 1e-9)
}
