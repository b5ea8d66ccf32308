package shell

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const cardWidth = 720.0

// Card draws a titled panel in the middle of page, and returns the room under
// the title: the height asked for, or as much as there is.
func (a *App) Card(page gfx.Rect, title string, height float64) gfx.Rect {
	height = min(height+ui.HeadingHeight, page.Height()-2*ui.Margin)
	area := physics.RectAround(page.Centre(), cardInside(page), height)
	a.drawLanterns(page)
	a.Panel(area.Grow(ui.Margin))
	a.Heading(title, &area)
	return area
}

func cardInside(page gfx.Rect) float64 { return min(cardWidth, page.Width()) - 2*ui.Margin }

// drawLanterns hangs the five emblems round a card. They stand still, so that the screen can rest.
func (a *App) drawLanterns(page gfx.Rect) {
	lanterns := []struct{ along, across, radius float64 }{
		{0.09, 0.24, 44}, {0.91, 0.2, 30}, {0.14, 0.8, 26}, {0.88, 0.7, 48}, {0.04, 0.56, 16},
	}
	for i, lantern := range lanterns {
		place := physics.V(lantern.along, lantern.across)
		if gfx.Portrait(page) {
			place = physics.V(lantern.across, lantern.along)
		}
		at, colour := page.Min.Add(physics.V(place.X*page.Width(), place.Y*page.Height())), a.Team(gfx.Team(i))
		a.Glow(at, 5*lantern.radius, colour.Fade(0.3))
		a.Emblem(gfx.Team(i), at, lantern.radius, colour.Fade(0.4))
	}
}
