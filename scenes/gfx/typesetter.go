package gfx

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// typesetter holds the fonts, and a layer's text until its shapes are drawn.
type typesetter struct {
	regular, bold *text.GoTextFaceSource
	faces         map[faceKey]*text.GoTextFace
	lines         []typesetLine
}

type faceKey struct {
	pixels int
	bold   bool
}

type typesetLine struct {
	text   string
	face   *text.GoTextFace
	left   Vec // the middle of its left edge, in pixels
	colour Colour
}

func newTypesetter() typesetter {
	load := func(font []byte) *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(font))
		if err != nil {
			panic(err) // The fonts are embedded, so this is a bug.
		}
		return source
	}
	return typesetter{regular: load(goregular.TTF), bold: load(gobold.TTF), faces: map[faceKey]*text.GoTextFace{}}
}

// face rounds sizes to whole pixels, so that zooming does not fill the glyph cache.
func (t *typesetter) face(pixels float64, bold bool) *text.GoTextFace {
	const largest = 600
	key := faceKey{int(min(max(math.Round(pixels), 1), largest)), bold}
	if t.faces[key] == nil {
		t.faces[key] = &text.GoTextFace{Source: t.regular, Size: float64(key.pixels)}
		if bold {
			t.faces[key].Source = t.bold
		}
	}
	return t.faces[key]
}

// flush draws the waiting text and reports whether there was any.
func (t *typesetter) flush(target *ebiten.Image) bool {
	for _, line := range t.lines {
		var options text.DrawOptions
		options.SecondaryAlign = text.AlignCenter
		options.GeoM.Translate(math.Round(line.left.X), math.Round(line.left.Y))
		options.ColorScale.Scale(line.colour.Floats())
		text.Draw(target, line.text, line.face, &options)
	}
	drew := len(t.lines) > 0
	t.lines = t.lines[:0]
	return drew
}
