package arkanoid

import (
	"time"

	"quintet/entities"
	"quintet/physics"
)

// The modes of a match.
const (
	Coop   = "coop"
	Versus = "versus"
)

// Phase is the part of a stage that a match is in.
type Phase uint8

// Balls fly only while Playing. Paddles move in every phase.
const (
	Serving Phase = iota
	Playing
	Cleared
	Over
)

// State is a match of Arkanoid. Scenes read its fields; only Step changes them.
type State struct {
	Set    *Set
	Versus bool

	StageIndex int
	Phase      Phase
	Pause      int // ticks left of Serving or Cleared
	Clock      int // ticks played of this stage
	Stall      int // ticks since lasting damage was done
	Lives      int
	Scores     [2]int
	Combos     [2]Combo // co-op shares the first
	Winners    entities.Seats

	Paddles [2]Paddle
	Balls   []Ball
	Blocks  []Block // one for each cell, and then the special block
	Drops   []Drop
	Shots   []Shot

	nextBall int32
	rand     physics.Rand

	// These follow from StageIndex.
	stage  *Stage
	index  *physics.Index
	radius float64

	events *entities.Events // set only during Step
}

// New starts a match at one stage of a set. Co-op goes on to the end of the
// set; versus is decided on that one stage.
func New(set *Set, stage int, versus bool, seed uint64) *State {
	s := &State{Set: set, Versus: versus, Lives: set.Lives, rand: physics.Rand(seed)}
	s.Paddles[Red].place(FieldSize / 3)
	s.Paddles[Blue].place(FieldSize * 2 / 3)
	s.beginStage(stage)
	return s
}

// Step takes one tick.
func (s *State) Step(inputs entities.Inputs, events *entities.Events) {
	s.events = events
	s.movePaddles(inputs.Held)
	switch s.Phase {
	case Serving:
		s.countDown()
	case Playing:
		s.Clock++
		s.wearOffExtras()
		s.moveDrops()
		s.fireLasers()
		s.moveShots()
		s.moveBalls(inputs.Held)
		s.loseFallenBalls()
		s.burnFuses()
		s.healBlocks()
		s.regrowBlocks()
		s.renewSpecial()
		s.coolCombos()
		s.helpStalledStage()
		s.judge()
	case Cleared:
		s.awaitNextStage()
	}
	s.events = nil
}

// Pace is 60 ticks a second.
func (s *State) Pace() entities.Pace { return entities.Pace{Period: time.Second / Second} }

// Outcome has both seats as winners of a co-op match, or neither.
func (s *State) Outcome() entities.Outcome {
	outcome := entities.Outcome{Over: s.Phase == Over, Winners: s.Winners}
	switch s.Winners.Count() {
	case 1:
		outcome.Winner = Colour(s.Winners.First()).String()
	case 2:
		outcome.Winner = "both"
	}
	return outcome
}

// Stage returns the stage being played.
func (s *State) Stage() *Stage { return s.stage }

// BlockBox returns the place of a block on the field.
func (s *State) BlockBox(id int) physics.Rect { return s.index.Shape(int32(id)).Bounds() }

// useStage derives what depends on the stage alone. Rollback mostly finds it done.
func (s *State) useStage(index int) {
	s.StageIndex = index
	if stage := &s.Set.Stages[index]; stage != s.stage {
		s.stage, s.index, s.radius = stage, stage.index(), stage.Radius()
	}
}
