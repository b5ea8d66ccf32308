package race

import (
	"context"
	"errors"
	"math"
	"slices"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/levels/track"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const (
	blankColumns, blankRows = 40, 28
	// furthestEditScale keeps the cells of a large track few enough to draw, in screen units to a cell.
	furthestEditScale = 4.0
	// shortCut is the most moves of a race that is surely a mistake.
	shortCut = 2
	// patchStep is what the traced part of a track grows by, in cells: a multiple of boldRule.
	patchStep = 4 * boldRule
)

func editorFormat() *board.Format {
	return &board.Format{
		Extension: ".txt",
		Blank:     func() []byte { return track.Write(blankTrack()) },
		New: func(env board.Env) board.Document {
			return &document{Env: env, brush: brush{span: 5, finish: circuit.Finish, number: 1}}
		},
		Check:      checkLevel,
		PageOption: track.OptionTrack,
	}
}

// blankTrack is a starting line with a little road to go on from.
func blankTrack() *circuit.Track {
	blank := circuit.NewTrack(blankColumns, blankRows)
	for y := blankRows - 8; y < blankRows-3; y++ {
		for x := 3; x < 9; x++ {
			blank.Set(circuit.Pt(x, y), circuit.Road)
		}
		blank.Set(circuit.Pt(4, y), circuit.Start)
	}
	return blank
}

// document is a file of tracks in the editor.
type document struct {
	board.Env
	board.Pages[*circuit.Track]
	brush brush

	scenery *scenery
	traced  patch
}

// patch is the part of a track that has scenery. All of a large one would take too long at every stroke.
type patch struct {
	from, to circuit.Point
	revision int
}

func (d *document) track() *circuit.Track { return *d.Open() }

func (d *document) Load(level entities.Level) error {
	tracks, err := track.ReadUnfinished(level)
	if err == nil {
		d.All = tracks
	}
	return err
}

func (d *document) Write() ([]byte, error) { return track.Write(d.All...), nil }

func (d *document) Extent() board.Extent {
	world := physics.RectAt(-0.5, -0.5, float64(d.track().Cols), float64(d.track().Rows)).Grow(0.45)
	return board.Extent{World: world, Home: world, Cell: physics.RectAround(gfx.Vec{}, 1, 1), Furthest: furthestEditScale, Closest: closestScale}
}

func (d *document) Settings() []ui.Item {
	const longestTitle = 80
	e, t := d.Env, d.track()
	regrid := func(columns, rows int) {
		t.Cells, t.Cols, t.Rows = board.Regrid(t.Cells, t.Cols, columns, rows), columns, rows
	}
	side := func(other int) board.Range {
		return board.From(3, float64(min(circuit.MaxSide, circuit.MaxCells/other)), 2)
	}
	turn, manage := d.Rows(e, board.PageWords{Page: "Track", Add: "Add a track", Copy: "Copy this track", Remove: "Remove this track"}, blankTrack)
	return append([]ui.Item{
		e.Words("Title", &t.Title, longestTitle),
		board.NumberBy(e, "Columns", t.Cols, side(t.Rows), func(n int) { regrid(n, t.Rows) }),
		board.NumberBy(e, "Rows", t.Rows, side(t.Cols), func(n int) { regrid(t.Cols, n) }),
		turn,
	}, manage...)
}

func (d *document) Draw(sight board.Sight) {
	t, visible := d.track(), sight.Visible().Grow(1)
	edge := func(at float64, beyond, size int) int {
		return physics.Clamp((int(math.Floor(at/patchStep))+beyond)*patchStep, 0, size)
	}
	wanted := patch{
		circuit.Pt(edge(visible.Min.X, 0, t.Cols-1), edge(visible.Min.Y, 0, t.Rows-1)),
		circuit.Pt(max(1, edge(visible.Max.X, 1, t.Cols)), max(1, edge(visible.Max.Y, 1, t.Rows))), sight.Revision,
	}
	if d.scenery == nil || wanted != d.traced {
		part := circuit.NewTrack(wanted.to.X-wanted.from.X, wanted.to.Y-wanted.from.Y)
		for at := range part.All() {
			part.Set(at, t.At(at.Add(wanted.from)))
		}
		d.scenery, d.traced = newScenery(part), wanted
	}
	d.Through(sight.Transform, func() {
		corner := wanted.from.Vec()
		d.Through(gfx.Transform{Scale: 1, Offset: corner}, func() { d.scenery.Draw(d.Canvas, visible.Move(corner.Scale(-1)), circuit.Finish) })
		d.Frame(physics.RectAt(-0.5, -0.5, float64(t.Cols), float64(t.Rows)), 0, 1.5/sight.Scale, gfx.Muted.Fade(0.7))
	})
}

// checkLevel solves the track on show.
func checkLevel(ctx context.Context, l *locale.Locale, level entities.Level, page int) board.Verdict {
	tracks, err := track.ReadUnfinished(level)
	if err != nil {
		return board.Fault(board.Cause(err))
	}
	for i := range tracks {
		at := (page + i) % len(tracks)
		hasStart, hasFinish := slices.Contains(tracks[at].Cells, circuit.Start), slices.ContainsFunc(tracks[at].Cells, circuit.Cell.IsFinish)
		switch {
		case hasStart && hasFinish:
		case at != page:
			return board.Fault(l.Tf("Track %d needs a start and a finish.", at+1))
		case hasStart:
			return board.Fault(l.T("Paint a road from the start, and draw a finish across it."))
		default:
			return board.Fault(l.T("Draw a start on the road."))
		}
	}
	switch route, err := solver.New(circuit.NewCourse(tracks[page], false)).Best(ctx, budget()); {
	case errors.Is(err, solver.ErrUnsolvable):
		return board.Fault(l.T("It cannot be finished: no road leads from a start, through the checkpoints, to the finish."))
	case err != nil:
		return board.Fault(l.T("It is too large to solve here. Test it to be sure."))
	case len(route.Moves) <= shortCut:
		return board.Fault(l.T("The finish is right beside a start. Give it a direction, or add a checkpoint."), route.Moves[0].From.At.Vec())
	default:
		return board.Sound(l.Tf("Ready to play. Moves in a perfect race: %d", route.Cost))
	}
}
