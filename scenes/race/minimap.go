package race

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const minimapWidth, minimapHeight = 170.0, 120.0

// minimap is the whole track at a pixel to the cell.
type minimap struct{ picture *ebiten.Image }

func newMinimap(track *circuit.Track) *minimap {
	pixels := image.NewRGBA(image.Rect(0, 0, track.Cols, track.Rows))
	for i, cell := range track.Cells {
		colour := gfx.Edge.Mix(gfx.Muted, 0.3)
		switch {
		case cell == circuit.Wall:
			continue
		case cell.IsFinish():
			colour = gfx.White
		case cell.IsCheckpoint():
			colour = gfx.Accent
		}
		copy(pixels.Pix[4*i:], []byte{byte(colour >> 24), byte(colour >> 16), byte(colour >> 8), byte(colour)})
	}
	return &minimap{ebiten.NewImageFromImage(pixels)}
}

func (m *minimap) dispose() {
	if m != nil {
		m.picture.Deallocate()
	}
}

// drawMinimap draws it in a corner, while much of the track is out of sight.
func (v *view) drawMinimap(m moment) {
	course := m.race.Course
	world, seen := bounds(course.Track), v.lens.Visible()
	if v.lens.mapped || seen.Grow(2).Contains(world.Min) && seen.Grow(2).Contains(world.Max) {
		return
	}
	size := gfx.Fit(world, physics.RectAt(0, 0, minimapWidth, minimapHeight)).Rect(world)
	area := physics.RectAt(m.field.Min.X+ui.Margin, m.field.Min.Y+ui.Margin, size.Width(), size.Height())
	// It steps aside for the car.
	if car := v.lens.Transform().Rect(v.action(m)); car.Overlaps(area) {
		area = area.Move(physics.V(m.field.Width()-area.Width()-2*ui.Margin, 0))
	}
	v.Rect(area.Grow(ui.Gap/2), ui.Corner, gfx.Panel)
	v.Panel(area.Grow(ui.Gap / 2))
	onto := gfx.Fit(world, area)
	v.drawMap(m, onto, 4)
	v.Frame(onto.Rect(v.lens.inSight(course.Track)), 2, 1, gfx.Muted.Fade(0.6))
}

// drawMap draws the track as a picture, and the cars as their emblems.
func (v *view) drawMap(m moment, onto gfx.Transform, emblemRadius float64) {
	if v.minimap == nil {
		v.minimap = newMinimap(m.race.Course.Track)
	}
	v.Image(v.minimap.picture, onto.Rect(bounds(m.race.Course.Track)))
	for i := range v.gliders {
		seat := entities.Seat(i)
		v.SeatEmblem(seat, onto.Point(v.gliders[i].at()), emblemRadius)
	}
}

// drawTrack draws the scenery or, when too much of it is in sight to draw in a frame, the map.
func (v *view) drawTrack(m moment) {
	const mostCells = 16_000
	if seen := v.lens.inSight(m.race.Course.Track); seen.Width()*seen.Height() > mostCells {
		v.drawMap(m, gfx.Transform{Scale: 1}, 8/v.lens.Transform().Scale)
		return
	}
	v.scenery.Draw(v.Canvas, v.lens.Visible().Grow(1), nextGoal(m))
}
