package battleship

import (
	rules "quintet/entities/battleship"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// tool is a choice from the arsenal. The first ones are the weapons.
type tool uint8

const (
	missileTool = tool(rules.Missile)
	shieldTool  = tool(rules.Weapons)
	sailTool    = shieldTool + 1
	tools       = sailTool + 1
)

// manoeuvres reports whether the tool is used on one's own sea.
func (t tool) manoeuvres() bool { return t >= shieldTool }

type toolTraits struct {
	action     input.Action
	name, does locale.Phrase
	cost       int
}

func (t tool) traits() toolTraits {
	return [tools]toolTraits{
		{useMissile, "Missile", "Stops at the first vessel. Hit a crate for a free weapon.", 0},
		{useLance, "Lance", "Pierces shields and hits all three depths.", rules.Lance.Cost()},
		{useCluster, "Cluster", "Five missiles in a cross.", rules.Cluster.Cost()},
		{useShield, "Shield", "Secretly stops three missiles. You still get your shot.", rules.ShieldCost},
		{useSail, "Sail", "Pick an unhurt vessel, then its new place. You still get your shot.", rules.SailCost},
	}[t]
}

// drawConsole draws the buttons that work now, or else the key to the table.
func (v *view) drawConsole(m stage.Moment) {
	switch area := v.layout.console; {
	case v.placing(m):
		v.drawShipyardConsole(area)
	case v.aiming(m) && battleOf(m).Arsenal:
		v.drawArsenal(battleOf(m), area)
	default:
		v.drawKey(area)
	}
}

func (v *view) drawArsenal(battle *rules.Battle, area gfx.Rect) {
	chosen, stores := v.gunnery[v.audience.near].tool, v.shown.seas[v.audience.near].Stores
	caption := gfx.CutTop(&area, 28)
	v.TextIn(v.Tf("Fuel %d", stores.Fuel), gfx.CutLeft(&caption, 104), gfx.Style{Bold: true, Colour: gfx.Gold})
	v.TextIn(v.T(chosen.traits().does), caption, gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
	gfx.CutTop(&area, ui.Gap/3)
	for t := range tools {
		traits, cell := t.traits(), gfx.Cell(area, int(tools), 1, int(t), ui.Gap/2)
		price, affordable := v.Tf("%d fuel", traits.cost), stores.Fuel >= traits.cost
		switch {
		case t == missileTool:
			price = v.T("No cost")
		case t.manoeuvres():
			affordable = affordable && (!battle.Manoeuvred || battle.Turn != v.audience.near)
		case stores.Found[t] > 0:
			price, affordable = v.Tf("%d found", stores.Found[t]), true
		}
		style := gfx.Style{Size: gfx.Small, Align: gfx.Centre, Colour: gfx.Gold}
		if !affordable {
			style.Colour = gfx.Muted.Fade(0.6)
		}
		v.TextIn(price, gfx.CutBottom(&cell, 24), style)
		v.Button(cell, ui.Button{Label: v.T(traits.name), Action: traits.action, Lit: t == chosen, Disabled: !affordable && t != chosen})
	}
}

// drawKey explains the signs on the table.
func (v *view) drawKey(area gfx.Rect) {
	const unit = 32.0
	v.Panel(area)
	area = area.Grow(-ui.Gap * 0.8)
	entry := func(i int, words locale.Phrase, tile gfx.Colour) gfx.Vec {
		cell := gfx.Cell(area, 3, 2, i, ui.Gap/3)
		at := gfx.CutLeft(&cell, unit+ui.Gap).Centre()
		v.Box(at, gfx.Vec{X: unit, Y: unit}, 0, 3, tile)
		v.TextIn(v.T(words), cell, gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
		return at
	}
	for layer := range rules.Layer(rules.Layers) {
		v.drawMark(entry(int(layer), layerName(layer), sounded), unit, layer, v.layerColour(layer))
	}
	entry(3, "Not yet sounded", unsounded)
	v.drawDeeperSign(entry(4, "May hide more", unsounded), unit)
	v.Ring(entry(5, "Nothing left", sounded), unit*0.1, 1, gfx.Edge)
}
