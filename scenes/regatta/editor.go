package regatta

import (
	"context"
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// Lengths in sea units.
const (
	offing     = 3000.0 // that can be reached round all that a course holds
	leastHome  = 2000.0 // across the first view
	homeMargin = 300.0
	firstLeg   = 700.0 // from the start to the first checkpoint of a new course
)

func editorFormat() *board.Format {
	return &board.Format{
		Extension: ".json",
		Blank:     blankCourse,
		New: func(env board.Env) board.Document {
			// As in a demo, nothing is out of sight.
			art := view{Env: stage.Env{Kit: env.Kit, Game: Game(), Demo: true}, ships: make([]ship, entities.MaxSeats)}
			return &document{Env: env, art: art, fleet: builtInShips()}
		},
		Check: checkLevel,
	}
}

// builtInShips returns a built-in course for each kind of ship, with the crew that it needs.
func builtInShips() (fleet []*regatta.Course) {
	for _, level := range (course.Game{}).Levels() {
		c, _, err := course.Read(level)
		if err == nil && !slices.ContainsFunc(fleet, func(other *regatta.Course) bool { return other.Ship.Name == c.Ship.Name }) {
			fleet = append(fleet, c)
		}
	}
	return fleet
}

func blankCourse() []byte {
	c := builtInShips()[0]
	c.Title, c.Starts, c.Entities = "My course", []regatta.Position{{}}, nil
	c.Goal.Checkpoints = []regatta.Checkpoint{checkpointAt(physics.V(firstLeg, 0))}
	data, _ := course.Write(c) // Its numbers are finite.
	return data
}

// document is a course in the editor, laid out as its chart is.
type document struct {
	board.Env
	course *regatta.Course
	fleet  []*regatta.Course
	home   gfx.Rect

	art     view
	charted int // the revision of the art's chart
}

func (d *document) Load(level entities.Level) error {
	c, _, err := course.Read(level)
	if err != nil {
		return err
	}
	d.course, d.art.chart = c, newChart(c)
	bounds := d.art.chart.bounds.Grow(homeMargin)
	d.home = physics.RectAround(bounds.Centre(), max(bounds.Width(), leastHome), max(bounds.Height(), leastHome))
	return nil
}

func (d *document) Write() ([]byte, error) { return course.Write(d.course) }

func (d *document) Extent() board.Extent {
	return board.Extent{World: d.home.Grow(offing), Home: d.home, Closest: 6}
}

func (d *document) isBattle() bool { return d.course.Goal.Mode == regatta.Battle }

func (d *document) Settings() []ui.Item {
	const longestTitle = 50 // characters, of up to four bytes
	e, c := d.Env, d.course
	mode := d.T("Regatta")
	if d.isBattle() {
		mode = d.T("Battle")
	}
	return []ui.Item{
		e.Words("Title", &c.Title, longestTitle),
		{Label: d.T("Mode"), Value: mode, Change: func(int) { d.switchMode() }},
		e.Dial("Wind towards", towards(c.Wind.Orientation).Angle(), func(heading float64) { c.Wind.Orientation = orientationOf(heading) }),
		board.Number(e, "Wind", &c.Wind.Strength, board.From(0, 2000, 10)),
		board.Number(e, "Rounds", &c.MaxRound, board.From(1, 10_000, 10)),
		{Label: d.T("Ship"), Value: d.art.Game.Label(d.Locale, c.Ship.Name), Change: func(step int) {
			at := slices.IndexFunc(d.fleet, func(other *regatta.Course) bool { return other.Ship.Name == c.Ship.Name })
			d.takeShip(d.fleet[ui.Cycle(at, step, len(d.fleet))])
		}},
		board.NumberBy(e, "Crew", c.MaxCrew, board.From(1, regatta.MaxCrew, 1), func(n int) { c.MinCrew, c.MaxCrew = n, n }),
		board.Number(e, "Ship's life", &c.Ship.Life, board.From(1, 10_000_000, 250)),
	}
}

func (d *document) takeShip(from *regatta.Course) {
	d.course.Ship, d.course.MinCrew, d.course.MaxCrew = from.Ship, from.MinCrew, from.MaxCrew
}

// switchMode adds what the other mode cannot do without: a checkpoint, or a rival and cannons.
func (d *document) switchMode() {
	c := d.course
	ahead := c.Starts[0].Point().Add(physics.V(firstLeg, 0))
	if d.isBattle() {
		c.Goal = regatta.Goal{Mode: regatta.Regatta, Checkpoints: []regatta.Checkpoint{checkpointAt(ahead.Add(physics.V(0, firstLeg)))}}
		return
	}
	if c.Goal = (regatta.Goal{Mode: regatta.Battle}); len(c.Starts) == 1 {
		c.Starts = append(c.Starts, regatta.At(ahead, 0))
	}
	if at := slices.IndexFunc(d.fleet, isArmed); !isArmed(c) && at >= 0 {
		d.takeShip(d.fleet[at])
	}
}

func isArmed(c *regatta.Course) bool {
	return slices.ContainsFunc(c.Ship.Fittings, func(f regatta.Fitting) bool { return f.Type == regatta.Cannon })
}

// scene returns the course as the view's routines take it, with its ships at their starts.
func (d *document) scene(area gfx.Rect) moment {
	vessel := regatta.Vessel{Ship: regatta.Ship{Deck: d.course.Ship.Deck, Fittings: d.course.Ship.Fittings}}
	return moment{stage.Moment{Area: area}, &regatta.State{Course: d.course, Vessels: slices.Repeat([]regatta.Vessel{vessel}, entities.MaxSeats)}}
}

func (d *document) Draw(sight board.Sight) {
	if d.charted != sight.Revision {
		d.art.chart, d.charted = newChart(d.course), sight.Revision
	}
	m, l := d.scene(sight.Area), newLens(sight.Transform, sight.Area)
	d.art.drawWater(m, l)
	d.art.drawStreams(m, l)
	d.art.drawReefs(m, l)
	d.art.drawCheckpoints(m, l)
	d.art.drawWind(m, l)
	for i, start := range d.course.Starts {
		d.art.drawHull(m, entities.Seat(i%entities.MaxSeats), hull{l.place(start.Point()), towards(start.Orientation), hullLength(d.course.Ship.Deck, l.Scale), 1})
	}
	if d.course.Wind.Strength != 0 {
		vane, run := sight.Area.Min.Add(physics.V(44, 38)), towards(d.course.Wind.Orientation).Scale(18)
		d.Ring(vane, 25, 1.2, gfx.Muted.Fade(0.6))
		d.Arrow(vane.Sub(run), vane.Add(run), 2.5, gfx.Ink)
		d.Text(d.T("Wind"), vane.Add(gfx.Vec{Y: 40}), gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Centre})
	}
}

// checkLevel has our best captain sail a regatta alone.
func checkLevel(ctx context.Context, l *locale.Locale, level entities.Level, _ int) board.Verdict {
	c, _, err := course.Read(level)
	if err != nil {
		return board.Fault(board.Cause(err))
	}
	switch blocked := course.BlockedStarts(c); {
	case len(blocked) > 0:
		return board.Fault(l.T("A ship starts on a reef, or on another ship."), charted(c.Starts[blocked[0]].Point()))
	case c.Goal.Mode == regatta.Battle && !isArmed(c):
		return board.Fault(l.T("This ship has no cannon. Choose another for a battle."))
	case c.Goal.Mode == regatta.Battle:
		return board.Sound(l.T("Ready to play."))
	}
	match, err := entities.Begin(course.Game{}, entities.Setup{Level: level, Players: entities.Players(entities.Hard)})
	if err != nil {
		return board.Fault(board.Cause(err))
	}
	runner := entities.NewRunner(match)
	defer runner.Close()
	for sailing := true; sailing && entities.Yield(ctx) == nil; {
		sailing = runner.StepNow(ctx)
	}
	vessel := &match.State.(*regatta.State).Vessels[0]
	if vessel.Outcome != regatta.Finished {
		missed := c.Goal.Checkpoints[vessel.Passed].Position.Point()
		return board.Fault(l.Tf("The best bot never reaches checkpoint %d. Open a way, or allow more rounds.", vessel.Passed+1), charted(missed))
	}
	return board.Sound(l.Tf("Ready to play. Rounds that the best bot takes: %d", vessel.Rounds))
}
