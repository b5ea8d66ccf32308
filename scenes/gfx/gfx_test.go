package gfx

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/physics"
)

func TestMixGoesFromOneColourToTheOther(t *testing.T) {
	assert.Equal(t, Gold, Gold.Mix(Danger, 0))
	assert.Equal(t, Danger, Gold.Mix(Danger, 1))
	assert.Equal(t, Colour(0x7f7f7fff), Black.Mix(White, 0.5))
}

func TestFadedOutTextDoesNotFallBackToInk(t *testing.T) {
	assert.NotEqual(t, Clear, Gold.Fade(0))
}

func TestInverseUndoesATransform(t *testing.T) {
	view := Fit(physics.RectAt(-50, 0, 100, 200), physics.RectAt(10, 10, 400, 400))
	assert.Equal(t, physics.V(210, 10), view.Point(physics.V(0, 0)))
	assert.Equal(t, physics.V(25, 75), view.Inverse().Point(view.Point(physics.V(25, 75))))
}

func TestTrianglesCoverAConcavePolygonExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		radii := rapid.SliceOfN(rapid.Float64Range(1, 100), 3, 40).Draw(t, "radii")
		way := rapid.SampledFrom([]float64{-1, 1}).Draw(t, "winding")
		star, want := make([]Vec, len(radii)), 0.0
		for i, radius := range radii {
			star[i] = physics.Heading(way * 2 * math.Pi * float64(i) / float64(len(radii))).Scale(radius)
		}
		for i, p := range star {
			want += math.Abs(p.Cross(star[(i+1)%len(star)]))
		}
		covered := 0.0
		clipEars(star, windingOf(star), func(a, b, c int) {
			covered += math.Abs(star[b].Sub(star[a]).Cross(star[c].Sub(star[a])))
		})
		require.InEpsilon(t, want, covered, 1e-9)
	})
}

func TestLongTextShrinksBeforeItIsCut(t *testing.T) {
	const line = "A rather long line of text"
	c := NewCanvas()
	width := c.Measure(line, Style{})
	c.TextIn(line, physics.RectAt(0, 0, width*0.85, 30), Style{})
	c.TextIn(line, physics.RectAt(0, 0, width*0.4, 30), Style{})

	shrunk, cut := c.report.Labels[0], c.report.Labels[1]
	assert.Equal(t, line, shrunk.Text)
	assert.False(t, shrunk.Overflowed)
	assert.LessOrEqual(t, shrunk.Pixels.Width(), width*0.85)
	assert.True(t, cut.Overflowed)
	assert.LessOrEqual(t, cut.Pixels.Width(), width*0.4)
}
