package editor

import (
	"context"
	"fmt"

	"quintet/scenes/editor/board"
)

// checkFrames is how long the level must rest before it is checked.
const checkFrames = 12

// check finds out, beside the frames, whether the level can be finished.
type check struct {
	of      checked
	rested  int
	cancel  context.CancelFunc
	answer  chan board.Verdict
	verdict board.Verdict
	settled bool
}

// checked names a page of a version of the level.
type checked struct {
	version *byte
	page    int
}

func (e *Editor) updateCheck() {
	c := &e.check
	if now := (checked{&e.work.data()[0], e.work.page()}); now != c.of {
		c.stop()
		*c = check{of: now, answer: make(chan board.Verdict, 1)}
	}
	if c.rested++; c.rested == checkFrames {
		e.startCheck()
	}
	select {
	case c.verdict = <-c.answer:
		c.settled, c.rested = true, checkFrames
	default:
	}
}

func (e *Editor) startCheck() {
	ctx, cancel := context.WithCancel(e.app.Context())
	e.check.cancel = cancel
	judge, answer, words, level, page := e.game.Editor.Check, e.check.answer, *e.app.Locale, e.level(), e.work.page()
	go func() {
		// The shell guards only the frames, and a fault here must not take unsaved work with it.
		defer func() {
			if cause := recover(); cause != nil {
				answer <- board.Fault(fmt.Sprint(cause))
			}
		}()
		answer <- judge(ctx, &words, level, page)
	}()
}

// shown reports whether the verdict has been there long enough to be drawn.
func (c *check) shown() bool { return c.settled && c.rested > 2*checkFrames }

func (c *check) stop() {
	if c.cancel != nil {
		c.cancel()
	}
}
