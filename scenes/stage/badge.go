package stage

import (
	"quintet/netplay"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// drawBadge says something about the clock or the connection, at the foot of area.
func drawBadge(k *ui.Kit, area gfx.Rect, text string, colour gfx.Colour) {
	const height = 34
	style := gfx.Style{Size: gfx.Small, Bold: true, Align: gfx.Centre, Colour: colour}
	width := min(k.Measure(text, style)+1, area.Width()-4*ui.Margin)
	centre := gfx.Vec{X: area.Centre().X, Y: area.Max.Y - height}
	badge := physics.RectAround(centre, width+2*ui.Margin, height)
	k.Rect(badge, height/2, gfx.Panel)
	k.Frame(badge, height/2, 1.5, colour)
	k.TextIn(text, physics.RectAround(centre, width, height), style)
}

func drawLink(k *ui.Kit, area gfx.Rect, link netplay.Link) {
	if link.Trouble != netplay.NoTrouble {
		drawBadge(k, area, k.T(map[netplay.Trouble]locale.Phrase{
			netplay.Stalled:      "Waiting for the room…",
			netplay.Reconnecting: "Reconnecting; a bot holds your seat…",
			netplay.CatchingUp:   "Catching up…",
			netplay.TooSlow:      "This device is too slow to follow the match",
		}[link.Trouble]), gfx.Gold)
	}
}

func drawPing(k *ui.Kit, area gfx.Rect, link netplay.Link) {
	gfx.CutRight(&area, ui.Gap/2)
	k.TextIn(k.Tf("%d ms", link.RoundTrip.Milliseconds()), area, gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
}
