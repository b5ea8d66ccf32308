package battleship

import (
	"math"
	"slices"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const noVessel = -1

// gunnery is one player's sights.
type gunnery struct {
	cursor rules.Column
	tool   tool
	// vessel is the one that has been chosen to sail.
	vessel int
}

// order returns what confirming would ask for.
func (g *gunnery) order() rules.Order {
	switch g.tool {
	case shieldTool:
		return rules.Order{Verb: rules.RaiseShield, Column: g.cursor}
	case sailTool:
		return rules.Order{Verb: rules.Sail, Column: g.cursor, Vessel: max(g.vessel, 0)}
	}
	return rules.Order{Verb: rules.Fire, Column: g.cursor, Weapon: rules.Weapon(g.tool)}
}

func (v *view) controlGunnery(m stage.Moment, submit func(entities.Input)) {
	g, battle := &v.gunnery[v.audience.near], battleOf(m)
	if battle.Arsenal {
		v.chooseTool(g)
	}
	if !v.aim(g) {
		return
	}
	switch order := g.order(); {
	case g.tool == sailTool && g.vessel == noVessel:
		v.chooseVessel(g)
	case !v.onTurn(m) || !battle.Allows(v.audience.near, order) || wasted(battle, order):
		g.vessel = noVessel
		v.Buzz()
	default:
		g.tool, g.vessel = missileTool, noVessel
		submit(order.Input(v.audience.near))
	}
}

// aim moves the cursor, and reports whether the player confirms where it is. A
// finger hides its target, so its first tap only aims.
func (v *view) aim(g *gunnery) bool {
	in, before := v.Input, g.cursor
	x, y := g.cursor.X()+in.Steps(input.Left, input.Right), g.cursor.Y()+in.Steps(input.Up, input.Down)
	pointed := v.layout.board.Contains(in.Pointer.At) && (in.Pointer.Clicked || in.Pointer.Moved && in.Device != input.Touch)
	if pointed {
		x, y = v.layout.table.cell(in.Pointer.At)
	}
	g.cursor = rules.ColumnAt(max(min(x, rules.Size-1), 0), max(min(y, rules.Size-1), 0))
	if g.cursor != before && !pointed {
		v.Tick()
	}
	return in.Pressed(input.Confirm) || pointed && in.Pointer.Clicked && (in.Device != input.Touch || g.cursor == before)
}

// wasted reports whether a shot could find nothing, although some other could.
func wasted(battle *rules.Battle, order rules.Order) bool {
	open := battle.Chart(battle.Turn).Open()
	targets := slices.Collect(order.Weapon.Spread(order.Column).All())
	return order.Verb == rules.Fire && open.Count() > 0 && !slices.ContainsFunc(targets, open.Has)
}

func (v *view) chooseTool(g *gunnery) {
	chosen := tool(ui.Cycle(int(g.tool), v.Input.Steps(previous, next), int(tools)))
	for t := range tools {
		if v.Input.Pressed(t.traits().action) {
			chosen, g.vessel = t, noVessel
		}
	}
	if chosen != g.tool {
		g.tool, g.vessel = chosen, noVessel
		v.Tick()
	}
}

// chooseVessel takes a vessel under the cursor that can sail. The cursor then holds its corner.
func (v *view) chooseVessel(g *gunnery) {
	if sea := v.shown.seas[v.audience.near].Sea; sea != nil {
		for _, i := range vesselsAt(&sea.Fleet, g.cursor.X(), g.cursor.Y()) {
			if sea.Seaworthy(i) {
				g.vessel, g.cursor = i, sea.Fleet[i].Corner
				v.Chime()
				return
			}
		}
	}
	v.Buzz()
}

func (v *view) drawSights(m stage.Moment) {
	g, table, battle := &v.gunnery[v.audience.near], v.layout.table, battleOf(m)
	colour := gfx.Accent
	if !v.onTurn(m) {
		colour = gfx.Muted
	}
	target, sea := only(g.cursor), v.shown.seas[v.audience.near].Sea
	switch {
	case g.tool == shieldTool:
		target = rules.Around(g.cursor, rules.ShieldReach)
		v.Polygon(table.quad(target, 0), colour.Fade(0.25))
	case g.tool == sailTool && g.vessel != noVessel && sea != nil:
		moved := sea.Fleet[g.vessel]
		v.Polygon(table.quad(rules.Around(moved.Corner, rules.SailReach), 0), colour.Fade(0.2))
		if !battle.Allows(v.audience.near, g.order()) {
			colour = gfx.Danger
		}
		moved.Corner = g.cursor
		v.drawHull(table, moved, hullInset(moved.Layer), colour, false)
	case !g.tool.manoeuvres():
		v.Polygon(table.quad(rules.Area{X: target.X, Width: 1, Height: rules.Size}, 0), colour.Fade(0.07))
		v.Polygon(table.quad(rules.Area{Y: target.Y, Width: rules.Size, Height: 1}, 0), colour.Fade(0.07))
		for column := range rules.Weapon(g.tool).Spread(g.cursor).All() {
			v.Rect(v.tile(column), 3, colour.Fade(0.25))
		}
	}
	v.drawBrackets(target, colour)
}

// drawBrackets marks the corners of an area of the table.
func (v *view) drawBrackets(area rules.Area, colour gfx.Colour) {
	const arm = 0.3 // columns
	breath := 0.0
	if !v.Comfort.ReducedMotion {
		breath = 0.03 * math.Sin(v.seconds*5)
	}
	corners := v.layout.table.quad(area, -0.06-breath)
	for i, corner := range corners {
		for _, other := range []gfx.Vec{corners[(i+1)%4], corners[(i+3)%4]} {
			along := other.Sub(corner)
			v.Line(corner, corner.Add(along.Scale(arm*v.layout.table.unit()/math.Hypot(along.X, along.Y))), 3, colour)
		}
	}
}
