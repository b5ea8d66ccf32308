package arkanoid

import (
	"context"

	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/levels/bricks"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// The grid of a new stage.
const blankColumns, blankRows = 14, 10

func editorFormat() *board.Format {
	return &board.Format{
		Extension: ".bricks",
		Blank: func() []byte {
			// Every cell of a blank stage can be written.
			data, _ := bricks.Write(&rules.Set{Title: "My level", Lives: bricks.DefaultLives, Stages: []rules.Stage{blankStage()}})
			return data
		},
		New: func(env board.Env) board.Document {
			return &document{Env: env, art: view{Env: stage.Env{Kit: env.Kit}}, brush: brush{lives: 1, extra: rules.Wider}}
		},
		Check:      checkLevel,
		PageOption: bricks.StageOption,
		Testers:    []entities.Who{entities.Human, entities.Medium},
	}
}

func blankStage() rules.Stage {
	blank := rules.NewStage()
	blank.Columns, blank.Cells = blankColumns, make([]rules.Cell, blankColumns*blankRows)
	return blank
}

// document is a level file in the editor.
type document struct {
	board.Env
	board.Pages[rules.Stage]
	set   *rules.Set
	art   view
	brush brush
}

func (d *document) Load(level entities.Level) error {
	set, err := bricks.Read(level)
	if err == nil {
		d.set, d.All = set, set.Stages
	}
	return err
}

func (d *document) Write() ([]byte, error) {
	d.set.Stages = d.All
	return bricks.Write(d.set)
}

func (d *document) Extent() board.Extent {
	world := field().Grow(rim)
	return board.Extent{World: world, Home: world, Cell: d.Open().CellBox(0), Closest: 4}
}

func (d *document) Settings() []ui.Item {
	e, s := d.Env, d.Open()
	regrid := func(columns, rows int) {
		s.Cells, s.Columns = board.Regrid(s.Cells, s.Columns, columns, rows), columns
		s.BlockWidth = min(s.BlockWidth, int(rules.FieldSize)/columns)
	}
	turn, manage := d.Rows(e, board.PageWords{Page: "Stage", Add: "Add a stage", Copy: "Copy this stage", Remove: "Remove this stage"}, blankStage)
	return append(append([]ui.Item{turn}, manage...),
		e.Words("Stage title", &s.Title, bricks.MaxText),
		board.Number(e, "Balls", &s.Balls, board.From(1, 20000, 1)),
		board.Number(e, "Ball speed", &s.Speed, board.From(1, 50, 0.5)),
		board.Number(e, "Ball size", &s.BallSize, board.From(2, 24, 2)),
		board.Number(e, "Drops (%)", &s.Drops, board.From(0, 100, 5)),
		board.Number(e, "Strength", &s.Strength, board.From(1, 1000, 1)),
		board.NumberBy(e, "Columns", s.Columns, board.From(1, rules.MaxColumns, 1), func(n int) { regrid(n, s.Rows()) }),
		board.NumberBy(e, "Rows", s.Rows(), board.From(1, float64(mostRows(s)), 1), func(n int) { regrid(s.Columns, n) }),
		board.Number(e, "Block width", &s.BlockWidth, board.From(20, float64(min(175, int(rules.FieldSize)/s.Columns)), 5)),
		board.Number(e, "Block height", &s.BlockHeight, board.From(15, 100, 5)),
		board.Number(e, "Gap above", &s.Top, board.From(0, float64(rules.LowestBlock-s.Rows()*s.BlockHeight), 25)),
		board.Number(e, "Time (s)", &s.Time, board.From(0, 3600, 15)),
		board.Number(e, "Regrowth (s)", &s.Regrow, board.From(0, 300, 5)),
		e.Switch("Floor", &s.Floor),
		e.Switch("Help if stuck", &s.Help),
		e.Words("Hint", &s.Hint, bricks.MaxText),
		e.Words("Author", &s.Author, bricks.MaxText),
		e.Words("Title", &d.set.Title, bricks.MaxText),
		board.Number(e, "Shared lives", &d.set.Lives, board.From(1, rules.MaxLives, 1)))
}

func mostRows(s *rules.Stage) int { return min(rules.MaxRows, (rules.LowestBlock-s.Top)/s.BlockHeight) }

func (d *document) Draw(sight board.Sight) {
	s := d.Open()
	d.Through(sight.Transform, func() {
		d.art.drawHall(1)
		if s.Floor {
			d.art.drawFloor(1)
		}
		for id := range s.Columns * mostRows(s) {
			switch box := s.CellBox(id).Grow(-1.5); {
			case id >= len(s.Cells):
				d.Circle(box.Centre(), 1.5, gfx.Muted.Fade(0.4))
			case s.Cells[id].Kind == rules.Empty:
				d.Frame(box, blockCorner, 1, gfx.Muted.Fade(0.22))
			default:
				d.drawCell(s.Cells[id], s.Strength, box, id)
			}
		}
		if d.brush.mirror {
			d.Line(physics.V(rules.FieldSize/2, 0), physics.V(rules.FieldSize/2, rules.LowestBlock), 2, gfx.Accent.Fade(0.5))
		}
	})
}

// drawCell shows what play keeps secret: a hidden block, faintly, and the sign of an extra.
func (d *document) drawCell(cell rules.Cell, strength int, box gfx.Rect, id int) {
	lives, light := int16(int(cell.Lives)*strength), 1.0
	if cell.Kind == rules.Hidden {
		light = 0.35
	}
	d.art.drawBlock(rules.Block{Kind: cell.Kind, Colour: cell.Colour, Lives: lives, Full: lives}, box, id, light)
	if cell.Extra != rules.NoExtra {
		capsule := physics.RectAround(gfx.Vec{}, rules.DropWidth, rules.DropHeight)
		d.Through(gfx.Fit(capsule, gfx.CutRight(&box, box.Width()*0.62)), func() { d.art.drawCapsule(cell.Extra, gfx.Vec{}) })
	}
}

// checkLevel tells of the stage on show first, and then of the others.
func checkLevel(_ context.Context, l *locale.Locale, level entities.Level, page int) board.Verdict {
	set, err := bricks.Read(level)
	if err != nil {
		return board.Fault(board.Cause(err))
	}
	for i := range set.Stages {
		at := (page + i) % len(set.Stages)
		switch s := &set.Stages[at]; {
		case s.Targets() == 0 && at == page:
			return board.Fault(l.T("Nothing to break yet. Pick a block, and paint on the grid."))
		case s.Targets() == 0:
			return board.Fault(l.Tf("Stage %d has nothing to break.", at+1))
		case bricks.Unfinishable(s):
			return board.Fault(l.Tf("Stage %d cannot be finished: steel shuts a block in, and help is off.", at+1))
		}
	}
	return board.Sound(l.Tf("Ready to play. Blocks to break: %d", set.Stages[page].Targets()))
}
