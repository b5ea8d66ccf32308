package arkanoid

import (
	"quintet/entities"
	"quintet/physics"
)

// world is a small match in play, with no balls until a test adds them.
type world struct {
	*State
	held   [2]entities.Held
	events entities.Events
}

func plain(colour Colour, lives uint8) Cell { return Cell{Kind: Plain, Colour: colour, Lives: lives} }

func wall(kind Kind) Cell { return Cell{Kind: kind, Colour: Neither} }

func stageOf(columns int, cells ...Cell) Stage {
	stage := NewStage()
	stage.Columns, stage.Cells, stage.Help = columns, cells, false
	return stage
}

func startedWorld(versus bool, stages ...Stage) *world {
	return &world{State: New(&Set{Lives: 3, Stages: stages}, 0, versus, 1)}
}

// newWorld has no special block, and one ball that stays out of the way on the red paddle.
func newWorld(stages ...Stage) *world { return startedWorld(false, stages...).inPlay() }

func (w *world) inPlay() *world {
	w.Phase, w.Pause, w.Balls = Playing, 0, w.Balls[:0]
	w.Blocks[w.specialID()] = Block{}
	w.serveNew(Red, 30000)
	return w
}

func (w *world) run(ticks int) {
	for range ticks {
		if !w.Outcome().Over {
			w.Step(entities.Inputs{Held: w.held[:]}, &w.events)
		}
	}
}

// throw adds a ball. The pointer holds until another ball is added or lost.
func (w *world) throw(colour Colour, at, heading physics.Vec) *Ball {
	w.addBall(Ball{At: at, Heading: heading.Unit(), Colour: colour})
	return &w.Balls[len(w.Balls)-1]
}

// hit sends a ball at a block from just below, and returns it as it is a tick later.
func (w *world) hit(id int, colour Colour) Ball {
	box, place := w.BlockBox(id), len(w.Balls)
	w.throw(colour, physics.V(box.Centre().X, box.Max.Y+w.radius+1), physics.V(0.1, -1))
	w.run(1)
	if place >= len(w.Balls) {
		return Ball{}
	}
	ball := w.Balls[place]
	w.Balls = append(w.Balls[:place], w.Balls[place+1:]...)
	return ball
}

// catch drops an extra on a paddle.
func (w *world) catch(colour Colour, extra Extra) {
	w.drop(extra, physics.V(w.Paddles[colour].X, PaddleTop))
	w.run(1)
}

func (w *world) texts() []string {
	var texts []string
	for _, event := range w.events {
		texts = append(texts, Describe(event))
	}
	return texts
}

func (w *world) count(kind entities.EventKind) (count int) {
	for _, event := range w.events {
		if event.Kind == kind {
			count++
		}
	}
	return count
}

// pair is a stage with a red block at 0 and a blue one at 2.
func pair() Stage { return stageOf(3, plain(Red, 4), Cell{}, plain(Blue, 4)) }
