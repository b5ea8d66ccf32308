package arkanoid

import (
	"math"
	"slices"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const (
	ruleRow  = sceneHeight + 20 // where there is room
	blockRow = 54.0
)

// blockNote says what a block that is not plain does.
type blockNote struct {
	kind    rules.Kind
	caption locale.Phrase
}

// blockNotes returns those for a stage, with the ones least easily guessed first.
func blockNotes(s *rules.State) []blockNote {
	notes := []blockNote{
		{kind: rules.Turncoat, caption: "Changes colour when hit"},
		{kind: rules.Healing, caption: "Heals over time"},
		{kind: rules.Sprout, caption: "Sprouts new blocks"},
		{kind: rules.Bomb, caption: "Breaks its neighbours"},
		{kind: rules.Special, caption: "Any ball frees three more"},
		{kind: rules.Stone, caption: "Needs an energy ball"},
		{kind: rules.Rubble, caption: "Scatters the ball"},
		{kind: rules.Steel, caption: "Cannot be broken"},
		{kind: rules.Plain, caption: "A glint hides an extra"},
	}
	return slices.DeleteFunc(notes, func(note blockNote) bool { return !note.appliesTo(s) })
}

func (n blockNote) appliesTo(s *rules.State) bool {
	now := s.Stage()
	switch {
	case n.kind == rules.Special:
		return true
	case n.kind == rules.Plain:
		return now.Drops > 0 || slices.ContainsFunc(now.Cells, func(cell rules.Cell) bool { return cell.Extra != rules.NoExtra })
	case n.kind == rules.Turncoat && s.Versus:
		return false
	}
	return slices.ContainsFunc(now.Cells, func(cell rules.Cell) bool { return cell.Kind == n.kind })
}

// drawRuleLegend puts the scenes of the colour rule at the foot of area.
func (v *view) drawRuleLegend(colour rules.Colour, area gfx.Rect) {
	const stillAt, opacity = 0.6, 0.75
	captions := lessonCaptions()
	rowHeight := math.Floor(physics.Clamp(area.Height()/float64(len(captions)), sceneHeight, ruleRow))
	v.drawLegend(area, rowHeight, captions, func(i int, at gfx.Vec) {
		v.drawScene(i, colour, physics.RectAround(at, sceneWidth, sceneHeight), stillAt, opacity)
	})
}

// drawBlockLegend explains this stage's blocks at the foot of area.
func (v *view) drawBlockLegend(s *rules.State, area gfx.Rect) {
	notes := blockNotes(s)
	captions := make([]locale.Phrase, len(notes))
	for i, note := range notes {
		captions[i] = note.caption
	}
	v.drawLegend(area, blockRow, captions, func(i int, at gfx.Vec) {
		block := rules.Block{Kind: notes[i].kind, Colour: rules.Colour(i % 2), Lives: 1, Full: 1}
		if block.Kind == rules.Plain {
			block.Extra = rules.Surprise
		}
		v.drawBlock(block, physics.RectAround(at, 54, 26), 0, 0.9)
	})
}

// drawLegend draws as many captions as fit, each beside its picture.
func (v *view) drawLegend(area gfx.Rect, rowHeight float64, captions []locale.Phrase, picture func(i int, at gfx.Vec)) {
	captions = captions[:physics.Clamp(int(area.Height()/rowHeight), 0, len(captions))]
	if len(captions) == 0 {
		return
	}
	area = gfx.CutBottom(&area, float64(len(captions))*rowHeight)
	v.Line(area.Min, physics.V(area.Max.X, area.Min.Y), 1, gfx.Edge)
	area = area.Move(gfx.Vec{Y: ui.Gap / 2})
	for i, caption := range captions {
		row := gfx.CutTop(&area, rowHeight)
		picture(i, gfx.CutLeft(&row, sceneWidth).Centre())
		gfx.CutLeft(&row, ui.Gap/2)
		gfx.CutTop(&row, max(0, row.Height()-gfx.LineHeight(muted())*float64(len(v.Wrap(v.T(caption), row.Width(), muted()))))/2)
		v.Paragraph(v.T(caption), row, muted())
	}
}
