package drones

import (
	"context"
	"errors"
	"math"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/levels/scenario"
	"quintet/physics"
	"quintet/scenes/editor/board"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const blankScenario = `scenario 1
title My scenario
field 240 180
team red    drones 20  castle 20 20    camp 32 10 40 36
team green  drones 20  castle 220 20   camp 168 10 40 36
team violet drones 20  castle 220 160  camp 168 134 40 36
team blue   drones 20  castle 20 160   camp 32 134 40 36
`

func editorFormat() *board.Format {
	return &board.Format{
		Extension: ".txt",
		Blank:     func() []byte { return []byte(blankScenario) },
		New: func(env board.Env) board.Document {
			return &document{Env: env, art: view{Env: stage.Env{Kit: env.Kit, Game: Game()}}}
		},
		Check: checkLevel,
	}
}

// document is a scenario in the editor.
type document struct {
	board.Env
	file    *scenario.File
	tactics []string
	art     view

	scenery *scenery
	planted int // the revision of the scenery
}

func (d *document) Load(level entities.Level) error {
	file, err := scenario.ReadUnfinished(level)
	if err == nil {
		d.file, d.tactics = file, file.TreeNames()
	}
	return err
}

func (d *document) Write() ([]byte, error) { return scenario.Write(d.file), nil }

func (d *document) Extent() board.Extent {
	world := d.file.Field().Grow(d.file.Width / 50)
	return board.Extent{World: world, Home: world, Closest: 24}
}

func (d *document) Settings() []ui.Item {
	const longestTitle = 80
	e, f, drone := d.Env, d.file, &d.file.Models[war.Soldier]
	side := board.From(40, war.MaxSide, 10)
	return []ui.Item{
		e.Words("Title", &f.Title, longestTitle),
		board.NumberBy(e, "Width", f.Width, side, func(n float64) { d.stretch(physics.V(n, f.Height)) }),
		board.NumberBy(e, "Height", f.Height, side, func(n float64) { d.stretch(physics.V(f.Width, n)) }),
		board.Number(e, "Gold", &f.Gold, board.From(0, 1_000_000, 50)),
		board.Number(e, "Price", &f.Price, board.From(float64(f.Bounty+1), 1000, 10)),
		board.Number(e, "Bounty", &f.Bounty, board.From(0, float64(f.Price-1), 5)),
		board.Number(e, "Sight", &f.Sight, board.From(1, 2*war.MaxSide, 10)),
		board.Number(e, "Health", &drone.Health, board.From(1, 10_000, 5)),
		board.Number(e, "Speed", &drone.Speed, board.From(2, war.MaxSpeed, 1)),
		board.Number(e, "Range", &drone.Range, board.From(4, min(200, drone.OrbSpeed*drone.OrbLife), 1)),
		board.Number(e, "Damage", &drone.Damage, board.From(1, 10_000, 1)),
		board.Number(e, "Reload (s)", &drone.Reload, board.From(0.1, 60, 0.1)),
	}
}

// stretch resizes the field. Everything keeps its size and its share of the way across.
func (d *document) stretch(size gfx.Vec) {
	old := d.file.Field().Max
	d.file.Width, d.file.Height = size.X, size.Y
	for i := range d.Things() {
		thing := d.Thing(i)
		thing.Move(physics.V(thing.Centre.X*size.X/old.X, thing.Centre.Y*size.Y/old.Y))
	}
}

func (d *document) Draw(sight board.Sight) {
	if d.scenery == nil || d.planted != sight.Revision {
		d.scenery, d.planted = newScenery(&d.file.Scenario), sight.Revision
	}
	d.Through(sight.Transform, func() {
		d.art.drawMeadow(&d.file.Scenario, sight.Visible())
		d.scenery.draw(d.Canvas, sight.Visible())
		for team := range war.Team(war.Teams) {
			army, colour := d.file.Armies[team], d.art.colour(team)
			d.Rect(army.Camp, 0, colour.Fade(0.08))
			d.Frame(army.Camp, 0, 1.5/sight.Scale, colour.Fade(0.6))
			d.drawRanks(team, sight.Scale)
			half := max(castleHalf, leastCastleHalf/sight.Scale)
			d.Through(gfx.Transform{Scale: half, Offset: army.Castle}, func() { d.art.drawCastle(team, colour) })
		}
	})
}

// drawRanks fills a camp with an emblem for each drone, up to as many as can be told apart.
func (d *document) drawRanks(team war.Team, scale float64) {
	const mostShown, leastRadius = 100, 2.0
	army := d.file.Armies[team]
	count := min(army.Size(), mostShown)
	columns := max(1, int(math.Ceil(math.Sqrt(float64(count)*army.Camp.Width()/army.Camp.Height()))))
	for i := range count {
		at := gfx.Cell(army.Camp, columns, (count-1)/columns+1, i, 0).Centre()
		d.Emblem(d.art.emblem(team), at, max(1.3*war.Radius, leastRadius/scale), d.art.colour(team))
	}
}

func checkLevel(_ context.Context, l *locale.Locale, level entities.Level, _ int) board.Verdict {
	file, err := scenario.ReadUnfinished(level)
	if err != nil {
		return board.Fault(board.Cause(err))
	}
	if _, err = scenario.Read(level); err == nil {
		return board.Sound(l.Tf("Ready to play. Drones: %d. Pick a castle or a camp to change its army.", file.Size()))
	}
	if blocked, ok := errors.AsType[*scenario.ObstacleError](err); ok {
		return board.Fault(l.Tf("A wood or a rock needs %d clear units all round, and can have no dent.", war.Passage), file.Obstacles[blocked.Index].Middle())
	}
	for team := range war.Team(war.Teams) {
		if army, room := file.Armies[team], scenario.Room(&file.Scenario, team); army.Size() > room {
			return board.Fault(l.Tf("This camp is too small for its army. Drones that fit: %d", room), army.Camp.Centre())
		}
	}
	return board.Fault(board.Cause(err))
}
