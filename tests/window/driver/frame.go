package driver

import (
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
)

// Frame is one picture, and what went into it.
type Frame struct {
	shell.Observation
	Picture *image.RGBA

	t testing.TB
}

// Look draws a frame. In software that takes far longer than Wait.
func (w *Window) Look() Frame {
	w.t.Helper()
	frame := Frame{Picture: image.NewRGBA(w.screen.Bounds()), t: w.t}
	drawn := false
	w.host.inFrame(func() {
		w.AdvanceFrame()
		if drawn = w.WaitFrame() && w.CompositeFrame(); drawn {
			w.screen.ReadPixels(frame.Picture.Pix)
		}
	})
	require.True(w.t, drawn, "the game ended: %v", w.Err())
	data, err := os.ReadFile(w.observationFile())
	require.NoError(w.t, err)
	decoder, err := cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode()
	require.NoError(w.t, err)
	require.NoError(w.t, decoder.Unmarshal(data, &frame.Observation))
	return frame
}

// FrameOf returns the frame of an observation that was made elsewhere. It has no picture.
func FrameOf(t testing.TB, observation shell.Observation) Frame {
	return Frame{Observation: observation, t: t}
}

// Match returns a copy of the match on show.
func (f Frame) Match() *entities.Match {
	f.t.Helper()
	require.NotNil(f.t, f.Snapshot, "no match is on show; the screen says %q", f.Texts())
	game, err := games.Catalog().Find(f.Setup.Game)
	require.NoError(f.t, err)
	match, err := entities.Begin(game, f.Setup)
	require.NoError(f.t, err)
	require.NoError(f.t, match.Load(f.Snapshot, game.Info().Rules))
	return match
}

// Texts returns every line of text, in the order drawn.
func (f Frame) Texts() []string {
	texts := make([]string, len(f.Labels))
	for i, label := range f.Labels {
		texts[i] = label.Text
	}
	return texts
}

// Says reports whether any line of text holds the given words.
func (f Frame) Says(words string) bool {
	return slices.ContainsFunc(f.Labels, func(label gfx.Label) bool { return strings.Contains(label.Text, words) })
}

// Find returns the middle of the topmost text that is the given words, or else that holds them.
func (f Frame) Find(words string) physics.Vec {
	f.t.Helper()
	for _, matches := range []func(text, words string) bool{strings.EqualFold, strings.Contains} {
		for _, label := range slices.Backward(f.Labels) {
			if matches(label.Text, words) {
				return label.Pixels.Centre()
			}
		}
	}
	require.Failf(f.t, "text not found", "%q is not among %q", words, f.Texts())
	return physics.Vec{}
}

// Overflows returns the lines that were cut for lack of room.
func (f Frame) Overflows() []string {
	var cut []string
	for _, label := range f.Labels {
		if label.Overflowed {
			cut = append(cut, label.Text)
		}
	}
	return cut
}

// Patch returns how many pixels of area are close to a colour, and their middle.
func (f Frame) Patch(area image.Rectangle, colour gfx.Colour) (count int, middle physics.Vec) {
	const tolerance = 48 << 8
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) <= tolerance }
	red, green, blue, _ := colour.RGBA()
	area = area.Intersect(f.Picture.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := f.Picture.RGBAAt(x, y).RGBA(); near(r, red) && near(g, green) && near(b, blue) {
				count, middle = count+1, middle.Add(physics.V(float64(x), float64(y)))
			}
		}
	}
	return count, middle.Scale(1 / float64(max(1, count)))
}

// Save writes the picture as a PNG file.
func (f Frame) Save(path string) {
	f.t.Helper()
	file, err := os.Create(path)
	require.NoError(f.t, err)
	defer file.Close()
	require.NoError(f.t, png.Encode(file, f.Picture))
}
