package drones

import (
	war "quintet/entities/drones"
	"quintet/levels/scenario"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

// In screen units.
const (
	inspectorWidth = 250.0
	inspectorHead  = 112.0
	nodeHeight     = 22.0
	nodeIndent     = 13.0
)

// treeRow is one node of a tree. Its number is its place among the rows.
type treeRow struct {
	node  *war.Node
	depth int
}

func treeRows(rows []treeRow, node *war.Node, depth int) []treeRow {
	rows = append(rows, treeRow{node, depth})
	for i := range node.Children {
		rows = treeRows(rows, &node.Children[i], depth+1)
	}
	return rows
}

// placeInspector moves the inspector across the field when it would hide its own drone.
func (v *view) placeInspector() {
	covered := v.layout.field.Min.X + inspectorWidth + 2*ui.Gap
	if v.chosen.panelRight {
		covered += 4 * ui.Gap // So that it does not flit to and fro.
	}
	v.chosen.panelRight = v.camera.Transform().Point(v.chosen.last.At.Vec()).X < covered
}

// drawInspector shows the chosen drone, its target and its tree.
func (v *view) drawInspector(b *war.Battle) {
	if !v.chosen.active {
		return
	}
	drone, area := &v.chosen.last, v.layout.field.Grow(-ui.Gap)
	rows := treeRows(nil, &b.Scenario.TreeNamed(b.Scenario.Armies[drone.Team].Tree).Root, 0)
	shown := physics.Clamp(int((area.Height()-inspectorHead-2*ui.Gap)/nodeHeight), 1, len(rows))
	left := area.Min.X
	if v.chosen.panelRight {
		left = area.Max.X - inspectorWidth
	}
	area = physics.RectAt(left, area.Min.Y, inspectorWidth, inspectorHead+float64(shown)*nodeHeight+2*ui.Gap)
	v.Panel(area)
	v.Hotspot(area, onPanel)
	area = area.Grow(-ui.Gap)
	v.drawDroneFacts(b, gfx.CutTop(&area, inspectorHead))

	running := int(drone.Node)
	first := physics.Clamp(running-shown/2, 0, len(rows)-shown)
	for number := first; number < first+shown; number++ {
		onPath := v.chosen.place != war.None && number <= running && running < number+rows[number].node.Size()
		v.drawNode(rows[number], gfx.CutTop(&area, nodeHeight), onPath, v.colour(drone.Team))
	}
}

func (v *view) droneName(drone *war.Drone) string {
	if drone.Kind == war.Sniper {
		return v.Tf("Sniper %d", drone.ID)
	}
	return v.Tf("Drone %d", drone.ID)
}

func (v *view) drawDroneFacts(b *war.Battle, area gfx.Rect) {
	drone, colour := &v.chosen.last, v.colour(v.chosen.last.Team)
	title := gfx.CutTop(&area, 30)
	v.Emblem(v.emblem(drone.Team), gfx.CutLeft(&title, 20).Centre(), 9, colour)
	gfx.CutLeft(&title, ui.Gap/2)
	v.TextIn(v.droneName(drone), title, gfx.Style{Bold: true, Colour: colour})
	gfx.CutTop(&area, 4)
	health := gfx.CutTop(&area, barHeight)
	gfx.CutTop(&area, 8)
	small := gfx.Style{Size: gfx.Small}
	if v.chosen.place == war.None {
		v.Meter(health, 0, colour)
		v.TextIn(v.T("Shot down"), gfx.CutTop(&area, 26), gfx.Style{Size: gfx.Small, Colour: gfx.Danger})
		return
	}
	v.Meter(health, float64(drone.Health)/float64(b.Scenario.Models[drone.Kind].Health), colour)
	v.TextIn(v.squadOrder(int(drone.Squad), b.Sides[drone.Team].Orders[drone.Squad]), gfx.CutTop(&area, 26), small)
	if drone.Target == war.None {
		v.TextIn(v.T("No target"), gfx.CutTop(&area, 26), small)
		return
	}
	target := &b.Drones[drone.Target]
	small.Colour = v.colour(target.Team)
	v.TextIn(v.Tf("Target: %s, %s", v.droneName(target), v.teamName(target.Team)), gfx.CutTop(&area, 26), small)
}

// drawNode lights the running leaf, and the branches that lead to it.
func (v *view) drawNode(row treeRow, area gfx.Rect, onPath bool, colour gfx.Colour) {
	for range min(row.depth, 8) {
		guide := gfx.CutLeft(&area, nodeIndent)
		v.Line(physics.V(guide.Min.X+6, guide.Min.Y), physics.V(guide.Min.X+6, guide.Max.Y), 1, gfx.Edge)
	}
	op, style := row.node.Op, gfx.Style{Size: gfx.Small, Colour: gfx.Muted}
	mark := gfx.Muted.Fade(0.6)
	if onPath {
		style.Colour, mark = gfx.Ink, colour
	}
	if onPath && !op.IsBranch() {
		style.Bold = true
		v.Rect(area, 6, colour.Mix(gfx.Panel, 0.6))
		v.Frame(area, 6, 1.2, colour)
	}
	switch at := gfx.CutLeft(&area, 16).Centre(); {
	case op.IsBranch():
		v.Frame(square(3).Move(at), 1, 1.3, mark)
	case op.IsAction():
		v.Circle(at, 3.5, mark)
	default:
		v.Ring(at, 3, 1.3, mark)
	}
	v.TextIn(scenario.Label(row.node), area, style)
}
