package regatta

import (
	"math"

	"quintet/entities/codec"
)

// Outcome is how a ship's match ended.
type Outcome uint8

// The last four are a cockpit's failures, and come by a Retire command.
const (
	UnderWay Outcome = iota
	Finished         // passed every checkpoint, or was afloat at the end of a battle
	NotFinished
	Sunk
	OutOfTime
	InvalidJSON
	ClientError // the cockpit threw or exited
	NoCockpit   // the cockpit never started
)

// String returns the official name.
func (o Outcome) String() string {
	return [...]string{
		"UNDER_WAY", "FINISHED", "NOT_FINISHED", "DESTROYED_SHIP",
		"OUT_OF_TIME", "INVALID_JSON", "GENERIC_CLIENT_ERROR", "NO_VALID_COCKPIT",
	}[o]
}

// Vessel is a ship with all that the referee knows of it.
type Vessel struct {
	Ship
	Sailors []Sailor
	// Watching says that the watch was manned in the last round.
	Watching bool
	Passed   int // checkpoints
	Dealt    int // damage to other ships
	// Rounds counts those it has played. It took part in the last one if this is State.Round.
	Rounds  int
	Outcome Outcome
	// Reason is why its cockpit was put out.
	Reason string
	Last   Log
}

// Log is the last round that a ship played.
type Log struct {
	From  Position
	Drive Drive
	// Made counts the substeps made. It is less than Substeps after a collision.
	Made int
	// Stood has each sailor's cell before the round.
	Stood []Cell
	// Worked says of each fitting whether a sailor used it.
	Worked []bool
	// Rulings has every action asked for, in the order of execution.
	Rulings []Ruling
}

// Sight returns how far the ship sees before the coming round.
func (v *Vessel) Sight() float64 {
	if v.Watching {
		return WatchSight
	}
	return Sight
}

func (v *Vessel) transfer(c *codec.Codec, course *Course) {
	v.Position.transfer(c)
	codec.Range(c, &v.Life, 0, course.Ship.Life)
	for i := range v.Fittings {
		v.Fittings[i].transfer(c)
		codec.Bool(c, &v.Last.Worked[i])
	}
	for i := range v.Sailors {
		v.Sailors[i].transfer(c, v.Deck)
		v.Last.Stood[i].transfer(c, v.Deck)
	}
	codec.Bool(c, &v.Watching)
	codec.Range(c, &v.Passed, 0, len(course.Goal.Checkpoints))
	codec.Range(c, &v.Dealt, 0, math.MaxInt32)
	codec.Range(c, &v.Rounds, 0, course.MaxRound)
	codec.Range(c, &v.Outcome, UnderWay, NoCockpit)
	codec.String(c, &v.Reason, maxReason)
	c.Require(v.Outcome != UnderWay || v.Life > 0 && v.Rounds < course.MaxRound, "a ship sails on past its end")
	c.Require(v.Outcome != UnderWay || course.Goal.Mode == Battle || v.Passed < len(course.Goal.Checkpoints),
		"a ship sails on past the finish")

	v.Last.From.transfer(c)
	codec.Float(c, &v.Last.Drive.Oars)
	codec.Float(c, &v.Last.Drive.Sails)
	codec.Float(c, &v.Last.Drive.Rotation)
	codec.Range(c, &v.Last.Made, 0, Substeps)
	codec.Slice(c, &v.Last.Rulings, MaxActions, func(r *Ruling) {
		r.transfer(c)
		codec.Range(c, &r.Cause, Done, JustLoaded)
	})
}

func (p *Position) transfer(c *codec.Codec) {
	codec.Float(c, &p.X)
	codec.Float(c, &p.Y)
	codec.Float(c, &p.Orientation)
}

func (p *Cell) transfer(c *codec.Codec, deck Deck) {
	codec.Range(c, &p.X, 0, deck.Length-1)
	codec.Range(c, &p.Y, 0, deck.Width-1)
}

func (f *Fitting) transfer(c *codec.Codec) {
	switch f.Type {
	case Sail:
		codec.Bool(c, &f.Raised)
	case Cannon:
		codec.Bool(c, &f.Loaded)
		codec.Float(c, &f.Angle)
	}
}
