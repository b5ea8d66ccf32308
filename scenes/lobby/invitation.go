package lobby

import (
	"math"
	"net"
	"net/url"

	"github.com/skip2/go-qrcode"

	"quintet/netplay/invite"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

const (
	invitationHeight = 240.0
	// copyLink has no key: it is the invitation's panel.
	copyLink input.Action = "lobby.copy"
)

// invitation shows a room's code, link and QR code.
type invitation struct {
	link    string
	modules [][]bool // of the link's QR code, with its quiet border
	// forBrowsers says that the server has the game for them, once it has been asked.
	asked, forBrowsers bool
}

func (v *invitation) draw(k *ui.Kit, address invite.Address, area gfx.Rect) {
	if link := address.Link(); link != v.link {
		v.link, v.modules = link, nil
		if code, err := qrcode.New(link, qrcode.Low); err == nil { // Only a link of kilobytes has none.
			v.modules = code.Bitmap()
		}
	}
	k.Panel(area)
	k.Hotspot(area, copyLink)
	area = area.Grow(-ui.Gap * 1.5)
	k.TextIn(v.link, gfx.CutBottom(&area, gfx.LineHeight(gfx.Style{})), gfx.Style{Colour: gfx.Accent})
	gfx.CutBottom(&area, ui.Gap/2)
	v.drawCode(k, gfx.CutRight(&area, area.Height()))
	gfx.CutRight(&area, ui.Gap)

	code := address.Code
	if address.Code != invite.Open {
		code = code[:len(code)/2] + " " + code[len(code)/2:]
	}
	k.Figure(gfx.CutTop(&area, gfx.Title*1.8), k.T("Room code"), code, gfx.Gold)
	k.Paragraph(v.advice(k, address), area, gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
}

// advice says who can use the link.
func (v *invitation) advice(k *ui.Kit, address invite.Address) string {
	advice := k.T("Send a friend this link, or let them scan the square.")
	if host := (&url.URL{Host: address.Host}).Hostname(); host == "localhost" || net.ParseIP(host).IsLoopback() {
		advice = k.T("This link works only on this computer.")
	}
	switch {
	case v.forBrowsers:
		advice += " " + k.T("A browser is all that a guest needs.")
	case v.asked:
		advice += " " + k.T("A guest needs Quintet: this host was built without go generate, so browsers cannot play.")
	}
	return advice
}

// drawCode keeps to whole pixels, so that a camera sees sharp modules with no seams.
func (v *invitation) drawCode(k *ui.Kit, area gfx.Rect) {
	if len(v.modules) == 0 {
		return
	}
	pixels := k.View().Rect(area)
	side := float64(len(v.modules))
	grid := gfx.Transform{Scale: max(1, math.Floor(pixels.Width()/side)), Offset: physics.V(math.Floor(pixels.Min.X), math.Floor(pixels.Min.Y))}
	k.Through(grid.Then(k.View().Inverse()), func() {
		k.Rect(physics.RectAt(0, 0, side, side), 1, gfx.White)
		for y, row := range v.modules {
			for x, dark := range row {
				if dark {
					k.Rect(physics.RectAt(float64(x), float64(y), 1, 1), 0, gfx.Black)
				}
			}
		}
	})
}
