package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// brush is the options of the editor's tools.
type brush struct {
	colour rules.Colour
	lives  int
	extra  rules.Extra
	// mirror paints the other half too, in the other colour.
	mirror bool
}

func (d *document) Tools() []board.Tool {
	b := &d.brush
	lives := board.Number(d.Env, "Hits to break", &b.lives, board.From(1, mostPips, 1))
	colour := board.Choice(d.Env, "Colour", &b.colour, []rules.Colour{rules.Red, rules.Blue, rules.Neither}, func(c rules.Colour) string {
		return d.T([...]locale.Phrase{"Red", "Blue", "Either"}[c])
	})
	plain := func(c rules.Colour) rules.Cell {
		return rules.Cell{Kind: rules.Plain, Colour: c, Lives: uint8(b.lives)}
	}
	coloured := func(kind rules.Kind, lives uint8) rules.Cell {
		return rules.Cell{Kind: kind, Colour: b.colour, Lives: lives}
	}
	wall := func(kind rules.Kind) rules.Cell { return rules.Cell{Kind: kind, Colour: rules.Neither} }
	eraser := d.Eraser(d.painter(func(rules.Cell, bool) rules.Cell { return rules.Cell{} }))
	eraser.Options = []ui.Item{d.mirrorRow()}
	return []board.Tool{
		eraser,
		d.blockTool("Red", "Only a red ball breaks it.", plain(rules.Red), lives),
		d.blockTool("Blue", "Only a blue ball breaks it.", plain(rules.Blue), lives),
		d.blockTool("Either", "Turns red or blue when the stage begins, so that both players get a fair share.", plain(rules.Neither), lives),
		d.blockTool("Bomb", "Destroys its neighbours when it breaks.", coloured(rules.Bomb, 1), colour),
		d.blockTool("Healing", "Heals if it is left alone.", coloured(rules.Healing, 3), colour),
		d.blockTool("Sprout", "Grows new blocks round it when it breaks.", coloured(rules.Sprout, 1), colour),
		d.blockTool("Turncoat", "Changes colour when it is hit.", coloured(rules.Turncoat, 2), colour),
		d.blockTool("Hidden", "Invisible until it is hit.", coloured(rules.Hidden, 4), colour),
		d.blockTool("Stone", "A wall that only an energy ball breaks.", wall(rules.Stone)),
		d.blockTool("Rubble", "Stone that scatters the ball.", wall(rules.Rubble)),
		d.blockTool("Steel", "A wall that nothing breaks.", wall(rules.Steel)),
		d.extraTool(),
	}
}

func (d *document) mirrorRow() ui.Item { return d.Switch("Mirror", &d.brush.mirror) }

func (d *document) blockTool(name, tip locale.Phrase, cell rules.Cell, options ...ui.Item) board.Tool {
	return board.Tool{
		Name: d.T(name), Tip: tip, Options: append(options, d.mirrorRow()),
		Icon: func(area gfx.Rect) {
			d.drawCell(cell, 1, physics.RectAround(area.Centre(), area.Width(), area.Width()/2), 0)
		},
		Paint: d.painter(func(_ rules.Cell, mirrored bool) rules.Cell {
			painted := cell
			if mirrored && cell.Colour != rules.Neither {
				painted.Colour = cell.Colour.Other()
			}
			return painted
		}),
	}
}

// extraTool hides an extra in a block that is already there.
func (d *document) extraTool() board.Tool {
	var extras []rules.Extra
	for extra := rules.NoExtra + 1; extra < rules.ExtraCount; extra++ {
		extras = append(extras, extra)
	}
	return board.Tool{
		Name: d.T("Extra"), Tip: "Paint it on a block, which drops it when it breaks.",
		Options: []ui.Item{board.Choice(d.Env, "Extra", &d.brush.extra, extras, d.art.extraName), d.mirrorRow()},
		Icon:    func(area gfx.Rect) { d.art.drawCapsule(d.brush.extra, area.Centre()) },
		Paint: d.painter(func(cell rules.Cell, _ bool) rules.Cell {
			if cell.Kind != rules.Empty {
				cell.Extra = d.brush.extra
			}
			return cell
		}),
	}
}

// painter returns a tool's Paint. The grid grows downwards to take a block.
func (d *document) painter(change func(cell rules.Cell, mirrored bool) rules.Cell) func(x, y int) {
	return func(x, y int) {
		s := d.Open()
		if x < 0 || x >= s.Columns || y < 0 || y >= mostRows(s) || y >= s.Rows() && change(rules.Cell{}, false).Kind == rules.Empty {
			return
		}
		if y >= s.Rows() {
			s.Cells = board.Regrid(s.Cells, s.Columns, s.Columns, y+1)
		}
		row := s.Cells[y*s.Columns:][:s.Columns]
		if opposite := &row[s.Columns-1-x]; d.brush.mirror {
			*opposite = change(*opposite, true)
		}
		row[x] = change(row[x], false)
	}
}
